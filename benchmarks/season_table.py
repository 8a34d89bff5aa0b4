"""The season table with ten years of weekly evenings stored, beside ranking each evening in turn.

Run `python -m benchmarks.season_table`. It exits with 1 if the queries grow with the season.
"""

import sys
from collections import Counter
from collections.abc import Callable
from datetime import date, timedelta
from random import Random
from time import perf_counter
from typing import TYPE_CHECKING

from django.db import connection
from django.test.utils import CaptureQueriesContext

from benchmarks.installation import empty_installation

if TYPE_CHECKING:
    from clubs.models import Club
    from tournaments.models import Season

WEEKS, PLAYERS, SERIES = 520, 24, 2
FIRST_DAY = date(2015, 1, 2)


def store_evenings(club: "Club", *, weeks: int, players: int, series: int) -> tuple[date, date]:
    """Finished evenings at tables of four, written directly. Returns the first and last date."""
    from clubs.services.members import member_create
    from tournaments.models import (
        Entrant,
        Occupant,
        ScoreList,
        Series,
        Standings,
        Table,
        Tournament,
    )  # fmt: skip

    rng = Random(1813)
    names = (f"Player {number}" for number in range(players * 3 // 2))
    people = [member_create(club=club, last_name=name).person for name in names]
    evenings = Tournament.objects.bulk_create(
        Tournament(club=club, name="Evening", is_evening=True, date=FIRST_DAY + timedelta(weeks=n))
        for n in range(weeks)
    )
    Standings.objects.bulk_create(Standings(tournament=evening) for evening in evenings)
    entrants, all_series, tables, occupants = [], [], [], []
    for evening in evenings:
        came = [
            Entrant(tournament=evening, person=person, start_number=number)
            for number, person in enumerate(rng.sample(people, players), start=1)
        ]
        entrants += came
        for number in range(1, series + 1):
            all_series.append(each := Series(tournament=evening, number=number, state="finished"))
            for start in range(0, players, 4):
                kept = ScoreList(seats=4, rounds=12, games=48, played=48, is_paper=True)
                tables.append(Table(series=each, number=start // 4 + 1, score_list=kept))
                occupants += (
                    Occupant(
                        score_list=kept, series=each, seat=seat, entrant=entrant,
                        person=entrant.person, total=round(rng.gauss(950, 350)),
                    )
                    for seat, entrant in enumerate(came[start : start + 4], start=1)
                )  # fmt: skip
    Entrant.objects.bulk_create(entrants)
    Series.objects.bulk_create(all_series)
    ScoreList.objects.bulk_create(table.score_list for table in tables)
    Table.objects.bulk_create(tables)
    Occupant.objects.bulk_create(occupants)
    return evenings[0].date, evenings[-1].date


def measure(label: str, work: Callable[[], object]) -> int:
    """Prints the best of three runs, and returns the number of queries."""
    seconds = []
    for _ in range(3):
        with CaptureQueriesContext(connection) as queries:
            start = perf_counter()
            work()
            seconds.append(perf_counter() - start)
    print(f"  {label:<34}{1000 * min(seconds):7.0f} ms{len(queries):7} queries")
    return len(queries)


def evening_by_evening(season: "Season") -> Counter[int]:
    """The least that a table without its own query needs: it only adds up, and drops nothing."""
    from tournaments.standings.selectors.standings import fresh_standings

    sums: Counter[int] = Counter()
    for evening in season.club.tournaments.filter(date__range=(season.starts_on, season.ends_on)):
        for row in fresh_standings(evening).rows:
            sums[row.entrant.person_id] += row.place.total
    return sums


def measure_season(season: "Season") -> list[int]:
    from django.template.loader import render_to_string

    from tournaments.seasons.selectors.season_ranking import season_ranking
    from tournaments.seasons.selectors.seasons import season_table

    def show() -> str:
        context = {"table": season_table(season), "public": False}
        return render_to_string("seasons/table.html", context)

    print(season.name)
    counts = [
        measure("show the table", show),
        measure("rank afresh", lambda: season_ranking(season)),
    ]
    measure("baseline: evening by evening", lambda: evening_by_evening(season))
    return counts


def run() -> int:
    from clubs.models import User
    from clubs.services.clubs import club_create
    from skatcore.competition.seasons import PRESETS
    from tournaments.seasons.services.seasons import season_create

    club = club_create(name="Benchmark", founder=User.objects.create_user("organizer"))
    first, last = store_evenings(club, weeks=WEEKS, players=PLAYERS, series=SERIES)
    print(f"{WEEKS} evenings of {SERIES} series with {PLAYERS} players")
    rules = PRESETS["average_with_drops"]
    starts = {"A season of one year": last - timedelta(weeks=51), "All ten years as one": first}
    year, decade = (
        measure_season(
            season_create(club=club, name=name, starts_on=day, ends_on=last, rules=rules)
        )
        for name, day in starts.items()
    )
    return int(year != decade)


if __name__ == "__main__":
    with empty_installation():
        missed = run()
    sys.exit(missed)
