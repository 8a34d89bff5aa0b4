"""What the hall is told: who sits where, and which seating matters now."""

from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Max, Min, QuerySet
from django.db.models.functions import Coalesce
from django.urls import reverse

from clubs.labels import with_label
from skatcore.competition.seating import table_sizes
from support.bulk_rows import named_rows, rows_text, stamp_of
from tournaments.entrants.selectors.entrants import expected_entrants
from tournaments.models import Entrant, Occupant, Series, Tournament
from tournaments.series.selectors.series import incomplete_tables


class _Seat(NamedTuple):
    person: int
    score_list: int
    seat: int
    last_game: int


def own_path(entrant: Entrant) -> str:
    return reverse("entrant-link", args=[entrant.token])


def projector_path(tournament: Tournament) -> str:
    return reverse("projector-link", args=[tournament.projector_token])


def surname_first(who: Entrant | Occupant) -> str:
    """For lists in which people look themselves up."""
    name = ", ".join(filter(None, [who.person.last_name, who.person.first_name]))
    return with_label(name, who.label)


def expected_tables(tournament: Tournament) -> int:
    drawn: int = tournament.series.aggregate(most=Max("tables__number", default=0))["most"]
    players = expected_entrants(tournament).count()
    if not drawn:
        players = max(players, tournament.places or 0)
    return max(drawn, len(table_sizes(max(players, 3))))


def seats_in(series: Iterable[Series]) -> QuerySet[Occupant]:
    """With all that names a seat: the person, the entrant, the series and the table."""
    seats = Occupant.objects.filter(series__in=series)
    return seats.select_related("person", "entrant__division", "series", "score_list__table")


def seats_by_name(series: Series) -> QuerySet[Occupant]:
    """Without those who have left their table."""
    return seats_in([series]).filter(last_game=None).order_by("person__sort_name", "pk")


def seats_by_table(series: Series) -> QuerySet[Occupant]:
    return seats_by_name(series).order_by("score_list__table__number", "seat")


def posted_series(tournament: Tournament) -> Series | None:
    """The series whose seating people are looking for. One that was drawn ahead waits its turn."""
    running = tournament.series.filter(state=Series.State.RUNNING).last()
    draft = tournament.series.filter(state=Series.State.DRAFT).first()
    if not (running and draft):
        return running or draft
    # By its oldest table, since a latecomer can add one to a series that was drawn long before.
    drawn_at = draft.tables.aggregate(at=Min("score_list__created_at"))["at"]
    drawn_since = drawn_at and running.started_at and drawn_at > running.started_at
    in_play = incomplete_tables().filter(series=running)
    return draft if drawn_since or not in_play.exists() else running


def seating_stamp(series: Series | None) -> str:
    """Changes when the series starts or anyone in it moves."""
    if series is None:
        return ""
    seats = rows_text("person", "score_list", "seat", Coalesce("last_game", -1))
    text = series.occupants.aggregate(text=seats)["text"]
    return stamp_of(series.pk, series.state, sorted(named_rows(_Seat, text)))


def hall_stamp(tournament_id: int) -> str:
    """Changes with what cannot wait: a draw, a start, the clock, a place off the waiting list."""
    tournament = Tournament.objects.get(pk=tournament_id)
    return stamp_of(
        tournament.hide_standings,
        tournament.finished_at,
        list(tournament.series.values_list("pk", "state", "minutes", "started_at")),
        list(tournament.entrants.filter(status=Entrant.Status.WAITING).values_list("pk")),
        seating_stamp(posted_series(tournament)),
    )
