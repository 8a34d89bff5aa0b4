"""A photo beside what its list holds already."""

from typing import NamedTuple

from skatcore.skat.paper import Column
from skatcore.skat.scan import Line
from tournaments.lists.selectors.differences import Comparison, SeatComparison, columns_of, compare
from tournaments.lists.selectors.totals import tallies_of
from tournaments.models import Entry
from tournaments.paper.photos.review import Review


class Clash(NamedTuple):
    comparison: Comparison
    is_with_totals: bool  # or else with games
    games: list[tuple[Line, Entry]]  # those that differ


def says_the_same(line: Line, entry: Entry) -> bool:
    """The declarer and the value: the rest of a line is only its likeliest reading."""
    scored = {seat: points for seat, _number, points, *_rest in entry.effects if points}
    return scored == ({line.declarer: line.value} if line.value else {})


def clash_of(review: Review) -> Clash | None:
    sheet = review.sheet
    entries = ((line, sheet.hand_entries.get(line.number)) for line in review.reading.lines)
    games = [(line, e) for line, e in entries if e and e.data and not says_the_same(line, e)]
    if sheet.paper and sheet.paper.data:
        comparison = _beside_totals(review, sheet.paper)
        if comparison.differences:
            return Clash(comparison, True, games)
    if not games:
        return None
    comparison = compare(sheet.score_list, sheet.occupants, sheet.entries, review.columns)
    return Clash(comparison, False, games)


def _beside_totals(review: Review, totals: Entry) -> Comparison:
    """A figure that the earlier totals left out is neither compared nor shown."""
    occupants, seats = review.sheet.occupants, []
    earlier = columns_of(occupants, totals), tallies_of(occupants, totals.effects)
    for who, read, typed, tally in zip(occupants, review.columns, *earlier, strict=True):
        pairs = dict(zip(Column._fields, zip(read, typed, strict=True), strict=True))
        given = {name: ours for name, (ours, theirs) in pairs.items() if theirs is not None}
        differing = [name for name, ours in given.items() if ours != getattr(typed, name)]
        seats.append(SeatComparison(who, Column(**given), tally, differing))
    return Comparison(review.sheet.score_list, seats, played=0, is_whole=True)
