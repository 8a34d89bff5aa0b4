"""Jass and Watten: turning them on, entering pairs, and both pads."""

from collections.abc import Callable
from typing import Any

from playwright.sync_api import Page

from docs.pictures.evenings import new_club, start
from docs.pictures.stage import Stage

PAIRS = [("Anna Altenburg", "Emil Eichel"), ("Berta Bube", "Karl Kiebitz")]
AT_THE_TABLE: dict[str, Any] = {"phone": True, "signed_in": False}


def take(stage: Stage) -> None:
    club = new_club(stage)
    club.features = ["jass", "watten"]
    club.save()
    settings = stage.url("club-settings", club.pk)
    stage.step("jass-offer", settings, "label:has([value=jass])")
    form = stage.url("tournament-new", club.pk) + "?kind=prize&game=jass"
    stage.step("jass-game", form, "main nav [aria-current]")

    watten = _event(club, "watten")
    stage.step(
        "jass-pair",
        stage.url("entrants", watten.pk),
        "#id_name",
        prepare=lambda page: page.fill("#id_name", " / ".join(PAIRS[0])),
    )
    pairs = [{"name": name, "partner": {"name": partner}} for name, partner in PAIRS]
    pad = _table_link(stage, watten, pairs, games=2)
    stage.shoot("watten-pad", pad, "#pad", mark="[data-points='2']", **AT_THE_TABLE)

    singles = [{"name": name} for pair in PAIRS for name in pair]
    pad = _table_link(stage, _event(club, "jass"), singles, games=12)
    team, typed = "[data-team='1']", _tap("team='1'", "digit='9'", "digit='7'")
    stage.step("jass-team", pad, team, prepare=_tap("team='1'"), **AT_THE_TABLE)
    stage.shoot("jass-points", pad, "#pad", prepare=typed, mark=".digits", **AT_THE_TABLE)
    stage.step("jass-enter", pad, "#book", prepare=typed, **AT_THE_TABLE)


def _event(club: Any, game: str) -> Any:
    from tournaments.events.services.tournaments import tournament_create

    return tournament_create(club=club, name=game.title(), game=game, kind="prize")


def _table_link(stage: Stage, event: Any, people: list[Any], games: int) -> str:
    from tournaments.entrants.services.entrants import entrants_add

    entrants_add(tournament=event, people=people)
    return stage.url("list-link", start(stage, event, games=games).tables.get().score_list.token)


def _tap(*keys: str) -> Callable[[Page], None]:
    def tap(page: Page) -> None:
        for key in keys:
            page.locator(f"#pad [data-{key}]").click()

    return tap
