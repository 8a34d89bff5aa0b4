"""Who meets in a round of the knock-out, and whether the results still say so."""

from skatcore.competition import knockout
from skatcore.errors import IllegalError
from tournaments.games import game_of
from tournaments.models import Series, Table
from tournaments.series.selectors.seating import Tables, present_ids, seating_of
from tournaments.series.selectors.series import incomplete_tables
from tournaments.standings.selectors.partner_ranking import PartnerRanking


def seeds_for(series: Series) -> list[int]:
    """Empty before the knock-out. Its later rounds keep those of the first."""
    tournament = series.tournament
    size = game_of(tournament).knockout_size(tournament)
    if before := _rounds_before(series):
        return list(before[-1].seeds)
    if not size or series.number <= tournament.planned_series:
        return []
    return list(knockout.qualifiers(_contenders(series), size))


def due_seeds(series: Series) -> list[int]:
    """Of a round that has been drawn, by the results as they stand."""
    best = [] if _rounds_before(series) else _contenders(series)[: len(series.seeds)]
    return best if len(best) == len(series.seeds) else list(series.seeds)


def knockout_round(series: Series) -> Tables:
    if (ties := _ties(series, series.seeds)) is None:
        raise IllegalError("The round before is not over yet.")
    if not ties:
        raise IllegalError("The knock-out is over.")
    return ties


def due_ties(series: Series) -> Tables | None:
    """Only where a late list, a correction or a leaver has made them differ from the draw."""
    ties = _ties(series, due_seeds(series)) if series.seeds else None
    return ties if ties and not is_same_round(ties, seating_of(series)) else None


def deciding_tables(series: Series) -> list[Table]:
    """Those that are still out, and on which this round of the knock-out depends."""
    earlier = incomplete_tables().filter(
        series__tournament=series.tournament_id,
        series__number__lt=series.number,
        series__state=Series.State.RUNNING,
    )
    return list(earlier.select_related("series")) if series.seeds else []


def is_same_round(tables: Tables, others: Tables) -> bool:
    return sorted(map(sorted, tables)) == sorted(map(sorted, others))


def _rounds_before(series: Series) -> list[Series]:
    earlier = series.tournament.series.filter(number__lt=series.number)
    return [each for each in earlier if each.seeds]


def _contenders(series: Series) -> list[int]:
    """The best first. Once a round has started, going home takes nobody out of it."""
    there = present_ids(series) | set(() if series.state == Series.State.DRAFT else series.seeds)
    places = PartnerRanking(series.tournament).before_the_knockout()
    return [place.entrant for place in places if place.entrant in there]


def _ties(series: Series, seeds: list[int]) -> Tables | None:
    """None while the round before is not over."""
    winners = []
    if before := _rounds_before(series):
        winners = PartnerRanking(series.tournament, before[-1].number).knockout_winners()
    if len(winners) < len(before):
        return None
    return [list(tie.entrants) for tie in knockout.next_round(seeds, winners)]
