"""The money of a Preisskat, and the club's cash book."""

from datetime import date
from typing import Any
from unittest.mock import patch

from django.utils import timezone
from playwright.sync_api import Page

from docs.pictures.preisskat import play_through, preisskat
from docs.pictures.stage import Stage


def take(stage: Stage) -> None:
    event = preisskat(stage, has_paid=True)
    cash, plan = stage.url("cash", event.pk), stage.url("money-plan", event.pk)
    stage.step("money-plan", cash, stage.button("Fees and prize plan"))
    stage.shoot("money-entry-fee", plan, ".fee:has(#id_entry)", mark="#id_entry")
    stage.shoot("money-lost-games", plan, ".fee:has(#id_lost_games)", mark="#id_lost_games")
    stage.step("money-save", plan, stage.button("Save"))
    play_through(stage, event)
    stage.shoot("money-prizes", stage.url("prizes", event.pk), "main .card:has(table)")
    stage.step("money-cash-sheet", cash, stage.button("Cash sheet"))
    berta = event.entrants.get(start_number=2)
    stage.shoot("money-pay-out", cash, "table.cash", mark=f"#settle-{berta.pk}", height=222)
    for entrant in event.entrants.all():
        stage.send("put", f"entrants/{entrant.pk}/money/settled/")
    stage.shoot("money-count", cash, ".summaries", mark=".summaries dl:last-child")
    _cash_book(stage, event.club)


def _cash_book(stage: Stage, club: Any) -> None:
    def type_the_cards(page: Page) -> None:
        page.fill("#id_purpose", "Spielkarten")
        page.fill("#id_cents", "40")

    book, year = stage.url("cash-book", club.pk), timezone.localdate().year
    stage.step("money-book", stage.url("members", club.pk), stage.button("Cash book"))
    stage.send("put", f"clubs/{club.pk}/cash-book/{year}/opening/", cents=40000)
    opening = stage.button("Set the opening balance")
    stage.shoot("money-opening", book, "section:has(.summaries)", mark=opening, height=235)
    booking = stage.button("Book the entry")
    stage.shoot("money-booking", book, ".book-entry", prepare=type_the_cards, mark=booking)
    with patch("django.utils.timezone.localdate", return_value=date(year + 1, 1, 5)):
        past = stage.url("cash-book", club.pk, year)
        stage.step("money-closing", past, stage.button("Close the year"))
