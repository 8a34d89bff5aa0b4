"""Prints the blank lists of a large series, beside drawing the form anew on every page.

Run `python -m benchmarks.printing`. It exits with 1 if the target is missed.
"""

import sys
from collections.abc import Callable, Hashable
from time import perf_counter
from unittest.mock import patch

from benchmarks.installation import empty_installation

TABLES = 256
MAX_SECONDS = 4


def series_printer() -> Callable[[], bytes]:
    from clubs.models import User
    from clubs.services.clubs import club_create
    from tournaments.entrants.services.entrants import entrants_add
    from tournaments.events.services.tournaments import tournament_create
    from tournaments.lists.exports.invitations import Invitation
    from tournaments.lists.exports.list_pdf import lists_pdf
    from tournaments.lists.selectors.sheets import sheets_of_series
    from tournaments.series.services.series import series_create

    club = club_create(name="Benchmark", founder=User.objects.create_user("organizer"))
    tournament = tournament_create(club=club, name="Championship")
    people = [{"name": f"Łukasz Dvořák-Müller {number}"} for number in range(4 * TABLES)]
    entrants_add(tournament=tournament, people=people)
    series = series_create(tournament=tournament, games=36)

    def print_series() -> bytes:
        sheets = sheets_of_series(series)
        invitations = {
            each.pk: Invitation("https://skat.example", f"/list/{each.token}/", each.table.code)
            for each in (sheet.score_list for sheet in sheets)
        }
        return lists_pdf(sheets, invitations=invitations)

    return print_series


def measure(label: str, print_series: Callable[[], bytes]) -> float:
    start = perf_counter()
    size = len(print_series())
    seconds = perf_counter() - start
    print(f"{label:<28}{seconds:6.2f} s{size / 1024:8.0f} KB")
    return seconds


def draw_anew(_document: object, _key: Hashable, draw: Callable[[], None]) -> None:
    draw()


def main() -> int:
    with empty_installation():
        print_series = series_printer()
        print(f"{TABLES} lists of 48 games with names and QR codes; target {MAX_SECONDS} s")
        seconds = measure("form stored once", print_series)
        with patch("support.pdf.Document.stamp", draw_anew):
            measure("baseline: form on each page", print_series)
    return int(seconds >= MAX_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
