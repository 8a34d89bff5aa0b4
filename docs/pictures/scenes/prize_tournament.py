"""A Preisskat from its form to its prize-giving."""

from typing import Any

from playwright.sync_api import Page

from docs.pictures.preisskat import RESULTS, draw, enter_results, finish, preisskat
from docs.pictures.stage import Stage

LEVEL_WITH_BERTA = (440, 11, 3)  # Dora's table loses four games more, which is worth 120


def take(stage: Stage) -> None:
    event = preisskat(stage, status="registered")
    _prepare(stage, event)
    _check_in(stage, event)
    series = _draw(stage, event)
    _projector(stage, event)
    own_page = stage.url("own-page", event.entrants.all()[0].pk)
    stage.shoot("own-page", own_page, phone=True, height=460)
    enter_results(stage, series, [*RESULTS[:2], LEVEL_WITH_BERTA, *RESULTS[3:]])
    _prize_giving(stage, event)


def _prepare(stage: Stage, event: Any) -> None:
    def open_48_places(page: Page) -> None:
        page.get_by_role("checkbox").first.check()
        page.get_by_label(stage.word("Places")).fill("48")

    stage.step("tournament-new", stage.url("club", event.club_id), stage.button("New Preisskat"))
    form = stage.url("tournament-new", event.club_id) + "?kind=prize"
    stage.shoot(
        "tournament-form",
        form,
        "main form",
        prepare=lambda page: page.check("[name=keeping][value=paper]"),
        mark=stage.button("Create the tournament"),
        height=1100,
    )
    registration = stage.url("registration-settings", event.pk)
    stage.shoot("tournament-registration", registration, "main form", prepare=open_48_places)


def _check_in(stage: Stage, event: Any) -> None:
    desk, entrants = stage.url("desk", event.pk), stage.url("entrants", event.pk)
    stage.step("tournament-entrants", desk, stage.button("Entrants"))
    stage.step(
        "tournament-check-in",
        entrants,
        "#id_name",
        prepare=lambda page: page.fill("#id_name", "Anna Altenburg"),
    )
    anna, *others = event.entrants.all()
    stage.send("patch", f"entrants/{anna.pk}/", status="present")
    stage.step("tournament-paid", entrants, f"#paid-{anna.pk}")
    for entrant in anna, *others:
        stage.send("patch", f"entrants/{entrant.pk}/", status="present", has_paid=True)


def _draw(stage: Stage, event: Any) -> Any:
    desk = stage.url("desk", event.pk)
    stage.shoot("tournament-draw", desk, "#next-step", mark="#step")
    form = stage.url("series-new", event.pk, 1)
    stage.shoot("tournament-series", form, "main form", mark="main button.primary")
    series = draw(event)
    stage.shoot("tournament-print", desk, "#next-step", mark=stage.button("Print the lists"))
    stage.shoot("tournament-start", desk, "#next-step", mark="#step")
    stage.send("post", f"series/{series.pk}/start/")
    return series


def _projector(stage: Stage, event: Any) -> None:
    def show_the_buttons(page: Page) -> None:
        page.get_by_text("Altenburg").filter(visible=True).first.wait_for()
        page.hover("#full-screen", force=True)

    stage.step("tournament-projector", stage.url("desk", event.pk), stage.button("Projector"))
    stage.shoot(
        "tournament-full-screen",
        stage.url("projector", event.pk),
        "body",
        prepare=show_the_buttons,
        mark="#full-screen",
        height=900,
    )


def _prize_giving(stage: Stage, event: Any) -> None:
    def reveal_the_winner(page: Page) -> None:
        for _place in RESULTS:
            page.keyboard.press("ArrowRight")

    stage.shoot("tournament-finish", stage.url("desk", event.pk), "#next-step", mark="#step")
    finish(event)
    standings = stage.url("standings", event.pk)
    stage.shoot("tournament-lot", standings, ".ties", mark=stage.button("Draw the lot"))
    show = stage.button("Show the prize-giving")
    stage.step("tournament-prize-giving", stage.url("prints", event.pk), show)
    screen = stage.url("prize-giving", event.pk)
    stage.shoot("tournament-winner", screen, "body", prepare=reveal_the_winner, height=480)
