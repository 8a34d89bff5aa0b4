"""Ranking afresh from the seats' totals. Draws and prizes use this, never stored standings."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial, reduce
from operator import itemgetter
from typing import NamedTuple

from django.db.models import Case, When
from django.db.models.functions import Coalesce

from skatcore.competition.ranking import official_order, rank
from support.bulk_rows import number_rows, rows_text, stamp_of
from tournaments.games import game_of
from tournaments.games.place import Place
from tournaments.models import Entrant, Occupant, Scoring, Series, Tournament
from tournaments.standings.selectors.partner_ranking import PartnerRanking

OVERALL = "all"
_NO_LOT = -1
_NOTHING = (0, 0, 0, 0, 0)
# The fields of a `Place` from its entrant on.
_FIGURES = ("entrant", "ranked", "won", "lost", "points", "total")


class Unranked(NamedTuple):
    """Results that have been read. With the same stamp as before, they need no ranking again."""

    stamp: str
    places: Callable[[], list[Place]]


def overall_ranking(tournament_id: int) -> list[Place]:
    return results_of(tournament_id)[OVERALL].places()


def rankings_of(tournament_id: int) -> dict[str, list[Place]]:
    return {scope: results.places() for scope, results in results_of(tournament_id).items()}


def results_of(tournament_id: int) -> dict[str, Unranked]:
    """Overall, and of each series that has started, by its number."""
    tournament = Tournament.objects.get(pk=tournament_id)
    return RANKINGS[game_of(tournament).ranking](tournament)


def _partner_results(tournament: Tournament) -> dict[str, Unranked]:
    ranking = PartnerRanking(tournament)
    by_series = {str(series.number): ranking.of_series(series) for series in ranking.started}
    ranked = {OVERALL: ranking.overall(), **by_series}
    return {scope: Unranked(stamp_of(places), places.copy) for scope, places in ranked.items()}


def _skat_results(tournament: Tournament) -> dict[str, Unranked]:
    started = list(tournament.series.exclude(state=Series.State.DRAFT))
    by_plain_list = [series.pk for series in started if series.scoring == Scoring.PLAIN]
    ranked = Case(When(series__in=by_plain_list, then="points"), default="total")
    seated = Occupant.objects.filter(series__in=started, entrant__isnull=False).order_by()
    seated = seated.alias(ranked=ranked)
    by_series = dict(seated.values_list("series").annotate(text=rows_text(*_FIGURES)))
    texts = {str(series.number): by_series.get(series.pk, "") for series in started}

    is_present = Case(When(status=Entrant.Status.PRESENT, then=1), default=0)
    facts = rows_text("start_number", "pk", is_present, Coalesce("lot", _NO_LOT))
    entered = tournament.entrants.aggregate(text=facts)["text"]
    entrants = sorted(number_rows(entered, 4))
    lots = {pk: lot for _number, pk, _is_present, lot in entrants if lot != _NO_LOT}

    def overall_places() -> list[Place]:
        *earlier, last = texts.values() or [""]
        rows = _add_series(dict(sums_of_series(*earlier)), last)
        counted = [pk for _number, pk, is_present, _lot in entrants if is_present or pk in rows]
        return _places([(pk, *rows.get(pk, _NOTHING)) for pk in counted], lots)

    def series_places(text: str) -> list[Place]:
        return _places(sorted(number_rows(text, len(_FIGURES)), key=itemgetter(0)), lots)

    return {OVERALL: Unranked(stamp_of(entered, *texts.values()), overall_places)} | {
        scope: Unranked(stamp_of(text, lots), partial(series_places, text))
        for scope, text in texts.items()
    }


# Keyed by all that it depends on, so never out of date. Hands seldom change an earlier series.
@lru_cache(maxsize=8)
def sums_of_series(*texts: str) -> Mapping[int, tuple[int, ...]]:
    return reduce(_add_series, texts, {})


def _add_series(sums: dict[int, tuple[int, ...]], text: str) -> dict[int, tuple[int, ...]]:
    for entrant, total, won, lost, plain, seeger_fabian in number_rows(text, len(_FIGURES)):
        a, b, c, d, e = sums.get(entrant, _NOTHING)
        sums[entrant] = a + total, b + won, c + lost, d + plain, e + seeger_fabian
    return sums


def _places(rows: list[tuple[int, ...]], lots: dict[int, int]) -> list[Place]:
    lot = (lambda row: lots.get(row[0])) if lots else None
    ranked = rank(rows, lambda row: official_order(row[1], row[2], row[3]), lot)
    return [Place(place, *row) for place, row in ranked]


# By a game's `ranking`.
RANKINGS = {"skat": _skat_results, "partners": _partner_results}
