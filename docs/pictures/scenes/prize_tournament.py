"""A Preisskat of twelve at 10.00 each, which is the example in the chapter on money."""

from typing import Any

from docs.pictures.evenings import GUESTS, new_club, start
from docs.pictures.stage import Stage


def take(stage: Stage) -> None:
    from tournaments.entrants.services.entrants import entrants_add
    from tournaments.events.services.tournaments import tournament_create, tournament_finish
    from tournaments.money.services import money_plan_update
    from tournaments.standings.services.standings import standings_refresh

    club = new_club(stage)
    new = stage.button("New Preisskat")
    stage.shoot("new-preisskat", stage.url("club", club.pk), mark=new, height=130)
    event = tournament_create(club=club, name="Preisskat", kind="prize", planned_series=1)
    entrants_add(tournament=event, people=[{"name": name} for name in [*GUESTS, "Sepp Schellen"]])
    fees = {"entry": 1000, "lost_games": [50, 50, 50, 100]}
    money_plan_update(tournament=event, fees=fees, prizes={"whole_euros": True})
    for entrant in event.entrants.all()[1:]:
        stage.send("patch", f"entrants/{entrant.pk}/", has_paid=True)
    stage.shoot("money-plan", stage.url("money-plan", event.pk), ".money-plan")
    stage.shoot("registration", stage.url("registration-settings", event.pk))
    stage.shoot("check-in", stage.url("entrants", event.pk), mark="#walk-in")

    series = start(stage, event)
    stage.shoot(
        "projector",
        stage.url("projector", event.pk),
        "body",
        prepare=lambda page: page.get_by_text("Altenburg").filter(visible=True).first.wait_for(),
    )
    own_page = stage.url("own-page", event.entrants.all()[0].pk)
    stage.shoot("own-page", own_page, phone=True, height=460)
    _play(stage, series)
    standings_refresh(tournament_id=event.pk)
    stage.shoot("side-ranking", stage.url("side-ranking-new", event.pk))
    tournament_finish(tournament=event)
    standings_refresh(tournament_id=event.pk)
    stage.shoot("prizes", stage.url("prizes", event.pk))
    stage.shoot("cash-sheet", stage.url("cash", event.pk), "#cash", phone=True, height=440)
    share = stage.url("standings-share", event.pk)
    stage.shoot("share", share, mark=stage.button("Save the picture"))
    _cash_book(stage, club)


def _play(stage: Stage, series: Any) -> None:
    """Nobody is level with another."""
    for table in series.tables.all():
        seats = [
            {"points": 480 - 72 * lost + 18 * table.number, "won": 12 - lost, "lost": lost}
            for lost in (1, 2, 3, 5)
        ]
        stage.send("put", f"tables/{table.pk}/totals/", seats=seats, passed=0)


def _cash_book(stage: Stage, club: Any) -> None:
    from django.utils.timezone import localdate

    book = f"clubs/{club.pk}/cash-book"
    stage.send("put", f"{book}/{localdate().year}/opening/", cents=40000)
    stage.send("post", f"{book}/entries/", kind="expense", purpose="Spielkarten", cents=3980)
    stage.shoot("cash-book", stage.url("cash-book", club.pk), height=740)
