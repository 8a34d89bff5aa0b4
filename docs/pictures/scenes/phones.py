"""An evening with phones: letting them in, a game, and its correction."""

from playwright.sync_api import Page

from docs.pictures.evenings import evening, new_club, start
from docs.pictures.stage import Stage

HANDS = [
    {"game": "grand", "declarer": 2, "matadors": 1, "won": True},
    {"game": "hearts", "declarer": 4, "matadors": -2, "won": False},
    {"game": "spades", "declarer": 1, "matadors": 2, "won": True},
]


def take(stage: Stage) -> None:
    from support.models import Installation

    event = evening(new_club(stage), "phones")
    desk, allow = stage.url("desk", event.pk), stage.button("Allow phones")
    Installation.change(allow_phones=False)
    stage.shoot("allow-phones", desk, "form:has([name=allow])", mark=allow)
    Installation.change(allow_phones=True)
    stage.shoot("phone-test", stage.url("phones"), "main section.card", height=400)

    tables = list(start(stage, event).tables.all())
    for table in tables[:2]:
        for number, hand in enumerate(HANDS, start=1):
            stage.send("put", f"tables/{table.pk}/hands/{number}/", **hand)

    def tap_a_game(page: Page) -> None:
        for key in "declarer='2'", "game=clubs", "matadors='2'":
            page.locator(f"#pad [data-{key}]").click()

    def tap_a_line(page: Page) -> None:
        page.locator("#pad").wait_for()
        page.locator("[data-line]").nth(1).click()

    link = stage.url("list-link", tables[0].score_list.token)
    at_table = {"phone": True, "signed_in": False}
    stage.shoot("four-taps", link, "#pad", prepare=tap_a_game, mark="#won", height=700, **at_table)
    stage.shoot("correct-a-game", link, "#line-dialog", prepare=tap_a_line, **at_table)
    stage.shoot("tables", desk, "#series")
