"""What players see: the start page, a list among friends, Jass, Watten and the card table."""

from typing import Any

from playwright.sync_api import Page

from docs.pictures.evenings import GUESTS, new_club, start
from docs.pictures.stage import Stage


def take(stage: Stage) -> None:
    guest: dict[str, Any] = {"phone": True, "signed_in": False}
    stage.shoot("friends-list", stage.url("list-new"), **guest)
    _partner_games(stage)
    _online(stage)


def _partner_games(stage: Stage) -> None:
    from tournaments.entrants.services.entrants import entrants_add
    from tournaments.events.services.tournaments import tournament_create

    def type_97(page: Page) -> None:
        for key in "team='1'", "digit='9'", "digit='7'":
            page.locator(f"#pad [data-{key}]").click()

    club, singles = new_club(stage), [{"name": name} for name in GUESTS[:4]]
    pairs = [singles[first] | {"partner": singles[first + 1]} for first in (0, 2)]
    for game, people, games, prepare in ("jass", singles, 12, type_97), ("watten", pairs, 2, None):
        event = tournament_create(club=club, name=game.title(), game=game)
        entrants_add(tournament=event, people=people)
        score_list = start(stage, event, games=games).tables.get().score_list
        link = stage.url("list-link", score_list.token)
        stage.shoot(f"{game}-pad", link, "#pad", phone=True, signed_in=False, prepare=prepare)


def _online(stage: Stage) -> None:
    stage.shoot("play", stage.url("play"), signed_in=False, mark=stage.button("Open a room"))
    code = stage.send("post", "rooms/", seats=["open", "normal", "normal"], speed="fast")["code"]
    stage.send("post", f"rooms/{code}/join/", name="Otto")
    stage.shoot(
        "card-table",
        stage.url("room", code),
        "#card-table",
        prepare=lambda page: page.locator("#card-table.my-turn").wait_for(),
        height=700,
    )
