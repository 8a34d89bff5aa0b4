"""A finished list seats its table, where the club draws its own lots."""

from collections.abc import Collection, Sequence
from copy import copy
from itertools import count

from django.db import transaction

from skatcore.errors import IllegalError
from support.tokens import new_token
from tournaments.divisions.selectors import require_playing
from tournaments.entrants.services.entrants import entrant_update
from tournaments.events.services.locking import lock_series
from tournaments.games import game_of
from tournaments.lists.selectors.sheets import sheet_of
from tournaments.lists.services.author import Author
from tournaments.models import Entrant, Entry, Occupant, ScoreList, Series, Table
from tournaments.paper.services import totals_enter, totals_remove
from tournaments.series.selectors.own_lots import possible_sizes
from tournaments.series.services.seating import seats_at
from tournaments.series.states import Action
from tournaments.standings.services.standings import tournament_changed


@transaction.atomic
def table_take(
    *,
    series: Series,
    entrants: Sequence[Entrant],
    author: Author,
    totals: Sequence[int] | None = None,
    confirmed: Collection[int] = (),
    number: int | None = None,
) -> Table:
    """Seat `entrants` in this order, with their final results in Skat.

    Without a `number` they get the lowest free table.
    Whoever is not checked in needs their id in `confirmed`. A repeat changes nothing.
    """
    _lock(series)
    if same := _taken_already(series, entrants, totals):
        return same
    if len(entrants) not in possible_sizes(series.tournament):
        raise IllegalError("%(count)s entrants do not make a table.", count=len(entrants))
    for index, entrant in enumerate(entrants):
        if entrant in entrants[:index]:
            raise IllegalError("%(name)s is on this list twice.", name=entrant.name)
        require_unlisted(series, entrant)
        require_playing(entrant, series.number)
        _admit(entrant, confirmed)
    number = _free_number(series, number)
    played = _in_whole_rounds(series, len(entrants)) if totals else series
    table = _seat(played, entrants, number)
    if totals:
        after = series.games if played.games != series.games else None
        seats = [{"total": total} for total in totals]
        totals_enter(score_list=table.score_list, seats=seats, author=author, after=after)
    tournament_changed(tournament_id=series.tournament_id)
    return table


@transaction.atomic
def table_take_back(*, table: Table, author: Author) -> None:
    """Its players are free for another list. Its log stays, but belongs to no series."""
    series, score_list = table.series, table.score_list
    _lock(series)
    totals_remove(score_list=score_list, author=author)
    score_list.refresh_from_db()
    changes = {entry.change for entry in sheet_of(score_list).entries}
    if score_list.is_online or changes - {Entry.Change.REMOVED}:
        raise IllegalError("This list has games or rulings. Remove those first.")
    score_list.occupants.update(series=None, entrant=None)
    ScoreList.objects.filter(pk=score_list.pk).update(token=new_token())
    Table.objects.filter(pk=table.pk).delete()
    tournament_changed(tournament_id=series.tournament_id)


def require_unlisted(series: Series, entrant: Entrant) -> None:
    if table := series.tables.filter(score_list__occupants__entrant=entrant).first():
        raise IllegalError(
            "%(name)s is already on the list of table %(number)s.",
            name=entrant.name,
            number=table.number,
        )


def _lock(series: Series) -> None:
    lock_series(series, Action.ENTER)
    if not series.is_seated_by_lists:
        raise IllegalError("The tables of series %(number)s are drawn.", number=series.number)


def _taken_already(
    series: Series, entrants: Sequence[Entrant], totals: Sequence[int] | None
) -> Table | None:
    seated = list(series.occupants.filter(entrant__in=entrants).select_related("score_list"))
    if len({who.score_list_id for who in seated}) != 1:
        return None
    score_list = seated[0].score_list
    at_table = list(score_list.occupants.exclude(entrant=None))
    same_players = [who.entrant_id for who in at_table] == [entrant.pk for entrant in entrants]
    same_results = totals is None or [who.ranked_total for who in at_table] == list(totals)
    return score_list.table if same_players and same_results else None


def _admit(entrant: Entrant, confirmed: Collection[int]) -> None:
    """Someone who has left may well have played before, and stays gone."""
    if entrant.status == Entrant.Status.PRESENT:
        return
    if entrant.pk not in confirmed:
        raise IllegalError("%(name)s is not checked in.", field="confirmed", name=entrant.name)
    if entrant.is_expected:
        entrant_update(entrant=entrant, status=Entrant.Status.PRESENT)


def _in_whole_rounds(series: Series, size: int) -> Series:
    """The list is played, so "exactly 32" at a table of three cannot be refused any more."""
    played = copy(series)
    if series.count == Series.Count.PER_TABLE:
        played.games += -series.games % size
    return played


def _free_number(series: Series, wanted: int | None) -> int:
    taken = set(series.tables.values_list("number", flat=True))
    if wanted in taken:
        raise IllegalError("Table %(number)s has a list already.", field="number", number=wanted)
    return wanted or next(number for number in count(1) if number not in taken)


def _seat(series: Series, entrants: Sequence[Entrant], number: int) -> Table:
    (seats,) = seats_at(series, [[entrant.pk for entrant in entrants]])
    game = game_of(series.tournament)
    settings = game.list_settings(series, len(seats))
    score_list = ScoreList.objects.create(game=game.name, seats=len(seats), **settings)
    Occupant.objects.bulk_create(
        Occupant(score_list=score_list, series=series, seat=seat, entrant_id=pk, person_id=person)
        for seat, (pk, person) in enumerate(seats, start=1)
    )
    series.byes.filter(entrant__in=entrants).delete()
    return Table.objects.create(series=series, number=number, score_list=score_list)
