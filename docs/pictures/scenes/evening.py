"""A new club's first evening on paper, and what may go wrong in it."""

from typing import Any
from unittest.mock import patch

from playwright.sync_api import Page

from docs.pictures.evenings import GUESTS, evening, new_club, start
from docs.pictures.stage import Stage

RESULTS = [[1022, 874, 1310, 655], [1188, 790, 931, 1045], [1264, 702, 1119]]


def take(stage: Stage) -> None:
    set_up(stage)
    club = new_club(stage)
    new = stage.button("New club evening")
    stage.shoot("club", stage.url("club", club.pk), "body", mark=new, height=300)

    def fill_in(page: Page) -> None:
        page.locator("main textarea").first.fill("\n".join(GUESTS))
        page.get_by_label(stage.word("On paper")).check()

    form, draw = stage.url("evening-new", club.pk), "main button.primary"
    stage.shoot("evening-new", form, prepare=fill_in, mark=draw, height=900)

    event = evening(club, "paper")
    desk = stage.url("desk", event.pk)
    series = stage.send("post", f"tournaments/{event.pk}/series/", games=36)
    stage.shoot("drawn", desk, mark=stage.button("Print the lists"), height=720)
    stage.shoot(
        "prints", stage.url("prints", event.pk), mark=stage.button("Print the guide"), height=470
    )
    stage.send("post", f"series/{series['id']}/start/")
    stage.shoot("playing", desk, "#next-step", mark="#enter-paper")
    paper_lists(stage, series)
    stage.shoot("all-in", desk, "#next-step", mark="#step")
    stage.send("post", f"tournaments/{event.pk}/finish/")
    standings(stage, event)
    comings_and_goings(stage, evening(club, "paper"))
    own_lots(stage, evening(club, "paper"))


def set_up(stage: Stage) -> None:
    with patch("clubs.views.accounts.setup_is_open"):  # the demo is set up already
        form = stage.url("setup", "first-start")
        stage.shoot("setup", form, signed_in=False, mark="main button.primary", height=860)


def paper_lists(stage: Stage, series: dict[str, Any]) -> None:
    from tournaments.models import Table

    def type_results(page: Page) -> None:
        for field, total in zip(page.locator("input[name*=total]").all(), RESULTS[0], strict=True):
            field.fill(str(total))

    number = stage.url("series-paper", series["id"])
    stage.shoot("table-number", number, "main form.card", mark="#table")
    totals = stage.url("list-totals", Table.objects.get(pk=series["tables"][0]["id"]).score_list_id)
    stage.shoot("totals", totals, prepare=type_results, mark=stage.button("Save"), height=800)
    for table, results in zip(series["tables"], RESULTS, strict=True):
        seats = [{"total": total} for total in results]
        stage.send("put", f"tables/{table['id']}/totals/", seats=seats)
    tab = stage.button("Totals from paper")
    stage.shoot("totals-again", totals, mark=tab, height=600)


def standings(stage: Stage, event: Any) -> None:
    from tournaments.standings.services.standings import standings_refresh

    standings_refresh(tournament_id=event.pk)
    stage.shoot("standings", stage.url("standings", event.pk), height=560)


def comings_and_goings(stage: Stage, event: Any) -> None:
    from tournaments.entrants.services.entrants import entrants_add

    series = start(stage, event)
    entrants_add(tournament=event, people=[{"name": "Paula Passe"}])
    notice = f"#unseated-{series.pk}"
    stage.shoot("latecomer", stage.url("desk", event.pk), notice, mark=f"{notice} a")

    def choose(page: Page) -> None:
        page.locator("[name=leaver]").select_option(index=2)
        page.locator("main form select").last.select_option(index=21)

    players = stage.url("list-players", series.tables.first().score_list_id)
    stage.shoot("leaver", players, prepare=choose, mark=stage.button("Players"), height=860)


def own_lots(stage: Stage, event: Any) -> None:
    def type_list(page: Page) -> None:
        page.locator("table.players input").first.focus()
        for number, total in zip((7, 2, 10, 5), RESULTS[0], strict=True):
            page.keyboard.type(f"{number}\n{total}\n")
        page.locator(".meant strong").nth(3).wait_for()

    def choose(page: Page) -> None:
        page.locator("main details summary").first.click()
        page.locator("[value=own_lots]").check()

    field = "fieldset:has([value=own_lots])"
    stage.shoot("own-lots-choice", stage.url("evening-new", event.club_id), field, prepare=choose)
    series = start(stage, event, seating="own_lots")
    page = stage.url("series-paper", series.pk)
    stage.shoot("own-lots", page, "main .columns", prepare=type_list, height=820)
