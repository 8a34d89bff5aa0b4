"""A mistyped result, a wrong game, a latecomer and a leaver."""

from typing import Any

from playwright.sync_api import Page

from docs.pictures.evenings import RESULTS, enter_games, enter_results, evening, new_club, start
from docs.pictures.stage import Stage

LATECOMER = "Paula Passe"


def take(stage: Stage) -> None:
    club = new_club(stage)
    mistyped(stage, start(stage, evening(club, "paper")))
    wrong_game(stage, start(stage, evening(club, "paper")).tables.first())
    series = start(stage, evening(club, "paper"))
    leaver(stage, series.tables.first())
    latecomer(stage, series)


def mistyped(stage: Stage, series: Any) -> None:
    first, right, *others = RESULTS[0]
    enter_results(stage, series, [[first, 847, *others], *RESULTS[1:]])
    table, field = series.tables.first(), "input[name*=total] >> nth=1"

    def correct(page: Page) -> None:
        page.fill(field, str(right))
        page.locator(field).blur()
        page.get_by_text(str(right)).wait_for()

    stage.step("mishap-table", stage.url("desk", series.tournament_id), f"#table-{table.pk}")
    tab = stage.button("Totals from paper")
    stage.step("mishap-totals", table.score_list.get_absolute_url(), tab)
    totals = stage.url("list-totals", table.score_list_id)
    stage.shoot("mishap-figure", totals, "form.figures", prepare=correct, mark=field)


def wrong_game(stage: Stage, table: Any) -> None:
    def click_a_line(page: Page) -> None:
        page.locator("[data-line]").nth(1).click()

    enter_games(stage, table)
    path = table.score_list.get_absolute_url()
    stage.shoot("mishap-game", path, "#line-dialog", prepare=click_a_line)


def latecomer(stage: Stage, series: Any) -> None:
    from tournaments.entrants.services.entrants import entrants_add

    def type_name(page: Page) -> None:
        page.fill("#walk-in [name=name]", LATECOMER)

    event, notice = series.tournament, f"#unseated-{series.pk}"
    entrants, add = stage.url("entrants", event.pk), "#walk-in button"
    stage.shoot("mishap-late", entrants, "#walk-in", prepare=type_name, mark=add)
    entrants_add(tournament=event, people=[{"name": LATECOMER}])
    stage.shoot("mishap-join", stage.url("desk", event.pk), notice, mark=f"{notice} a")


def leaver(stage: Stage, table: Any) -> None:
    def choose(page: Page) -> None:
        page.locator("[name=leaver]").select_option(index=2)
        page.select_option(after, index=21)

    stage.step("mishap-players", table.score_list.get_absolute_url(), stage.button("Players"))
    players = stage.url("list-players", table.score_list_id)
    form, after = "main form.card", "main form select >> nth=-1"
    stage.shoot("mishap-leaver", players, form, prepare=choose, mark="[name=leaver]", height=300)
    stage.shoot("mishap-after", players, form, prepare=choose, mark=after, height=800)
