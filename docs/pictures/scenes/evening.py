"""A new club's first evening on paper."""

from typing import Any
from unittest.mock import patch

from playwright.sync_api import Page

from docs.pictures.evenings import RESULTS, enter_results, evening, fill_in_evening, new_club
from docs.pictures.stage import Stage


def take(stage: Stage) -> None:
    from tournaments.standings.services.standings import standings_refresh

    club = new_club(stage)
    set_up(stage, club)
    who_has_come(stage, club)

    event = evening(club, "paper")
    desk = stage.url("desk", event.pk)
    series = stage.send("post", f"tournaments/{event.pk}/series/", games=36)
    stage.shoot("evening-drawn", desk, mark=stage.button("Print the lists"), height=720)
    stage.shoot("evening-start", desk, "#next-step", mark="#step")
    guide = stage.button("Print the guide")
    stage.shoot("prints", stage.url("prints", event.pk), mark=guide, height=455)
    stage.send("post", f"series/{series['id']}/start/")
    stage.shoot("evening-playing", desk, "#next-step", mark="#enter-paper")
    paper_lists(stage, event.series.get())
    stage.shoot("evening-next", desk, "#next-step", mark="#step")
    stage.send("post", f"tournaments/{event.pk}/finish/")
    standings_refresh(tournament_id=event.pk)
    stage.shoot("evening-standings", stage.url("standings", event.pk), height=560)


def set_up(stage: Stage, club: Any) -> None:
    def fill_in(page: Page) -> None:
        answers = club.name, "Otto Ouvert", "otto", "*" * 10, "*" * 10
        for field, answer in zip(page.locator("main input:visible").all(), answers, strict=True):
            field.fill(answer)
            field.blur()

    with patch("clubs.views.accounts.setup_is_open"):  # the demo is set up already
        form, go = stage.url("setup", "first-start"), "main button.primary"
        stage.shoot("evening-setup", form, signed_in=False, prepare=fill_in, mark=go, height=860)


def who_has_come(stage: Stage, club: Any) -> None:
    stage.step("evening-club", stage.url("club", club.pk), stage.button("New club evening"))
    marks = {
        "names": "main textarea",
        "paper": "label:has([value=paper])",
        "length": "[name$=length]",
        "draw": "main button.primary",
    }
    for name, mark in marks.items():
        form = stage.url("evening-new", club.pk)
        stage.step(f"evening-{name}", form, mark, prepare=fill_in_evening)


def paper_lists(stage: Stage, series: Any) -> None:
    def type_results(page: Page) -> None:
        for field, total in zip(page.locator("input[name*=total]").all(), RESULTS[0], strict=True):
            field.fill(str(total))
            field.blur()
        page.get_by_text(str(RESULTS[0][-1])).wait_for()

    def type_1(page: Page) -> None:
        page.fill("#table", "1")

    number = stage.url("series-paper", series.pk)
    stage.shoot("evening-table", number, "main form.card", prepare=type_1, mark="#table")
    totals, save = (
        stage.url("list-totals", series.tables.first().score_list_id),
        stage.button("Save"),
    )
    stage.shoot("evening-totals", totals, prepare=type_results, mark=save, height=800)
    enter_results(stage, series, RESULTS)
