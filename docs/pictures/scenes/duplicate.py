"""Three tables play the same deal, each in its own way."""

from typing import Any

from playwright.sync_api import Page

from docs.pictures.deals import CARDS, played
from docs.pictures.evenings import evening, new_club
from docs.pictures.stage import Stage
from skatcore.skat.deal import Deal

OFFER, CHOICE = "[name=features][value=duplicate]", "[name=duplicate]"


def take(stage: Stage) -> None:
    from play.models import Room, SharedDeal
    from play.services.tables import tables_choose
    from tournaments.series.services.duplicate import deals_release

    def offer(page: Page) -> None:
        page.check(OFFER)

    def choose(page: Page) -> None:
        page.locator("main details summary").first.click()
        page.check(CHOICE)

    club = new_club(stage)
    settings, new = stage.url("club-settings", club.pk), stage.url("evening-new", club.pk)
    stage.step("duplicate-offer", settings, f"label:has({OFFER})", prepare=offer)
    stage.send("patch", f"clubs/{club.pk}/", features=["duplicate"])
    stage.step("duplicate-choice", new, f"div:has(> label {CHOICE})", prepare=choose)

    event = evening(club, "phones", players=9)
    stage.send("post", f"tournaments/{event.pk}/series/", games=12, duplicate=True)
    series, desk = event.series.get(), stage.url("desk", event.pk)
    stage.shoot("duplicate-online", desk, "#next-step", mark="#step")
    tables_choose(series=series, numbers=[1, 2, 3])
    stage.shoot("duplicate-start", desk, "#next-step", mark="#step")

    SharedDeal.objects.create(series=series, number=1, cards=CARDS)
    stage.send("post", f"series/{series.pk}/start/")
    deals = played("GH"), played("CH"), played("CH", with_care=False)
    for table, deal in zip(series.tables.all(), deals, strict=True):
        play(Room.objects.get(score_list__table=table), deal)
    deals_release(series_id=series.pk)
    stage.shoot("duplicate-deal", stage.url("duplicate-deal", series.pk, 1), "#outcomes")


def play(room: Any, deal: Deal) -> None:
    from play.services.moves import Choice, deal_start, moves_store
    from play.services.presence import presence_begin, presence_end
    from play.services.turns import changing

    seats = list(room.seats.all())
    for seat in seats:
        presence_begin(seat=seat, key=seat.token)
    with changing(room.pk) as scene:
        if not scene.running:  # or the table was quicker
            deal_start(scene)
    with changing(room.pk) as scene:
        moves_store(scene, [Choice(*action) for action in deal.actions])
    for seat in seats:
        presence_end(key=seat.token)
