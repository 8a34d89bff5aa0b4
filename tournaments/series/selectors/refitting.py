"""Seating a started series anew. Only the organizer can know that nobody plays on paper yet."""

from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Q

from skatcore.errors import IllegalError
from tournaments.entrants.selectors.entrants import entrants_of
from tournaments.games import game_of
from tournaments.models import Entrant, Entry, Series
from tournaments.series import states
from tournaments.series.selectors.seating import Tables, seating_of, unseated_entrants
from tournaments.series.selectors.seating_methods import seating_method


class Seat(NamedTuple):
    table: int
    number: int


class Move(NamedTuple):
    entrant: Entrant
    before: Seat | None
    after: Seat | None


@dataclass(frozen=True)
class Refit:
    """A proposal, which holds only while the seating is as `before`."""

    before: Tables
    tables: Tables


def require_refittable(series: Series) -> None:
    states.require(series, states.Action.CHANGE_SEATS)
    if series.is_seated_by_lists:
        raise IllegalError("In this series, the lists seat the tables.")
    if series.duplicate and series.state != Series.State.DRAFT:
        raise IllegalError("The cards may be out. Change the players at one table instead.")
    if not _shows_play(series):
        return
    if game_of(series.tournament).has_seat_changes:
        raise IllegalError("Games have been entered. Change the players at one table instead.")
    raise IllegalError("Games have been entered. A substitute simply plays for the entrant.")


def is_refittable(series: Series) -> bool:
    try:
        require_refittable(series)
    except IllegalError:
        return False
    return True


def refit_for(series: Series) -> Refit:
    require_refittable(series)
    return Refit(seating_of(series), seating_method(series.tournament).refit(series))


def moves_in(series: Series, refit: Refit) -> list[Move]:
    """Everyone whose seat changes, and the latecomers who get a bye."""
    before, after = _seats(refit.before), _seats(refit.tables)
    changed = {pk for pk in before | after if before.get(pk) != after.get(pk)}
    changed.update(entrant.pk for entrant in unseated_entrants(series))
    entrants = entrants_of(series.tournament).filter(pk__in=changed)
    return [Move(each, before.get(each.pk), after.get(each.pk)) for each in entrants]


def _seats(tables: Tables) -> dict[int, Seat]:
    return {
        pk: Seat(table, number)
        for table, seated in enumerate(tables, start=1)
        for number, pk in enumerate(seated, start=1)
    }


def _shows_play(series: Series) -> bool:
    """False proves nothing: a table that keeps paper enters nothing until it is done."""
    partners = series.tournament.entrants.exclude(partner=None).values("partner")
    as_drawn = Q(entrant__isnull=False) | Q(person__in=partners)
    return (
        Entry.objects.filter(score_list__table__series=series).exists()
        or series.occupants.exclude(as_drawn, first_game=1, last_game=None).exists()
        or series.tables.filter(score_list__closed_after__gt=0).exists()
    )
