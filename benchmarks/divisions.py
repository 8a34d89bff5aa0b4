"""Seating and ranking 1,024 entrants in four divisions, beside the same entrants in one.

Run `python -m benchmarks.divisions`. It exits with 1 if four divisions take more CPU time.
"""

import gc
import sys
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from time import process_time
from typing import TYPE_CHECKING

from benchmarks.installation import empty_installation

if TYPE_CHECKING:
    from clubs.models import Club
    from tournaments.models import Series, Tournament

ENTRANTS, CLUBS, PLAYED, RUNS = 1024, 64, 2, 7
WISHES = ["team", "club", "met"]


def championship(club: "Club", divisions: int) -> "Series":
    """The draft that follows the series played."""
    from tournaments.entrants.services.entrants import entrants_add
    from tournaments.events.services.tournaments import tournament_create
    from tournaments.series.services.series import series_create

    rng = Random(1813)
    tournament = tournament_create(club=club, name=f"In {divisions}", planned_series=PLAYED + 1)
    people = [
        {
            "name": f"Player {number}",
            "club_name": f"Club {number % CLUBS}",
            "division": f"Division {number * divisions // ENTRANTS}",
        }
        for number in range(ENTRANTS)
    ]
    entrants_add(tournament=tournament, people=people)
    for _ in range(PLAYED):
        _play(tournament, rng)
    return series_create(tournament=tournament, keep_apart=WISHES)


def _play(tournament: "Tournament", rng: Random) -> None:
    from tournaments.models import Occupant
    from tournaments.series.services.series import series_create, series_start

    series_start(series=(series := series_create(tournament=tournament, keep_apart=WISHES)))
    seats = list(series.occupants.all())
    for seat in seats:
        seat.total, seat.won = round(rng.gauss(950, 350)), rng.randint(4, 16)
    Occupant.objects.bulk_update(seats, ["total", "won"], batch_size=256)


def run() -> int:
    from clubs.models import User
    from clubs.services.clubs import club_create
    from tournaments.series.services.series import series_redraw
    from tournaments.standings.selectors.ranking import rankings_of

    club = club_create(name="Benchmark", founder=User.objects.create_user("organizer"))
    drafts = {count: championship(club, count) for count in (1, 4)}
    jobs: dict[str, Callable[[Series], object]] = {
        "seat by lot": lambda draft: series_redraw(series=draft, seating="lot"),
        "seat by standings": lambda draft: series_redraw(series=draft, seating="standings"),
        "rank": lambda draft: rankings_of(draft.tournament_id),
    }
    seconds = defaultdict(list)
    for _ in range(RUNS):  # in turns, so that a busy machine slows both alike
        for name, job in jobs.items():
            for count, draft in drafts.items():
                seconds[name, count].append(_cpu_seconds(partial(job, draft)))
    print(f"{ENTRANTS} entrants after {PLAYED} series: CPU time, median of {RUNS}")
    sums = dict.fromkeys(drafts, 0.0)
    for name in jobs:
        one, four = (median(seconds[name, count]) for count in drafts)
        sums[1], sums[4] = sums[1] + one, sums[4] + four
        print(_line(name, one, four))
    print(_line("together", sums[1], sums[4]))
    return int(sums[4] > sums[1])


def _cpu_seconds(work: Callable[[], object]) -> float:
    gc.collect()  # so that no job pays for the garbage of the one before
    start = process_time()
    work()
    return process_time() - start


def _line(name: str, one: float, four: float) -> str:
    return f"{name:18} one {one * 1000:6.1f} ms   four {four * 1000:6.1f} ms   {four / one:.2f}"


if __name__ == "__main__":
    with empty_installation():
        missed = run()
    sys.exit(missed)
