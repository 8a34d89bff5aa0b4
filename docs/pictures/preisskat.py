"""A Preisskat of twelve at 10.00 each, which is the example in several chapters."""

from typing import Any

from docs.pictures.evenings import GUESTS, new_club
from docs.pictures.stage import Stage

PLAYERS = [*GUESTS, "Sepp Schellen"]
# Game points, games won and games lost, in the order of PLAYERS. Anna, Berta and Dora lead.
RESULTS = [
    (620, 11, 1), (560, 11, 3), (430, 9, 1), (310, 6, 1), (240, 6, 1), (180, 6, 2),
    (40, 5, 5), (300, 6, 1), (150, 6, 2), (110, 4, 2), (220, 5, 1), (60, 3, 3),
]  # fmt: skip


def preisskat(stage: Stage, **entrant: object) -> Any:
    from tournaments.entrants.services.entrants import entrants_add
    from tournaments.events.services.tournaments import tournament_create
    from tournaments.money.services import money_plan_update

    club = new_club(stage)
    event = tournament_create(club=club, name="Preisskat", kind="prize", planned_series=1)
    fees = {"entry": 1000, "lost_games": [50, 50, 50, 100]}
    money_plan_update(tournament=event, fees=fees, prizes={"whole_euros": True})
    entrants_add(tournament=event, people=[{"name": name, **entrant} for name in PLAYERS])
    return event


def draw(event: Any) -> Any:
    """Without a real lot, so that the results are always the same."""
    from tournaments.series.services.series import series_create

    ids = [entrant.pk for entrant in event.entrants.order_by("start_number")]
    tables = [ids[first::3] for first in range(3)]
    return series_create(tournament=event, tables=tables, games=36, count="per_table")


def enter_results(stage: Stage, series: Any, results: list[tuple[int, int, int]] = RESULTS) -> None:
    from tournaments.standings.services.standings import standings_refresh

    for table in series.tables.all():
        own = results[table.number - 1 :: 3]
        seats = [{"points": points, "won": won, "lost": lost} for points, won, lost in own]
        passed = 36 - sum(won + lost for _points, won, lost in own)
        stage.send("put", f"tables/{table.pk}/totals/", seats=seats, passed=passed)
    standings_refresh(tournament_id=series.tournament_id)


def finish(event: Any) -> None:
    from tournaments.events.services.tournaments import tournament_finish
    from tournaments.standings.services.standings import standings_refresh

    tournament_finish(tournament=event)
    standings_refresh(tournament_id=event.pk)


def play_through(stage: Stage, event: Any) -> None:
    series = draw(event)
    stage.send("post", f"series/{series.pk}/start/")
    enter_results(stage, series)
    finish(event)
