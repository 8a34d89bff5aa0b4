"""Who plays with and against whom, in the games of two against two.

A table holds two entrants where those are pairs, and otherwise four in seat order.
"""

import secrets
from collections.abc import Collection

from skatcore.competition import knockout, pairing
from skatcore.errors import IllegalError
from tournaments.divisions.selectors import series_to_play
from tournaments.games import game_of
from tournaments.models import Bye, Entrant, Series, Tournament
from tournaments.series.selectors.seating import (
    Tables,
    Unmet,
    players_for,
    present_ids,
    seating_of,
    tables_elsewhere,
    unmet_wishes,
)
from tournaments.standings.selectors.partner_ranking import PartnerRanking


def table_size(tournament: Tournament) -> int:
    return 2 if game_of(tournament).has_pairs(tournament) else 4


def series_wanted(tournament: Tournament) -> int:
    """Those planned, and the rounds of a knock-out."""
    size = game_of(tournament).knockout_size(tournament)
    return series_to_play(tournament) + max(size.bit_length() - 1, 0)


def seeds_for(series: Series) -> list[int]:
    """Empty before the knock-out. They are kept, so a later correction moves nobody."""
    tournament = series.tournament
    size = game_of(tournament).knockout_size(tournament)
    before = tournament.series.filter(number__lt=series.number).last()
    if before and before.seeds:
        return list(before.seeds)
    if not size or series.number <= tournament.planned_series:
        return []
    present, places = present_ids(series), PartnerRanking(tournament).before_the_knockout()
    return list(knockout.qualifiers([p.entrant for p in places if p.entrant in present], size))


def drawn_tables(series: Series) -> Tables:
    if series.seeds:
        return _knockout_round(series)
    return _with_fixed_tables(series, _draw(series, present_ids(series)))


def refitted_tables(series: Series) -> Tables:
    """Tables at which everyone is still present stay. The others are drawn with the newcomers."""
    tables, present = seating_of(series), present_ids(series)
    if series.seeds:
        return tables
    kept = [table for table in tables if set(table) <= set(present)]
    seated = {pk for table in kept for pk in table}
    rest = [pk for pk in present if pk not in seated]
    if kept and len(rest) < table_size(series.tournament):
        return kept
    drawn = list(_draw(series, rest))
    refitted = [
        table if table in kept else drawn.pop() for table in tables if table in kept or drawn
    ]
    return [*refitted, *drawn]


def check_tables(series: Series, tables: Tables, present: Collection[int]) -> None:
    size, seated = table_size(series.tournament), [pk for table in tables for pk in table]
    if series.seeds:
        if sorted(map(sorted, tables)) != sorted(map(sorted, _knockout_round(series))):
            raise IllegalError("The results decide who meets in a knock-out.", field="seating")
    elif not tables or any(len(table) != size for table in tables):
        raise IllegalError("Each table takes %(size)s entrants.", field="seating", size=size)
    elif len(set(seated)) < len(seated) or not set(seated) <= set(present):
        raise IllegalError("Seat only entrants who are present, and each once.", field="seating")
    elif len(present) - len(seated) >= size:
        raise IllegalError("Those without a seat would fill another table.", field="seating")


def unmet(series: Series) -> list[Unmet]:
    mates = unmet_wishes(series, ["club"]) if _parts_clubs(series) else []
    return [*(each for each in mates if each.kind == "club"), *_repeated_meetings(series)]


def _parts_clubs(series: Series) -> bool:
    return "club" in series.keep_apart and not series.seeds


def _repeated_meetings(series: Series) -> list[Unmet]:
    draw = pairing.Draw(tuple(map(tuple, seating_of(series))))
    found = [] if series.seeds else pairing.repeats(draw, _other_draws(series))
    named = {pk for repeat in found for pk in repeat.entrant_ids}
    entrants = Entrant.objects.select_related("person", "partner").in_bulk(named)
    return [
        Unmet("met", repeat.table_number, [entrants[pk].name for pk in repeat.entrant_ids])
        for repeat in found
    ]


def _draw(series: Series, entrants: Collection[int]) -> Tables:
    if series.seating not in (Series.Seating.LOT, Series.Seating.HAND):
        raise IllegalError("Partners and opponents are drawn by lot.", field="seating")
    draw = pairing.draw_pairs if table_size(series.tournament) == 2 else pairing.draw_singles
    players = players_for(series) if _parts_clubs(series) else []
    clubs = {player.id: player.group("club") for player in players}
    drawn = draw(sorted(entrants), _other_draws(series), rng=secrets.SystemRandom(), clubs=clubs)
    return [list(table) for table in drawn.tables]


def _with_fixed_tables(series: Series, tables: Tables) -> Tables:
    fixed = series.tournament.entrants.filter(fixed_table__lte=len(tables))
    order = list(tables)
    for pk, number in fixed.values_list("pk", "fixed_table"):
        at = next((index for index, table in enumerate(order) if pk in table), None)
        if at is not None and number:
            order[at], order[number - 1] = order[number - 1], order[at]
    return order


def _knockout_round(series: Series) -> Tables:
    winners = PartnerRanking(series.tournament).knockout_winners()
    earlier = series.tournament.series.filter(number__lt=series.number)
    if len(winners) < sum(bool(each.seeds) for each in earlier):
        raise IllegalError("The round before is not over yet.")
    if not (ties := knockout.next_round(series.seeds, winners)):
        raise IllegalError("The knock-out is over.")
    return [list(tie.entrants) for tie in ties]


def _other_draws(series: Series) -> list[pairing.Draw]:
    byes = Bye.objects.filter(series__tournament=series.tournament_id).exclude(series=series)
    tables = tuple(map(tuple, tables_elsewhere(series)))
    return [pairing.Draw(tables, tuple(byes.values_list("entrant", flat=True)))]
