"""Season championships. Knows results only as points, and not which competition they came from."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal
from enum import StrEnum
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from skatcore.competition.ranking import rank
from skatcore.competition.stored import StoredRules
from skatcore.errors import IllegalError


class Unit(StrEnum):
    SERIES = "series"
    EVENING = "evening"


class Scoring(StrEnum):
    SUM = "sum"
    AVERAGE = "average"


@dataclass(frozen=True)
class SeasonRules(StoredRules):
    """The rules combine, and every count is in `unit`s.

    best: at most this many results count.
    drops_at: reaching each of these attendances drops one more of the worst results.
    minimum: with fewer results, a player is listed apart, or with `pad_with_zeros` filled up.
    absences_allowed: the square of what is missed beyond this comes off the sum or average.
    missed_at_average: a player's first so many missed results get that day's average. They count
        like any result, but not as attendance.
    """

    unit: Unit = Unit.SERIES
    scoring: Scoring = Scoring.SUM
    best: int | None = None
    drops_at: tuple[int, ...] = ()
    minimum: int = 0
    pad_with_zeros: bool = False
    absences_allowed: int | None = None
    missed_at_average: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.best == 0:
            raise IllegalError("At least one result must count.", field="best")
        if any(at <= drops for drops, at in enumerate(sorted(self.drops_at), start=1)):
            raise IllegalError("At least one result must count.", field="drops_at")
        if self.pad_with_zeros and not self.minimum:
            raise IllegalError("Filling up with zeros needs a minimum count.", field="minimum")


PRESETS = {
    "sum": SeasonRules(),
    "best_series": SeasonRules(best=10),
    "best_evenings": SeasonRules(unit=Unit.EVENING, best=10),
    "average": SeasonRules(scoring=Scoring.AVERAGE, minimum=24),
    "average_padded": SeasonRules(scoring=Scoring.AVERAGE, minimum=24, pad_with_zeros=True),
    "average_with_drops": SeasonRules(scoring=Scoring.AVERAGE, minimum=24, drops_at=(30, 35, 40)),
    "average_with_deduction": SeasonRules(scoring=Scoring.AVERAGE, absences_allowed=16),
}


class SeriesResult(NamedTuple):
    """`series_id` is unique in the whole season, not only in its evening."""

    player_id: int
    evening_id: int
    series_id: int
    points: int


class SeasonResult(NamedTuple):
    """`unit_id` is the series or the evening, as the rules say. What is not counted was dropped."""

    unit_id: int
    points: int
    counted: bool


@dataclass(frozen=True, slots=True)
class SeasonRow:
    """`score` is shown to two places, after the deduction; the rank follows its exact value."""

    rank: int
    player_id: int
    score: Decimal
    counted_points: int
    results: tuple[SeasonResult, ...]
    zeros: int
    missed: int
    deduction: int
    averaged: tuple[int, ...] = ()  # the units among `results` that were not played


@dataclass(frozen=True, slots=True)
class SeasonTable:
    """Each of the three parts is ranked by itself. `unit_ids` are all that were played."""

    unit_ids: tuple[int, ...]
    ranked: tuple[SeasonRow, ...]
    below_minimum: tuple[SeasonRow, ...]
    guests: tuple[SeasonRow, ...]


def season_table(
    rules: SeasonRules,
    results: Iterable[SeriesResult],
    *,
    guest_ids: Collection[int] = (),
    divisions: Mapping[int, str] | None = None,
) -> SeasonTable:
    """Give `results` oldest first: the table keeps that order, and of equals drops the later.

    Nobody gets an average for a series that their division sat out on a day when it played.
    """
    held: dict[int, int] = {}  # the evening of each unit
    points: defaultdict[int, defaultdict[int, int]] = defaultdict(lambda: defaultdict(int))
    for result in results:
        unit_id = result.evening_id if rules.unit == Unit.EVENING else result.series_id
        held[unit_id] = result.evening_id
        points[result.player_id][unit_id] += result.points
    given = _averages(rules.missed_at_average, held, points, divisions or {})

    guest_set = set(guest_ids)
    ranked, below_minimum, guests = [], [], []
    for player_id, played in points.items():
        scored = _score(rules, player_id, played, given.get(player_id, {}), held)
        if player_id in guest_set:
            guests.append(scored)
        elif len(played) < rules.minimum and not rules.pad_with_zeros:
            below_minimum.append(scored)
        else:
            ranked.append(scored)
    return SeasonTable(tuple(held), _rank(ranked), _rank(below_minimum), _rank(guests))


def _averages(
    most: int,
    held: Mapping[int, int],
    points: Mapping[int, Mapping[int, int]],
    divisions: Mapping[int, str],
) -> dict[int, dict[int, int]]:
    """By player and missed unit: the mean of all results of that day, halves rounded up."""
    if not most:
        return {}
    of_day = defaultdict(list)
    of_division: defaultdict[str, set[int]] = defaultdict(set)
    for player_id, played in points.items():
        of_division[divisions.get(player_id, "")].update(played)
        for unit_id, figure in played.items():
            of_day[held[unit_id]].append(figure)
    mean = {day: (2 * sum(each) + len(each)) // (2 * len(each)) for day, each in of_day.items()}
    open_to = {}
    for division, units in of_division.items():
        days = {held[unit_id] for unit_id in units}
        open_to[division] = [unit for unit, day in held.items() if unit in units or day not in days]
    given = {}
    for player_id, played in points.items():
        missed = [unit for unit in open_to[divisions.get(player_id, "")] if unit not in played]
        given[player_id] = {unit: mean[held[unit]] for unit in missed[:most]}
    return given


def _score(
    rules: SeasonRules,
    player_id: int,
    played: dict[int, int],
    given: dict[int, int],
    held: Collection[int],
) -> tuple[Fraction, SeasonRow]:
    """The exact score, and the row without its rank."""
    both = played | given
    scored = {unit: both[unit] for unit in held if unit in both} if given else played
    room = rules.best or max(len(scored), rules.minimum)
    drops = sum(len(played) >= attendance for attendance in rules.drops_at)
    best_first = sorted(scored, key=lambda unit_id: -scored[unit_id])
    counted = set(best_first[: min(room, len(scored) - drops)])
    zeros = max(min(rules.minimum, room) - len(scored), 0) if rules.pad_with_zeros else 0

    missed = len(held) - len(played)
    allowed = missed if rules.absences_allowed is None else rules.absences_allowed
    deduction = max(missed - allowed, 0) ** 2

    total = sum(scored[unit_id] for unit_id in counted)
    divisor = len(counted) + zeros if rules.scoring == Scoring.AVERAGE else 1
    exact = Fraction(total, divisor) - deduction
    shown = (Decimal(exact.numerator) / exact.denominator).quantize(Decimal("0.01"), ROUND_HALF_UP)
    results = tuple(SeasonResult(unit, points, unit in counted) for unit, points in scored.items())
    row = SeasonRow(0, player_id, shown, total, results, zeros, missed, deduction, tuple(given))
    return exact, row


def _rank(scored: list[tuple[Fraction, SeasonRow]]) -> tuple[SeasonRow, ...]:
    denominator = lcm(*(exact.denominator for exact, _ in scored))
    ranked = rank(scored, lambda entry: (int(entry[0] * denominator),))
    return tuple(replace(row, rank=place) for place, (_, row) in ranked)
