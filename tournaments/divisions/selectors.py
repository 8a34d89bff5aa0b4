"""A tournament's divisions, and who plays which series."""

from django.db.models import Max, Q, QuerySet
from django.utils.translation import gettext

from skatcore.errors import IllegalError
from support.text import tidy
from tournaments import hooks
from tournaments.games import game_of
from tournaments.models import Division, Entrant, Occupant, Series, Tournament


def division_key(name: str) -> str:
    return tidy(name).casefold()


def division_name(division: Division | None) -> str:
    return division.name if division else gettext("No division")


def may_have_divisions(tournament: Tournament) -> bool:
    """Not where the seating is prescribed, as in a league match."""
    is_prescribed = any(source(tournament.pk) for source in hooks.PRESCRIBED_SETTINGS)
    return game_of(tournament).has_divisions and not is_prescribed


def offers_divisions(tournament: Tournament) -> bool:
    """Whether the desk is shown the way to them."""
    is_championship = tournament.kind == Tournament.Kind.CHAMPIONSHIP
    return (is_championship and may_have_divisions(tournament)) or tournament.divisions.exists()


def last_series_played(entrants: QuerySet[Entrant]) -> int:
    """0 before play."""
    seats = Occupant.objects.filter(entrant__in=entrants).exclude(series__state=Series.State.DRAFT)
    return seats.aggregate(last=Max("series__number"))["last"] or 0


def division_called(tournament: Tournament, name: str) -> Division | None:
    divisions = tournament.divisions.all() if name else []
    return next((each for each in divisions if division_key(each.name) == division_key(name)), None)


def playing(series_number: int) -> Q:
    """The entrants whose division has that series, or who are in none, unless they were cut."""
    has_it = Q(division__planned_series=None) | Q(division__planned_series__gte=series_number)
    return has_it & (Q(cut_after=None) | Q(cut_after__gte=series_number))


def is_cut(entrant: Entrant, series_number: int) -> bool:
    return entrant.cut_after is not None and entrant.cut_after < series_number


def plays(entrant: Entrant, series_number: int) -> bool:
    if is_cut(entrant, series_number):
        return False
    return entrant.division is None or entrant.division.plays(series_number)


def require_playing(entrant: Entrant, series_number: int) -> None:
    if is_cut(entrant, series_number):
        raise IllegalError(
            "%(name)s has missed the cut after series %(number)s.",
            name=entrant.name,
            number=entrant.cut_after,
        )
    if not plays(entrant, series_number):
        raise IllegalError(
            "%(name)s is in the division “%(division)s”, which does not play series %(number)s.",
            name=entrant.name,
            division=str(entrant.division),
            number=series_number,
        )


def require_has_their_series(division: Division, joining: QuerySet[Entrant]) -> None:
    """Results go along to another division, so it must have every series that they have played."""
    last = last_series_played(joining)
    if not division.plays(last):
        raise IllegalError(
            "%(name)s has played series %(number)s, which “%(division)s” does not have.",
            field="division",
            name=joining.filter(occupancies__series__number=last)[0].name,
            number=last,
            division=division.name,
        )


def series_to_play(tournament: Tournament) -> int:
    """Fewer than planned, where no entrant's division plays them all."""
    own = tournament.entrants.order_by().values_list("division__planned_series", flat=True)
    planned = tournament.planned_series
    return max((min(count or planned, planned) for count in own.distinct()), default=planned)


def series_open_to(entrant: Entrant, count: int) -> int:
    """Of the first `count`."""
    own = entrant.division.planned_series if entrant.division else None
    return min(own or count, entrant.cut_after or count, count)
