"""A player with a phone at the table: from the printed code to signing off."""

from functools import partial
from typing import Any

from PIL import ImageDraw
from playwright.sync_api import Page

from docs.pictures.evenings import evening, new_club, start
from docs.pictures.printed import first_page
from docs.pictures.stage import LOCALES, QUALITY, RING_COLOUR, Stage

AT_THE_TABLE: dict[str, Any] = {"phone": True, "signed_in": False}
TAPS = {
    "declarer": "[data-declarer='2']",
    "game": "[data-game=clubs]",
    "matadors": "[data-matadors='2']",
}
DPI, HEAD = 120, 0.17  # of the page's height
INVITATION = 0.63, 0.03, 0.97, 0.16  # its edges, in widths of the page


def take(stage: Stage) -> None:
    from support.models import Installation

    Installation.change(allow_phones=True)
    table = start(stage, evening(new_club(stage), "phones")).tables.first()
    codes(stage, table)

    def tap(page: Page, keys: list[str]) -> None:
        for key in keys:
            page.click(key)

    link, keys = stage.url("list-link", table.score_list.token), list(TAPS.values())
    for count, (name, key) in enumerate((TAPS | {"won": "#won"}).items(), start=1):
        so_far = partial(tap, keys=keys[:count])
        stage.step(f"player-{name}", link, key, prepare=so_far, **AT_THE_TABLE)

    for number in range(1, table.score_list.games + 1):
        game = {"game": "clubs", "declarer": number % 4 + 1, "matadors": 2, "won": True}
        stage.send("put", f"tables/{table.pk}/hands/{number}/", **game)
    stage.shoot("player-sign", link, ".notice:has(#sign)", mark="#sign", **AT_THE_TABLE)


def codes(stage: Stage, table: Any) -> None:
    def type_code(page: Page) -> None:
        page.fill("[name=code]", table.code)

    for language in LOCALES:
        page = first_page(stage, f"/api/v1/tables/{table.pk}/list.pdf?blank=true", language, DPI)
        head = page.crop((0, 0, page.width, page.height * HEAD))
        ring = [share * page.width for share in INVITATION]
        ImageDraw.Draw(head).rounded_rectangle(ring, 12, outline=RING_COLOUR, width=5)
        head.save(stage.file("player-list", language), quality=QUALITY)
    form = "form:has([name=code])"
    stage.shoot("player-code", stage.url("home"), form, prepare=type_code, **AT_THE_TABLE)
