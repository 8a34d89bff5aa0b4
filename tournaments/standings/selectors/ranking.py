"""Ranking afresh from the seats' totals. Draws and prizes use this, never stored standings."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from django.db.models import Case, IntegerField, When
from django.db.models.functions import Coalesce

from skatcore.competition.cut import survival
from skatcore.competition.ranking import as_compared, official_order, rank
from support.bulk_rows import named_rows, rows_text, stamp_of
from tournaments.games import game_of
from tournaments.games.place import Place
from tournaments.models import Entrant, Occupant, Scoring, Tournament
from tournaments.standings.selectors.lines import with_prospects
from tournaments.standings.selectors.partner_ranking import PartnerRanking

OVERALL = "all"
_NO_LOT = -1
_ALL_SERIES = 2**15 - 1
# The order and the id of a division. Whoever is in none comes last.
_NO_DIVISION = (2**15, 0)


class _Score(NamedTuple):
    """A `Place` before it has its rank."""

    entrant: int
    total: int
    won: int
    lost: int
    plain: int
    seeger_fabian: int
    unknown: int


class _Entered(NamedTuple):
    start_number: int
    pk: int
    is_present: int
    lot: int
    division: int
    division_order: int
    cut_after: int
    qualifying: int
    standing_by: int


class _Field(NamedTuple):
    """What decides a rank apart from the results, by entrant."""

    lots: dict[int, int]
    divisions: dict[int, tuple[int, int]]
    cuts: dict[int, int]  # they order only the overall ranking


class Unranked(NamedTuple):
    """Results that have been read. With the same stamp as before, they need no ranking again.

    The target of showing a hand within 500 ms needs that.
    """

    stamp: str
    places: Callable[[], list[Place]]


def overall_ranking(tournament_id: int) -> list[Place]:
    return results_of(tournament_id)[OVERALL].places()


def ranking_after(tournament_id: int, number: int) -> list[Place]:
    """Overall, without the later series, and before the cut that followed."""
    return results_of(tournament_id, number)[OVERALL].places()


def rankings_of(tournament_id: int) -> dict[str, list[Place]]:
    return {scope: results.places() for scope, results in results_of(tournament_id).items()}


def results_of(tournament_id: int, through: int = _ALL_SERIES) -> dict[str, Unranked]:
    """Overall, and of each series that has started, by its number."""
    tournament = Tournament.objects.get(pk=tournament_id)
    return RANKINGS[game_of(tournament).ranking](tournament, through)


def _partner_results(tournament: Tournament, through: int) -> dict[str, Unranked]:
    ranking = PartnerRanking(tournament, through)
    by_series = {str(series.number): ranking.of_series(series) for series in ranking.started}
    lines = {0: (tournament.qualifying, tournament.standing_by)}
    ranked = {OVERALL: with_prospects(ranking.overall(), lines), **by_series}
    return {scope: Unranked(stamp_of(places), places.copy) for scope, places in ranked.items()}


def _skat_results(tournament: Tournament, through: int) -> dict[str, Unranked]:
    texts = _scores_by_series(tournament, through)
    entered = _entrants_text(tournament)
    entrants = sorted(named_rows(_Entered, entered))
    lots = {each.pk: each.lot for each in entrants if each.lot != _NO_LOT}
    divisions = {e.pk: (e.division_order, e.division) for e in entrants if e.division}
    field = _Field(lots, divisions, {})
    by_series = {scope: list(named_rows(_Score, text)) for scope, text in texts.items()}

    of_field = stamp_of(field)
    cuts = {each.pk: each.cut_after for each in entrants if 0 < each.cut_after < through}
    lines = {each.division: (each.qualifying, each.standing_by) for each in entrants}
    lines[0] = tournament.qualifying, tournament.standing_by

    def overall() -> list[Place]:
        places = _overall_places(entrants, by_series.values(), field._replace(cuts=cuts))
        return with_prospects(places, lines)

    return {OVERALL: Unranked(stamp_of(entered, lines[0], *texts.values()), overall)} | {
        scope: Unranked(stamp_of(texts[scope], of_field), partial(_series_places, scores, field))
        for scope, scores in by_series.items()
    }


def _scores_by_series(tournament: Tournament, through: int) -> dict[str, str]:
    """As text, so that the eighth series shows a hand nearly as soon as the first."""
    started = list(tournament.series.started().filter(number__lte=through))
    by_plain_list = [series.pk for series in started if series.scoring != Scoring.SEEGER_FABIAN]
    ranked = Case(When(series__in=by_plain_list, then="points"), default="total")
    scores = rows_text("entrant", ranked, "won", "lost", "points", "total", "unknown")
    seated = Occupant.objects.filter(series__in=started, entrant__isnull=False).order_by()
    texts = dict(seated.values_list("series").annotate(text=scores))
    return {str(series.number): texts.get(series.pk, "") for series in started}


def _entrants_text(tournament: Tournament) -> str:
    is_present = Case(When(status=Entrant.Status.PRESENT, then=1), default=0)
    division = Coalesce("division", 0, output_field=IntegerField()), Coalesce("division__order", 0)
    lines = [Coalesce(f, 0) for f in ("cut_after", "division__qualifying", "division__standing_by")]
    facts = rows_text("start_number", "pk", is_present, Coalesce("lot", _NO_LOT), *division, *lines)
    text: str = tournament.entrants.aggregate(text=facts)["text"]
    return text


def _overall_places(
    entrants: list[_Entered], by_series: Iterable[list[_Score]], field: _Field
) -> list[Place]:
    scores = defaultdict(list)
    for score in chain.from_iterable(by_series):
        scores[score.entrant].append(score)
    counted = [each.pk for each in entrants if each.is_present or each.pk in scores]
    return _places([_added_up(pk, scores[pk]) for pk in counted], field)


def _series_places(scores: list[_Score], field: _Field) -> list[Place]:
    return _places(sorted(scores, key=attrgetter("entrant")), field)


def _added_up(entrant: int, scores: list[_Score]) -> _Score:
    total = won = lost = plain = seeger_fabian = unknown = 0
    for score in scores:
        total += score.total
        won += score.won
        lost += score.lost
        plain += score.plain
        seeger_fabian += score.seeger_fabian
        unknown |= score.unknown
    return _Score(entrant, total, won, lost, plain, seeger_fabian, unknown)


def _places(scores: list[_Score], field: _Field) -> list[Place]:
    """One division after the other, each from rank 1."""
    by_division = defaultdict(list)
    for score in scores:
        by_division[field.divisions.get(score.entrant, _NO_DIVISION)].append(score)
    return [
        place
        for (_order, division), own in sorted(by_division.items())
        for place in _ranked(own, field, division)
    ]


def _ranked(scores: list[_Score], field: _Field, division: int) -> list[Place]:
    lots, cuts = field.lots, field.cuts
    lot = (lambda score: lots.get(score.entrant)) if lots else None
    compared = as_compared(scores)

    def order(score: _Score) -> tuple[int, ...]:
        by_results = official_order(*compared(score)[1:4])
        return survival(cuts.get(score.entrant)) + by_results if cuts else by_results

    return [
        Place(
            at,
            *own[:-1],
            unknown=own.unknown,
            division=division,
            cut_after=cuts.get(own.entrant, 0),
        )
        for at, own in rank(scores, order, lot)
    ]


# By a game's `ranking`.
RANKINGS = {"skat": _skat_results, "partners": _partner_results}
