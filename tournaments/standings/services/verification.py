"""Recomputing the stored standings, and naming each difference."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from django.db.models import F

from support.differences import compare
from tournaments.games.place import Place
from tournaments.models import Ranking, Tournament
from tournaments.standings.selectors.ranking import rankings_of


def standings_differences() -> Iterator[str]:
    """From the totals of the seats to the standings, except those that await their task."""
    ranked = Tournament.objects.filter(standings__version__gte=F("version")).order_by("pk")
    for pk in ranked.values_list("pk", flat=True):
        stored = dict(Ranking.objects.filter(standings=pk).values_list("scope", "places"))
        fresh = rankings_of(pk)
        for scope in sorted(stored.keys() | fresh.keys()):
            rows = zip_longest(stored.get(scope, []), fresh.get(scope, []))
            for line, (was, place) in enumerate(rows, start=1):
                where = f"Tournament {pk}, standings “{scope}”, line {line}"
                yield from compare(where, _named(was or ()), _named(place or ()))


def pending_tournaments() -> list[int]:
    """Those that a task has yet to bring up to date. Pages do not show them as current."""
    behind = Tournament.objects.filter(standings__version__lt=F("version")).order_by("pk")
    return list(behind.values_list("pk", flat=True))


def _named(row: Sequence[int]) -> dict[str, int]:
    """A row that an earlier release stored lacks the last fields."""
    return Place._field_defaults | dict(zip(Place._fields, row, strict=False)) if row else {}
