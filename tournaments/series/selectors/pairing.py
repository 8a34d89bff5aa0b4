"""Who plays with and against whom, in the games of two against two.

A table holds two entrants where those are pairs, and otherwise four in seat order.
"""

import secrets
from collections.abc import Collection

from django.db.models import QuerySet

from skatcore.competition import pairing
from skatcore.errors import IllegalError
from tournaments.divisions.selectors import series_to_play
from tournaments.games import game_of
from tournaments.models import Bye, Entrant, Series, Tournament
from tournaments.series.selectors.knockout import due_ties, is_same_round, knockout_round
from tournaments.series.selectors.seating import (
    Tables,
    Unmet,
    players_for,
    present_ids,
    seating_of,
    tables_elsewhere,
    unmet_wishes,
)


def table_size(tournament: Tournament) -> int:
    return 2 if game_of(tournament).has_pairs(tournament) else 4


def series_wanted(tournament: Tournament) -> int:
    """Those planned, and the rounds of a knock-out."""
    size = game_of(tournament).knockout_size(tournament)
    return series_to_play(tournament) + max(size.bit_length() - 1, 0)


def drawn_tables(series: Series) -> Tables:
    if series.seeds:
        return knockout_round(series)
    return _with_fixed_tables(series, _with_fair_byes(series, _draw(series, present_ids(series))))


def refitted_tables(series: Series) -> Tables:
    """Tables at which everyone is still present stay. The others are drawn with the newcomers.

    Whoever is then left over, and has had more byes than someone at a table, takes that seat.
    """
    if series.seeds:
        return due_ties(series) or seating_of(series)
    tables, present = seating_of(series), present_ids(series)
    kept = [table for table in tables if set(table) <= set(present)]
    rest = present.difference(*kept)
    drawn = [] if kept and len(rest) < table_size(series.tournament) else list(_draw(series, rest))
    refitted = [
        table if table in kept else drawn.pop() for table in tables if table in kept or drawn
    ]
    by_hand = series.seating == Series.Seating.HAND
    granted = series.byes.values_list("entrant", flat=True) if by_hand else ()
    return _with_fair_byes(series, [*refitted, *drawn], set(granted))


def check_tables(series: Series, tables: Tables, present: Collection[int]) -> None:
    size, seated = table_size(series.tournament), [pk for table in tables for pk in table]
    if series.seeds:
        if not is_same_round(tables, knockout_round(series)):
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
    rng, clubs = secrets.SystemRandom(), _clubs(series)
    drawn = draw(sorted(entrants), _other_draws(series), rng=rng, clubs=clubs)
    return [list(table) for table in drawn.tables]


def _with_fixed_tables(series: Series, tables: Tables) -> Tables:
    fixed = series.tournament.entrants.filter(fixed_table__lte=len(tables))
    order = list(tables)
    for pk, number in fixed.values_list("pk", "fixed_table"):
        at = next((index for index, table in enumerate(order) if pk in table), None)
        if at is not None and number:
            order[at], order[number - 1] = order[number - 1], order[at]
    return order


def _with_fair_byes(series: Series, tables: Tables, granted: Collection[int] = ()) -> Tables:
    """A bye in a later draft has not been had: that draft follows this one."""
    if not (resting := present_ids(series).difference(*tables)):
        return tables
    had = _other_byes(series).exclude(
        series__number__gt=series.number, series__state=Series.State.DRAFT
    )
    fair = pairing.with_fair_byes(
        pairing.Draw(tuple(map(tuple, tables)), tuple(resting)),
        [_all_elsewhere(series, had)],
        rng=secrets.SystemRandom(),
        clubs=_clubs(series),
        granted=granted,
    )
    return [list(table) for table in fair.tables]


def _clubs(series: Series) -> dict[int, str]:
    players = players_for(series) if _parts_clubs(series) else []
    return {player.id: player.group("club") for player in players}


def _other_draws(series: Series) -> list[pairing.Draw]:
    return [_all_elsewhere(series, _other_byes(series))]


def _other_byes(series: Series) -> QuerySet[Bye]:
    return Bye.objects.filter(series__tournament=series.tournament_id).exclude(series=series)


def _all_elsewhere(series: Series, byes: QuerySet[Bye]) -> pairing.Draw:
    tables = tuple(map(tuple, tables_elsewhere(series)))
    return pairing.Draw(tables, tuple(byes.values_list("entrant", flat=True)))
