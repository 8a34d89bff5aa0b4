"""The life of a series: drawn, started, finished."""

from typing import Any

from django.db import transaction
from django.utils import timezone

from skatcore.errors import IllegalError
from support.backup.snapshots import snapshot_order
from support.bounds import require_bounds
from support.refusals import ConflictError
from tournaments.divisions.selectors import series_to_play
from tournaments.events.services.locking import lock_series, lock_tournament
from tournaments.models import Series, Tournament
from tournaments.models.tournament import MOST_SERIES
from tournaments.series.selectors.knockout import deciding_tables, due_ties, seeds_for
from tournaments.series.selectors.own_lots import left_over, unlisted_entrants
from tournaments.series.selectors.seating import Tables
from tournaments.series.selectors.seating_methods import seating_method
from tournaments.series.selectors.series import (
    incomplete_tables,
    next_series_settings,
    prescribed_settings,
)
from tournaments.series.services.duplicate import deals_release, duplicate_begin, require_duplicable
from tournaments.series.services.seating import (
    byes_give,
    later_byes_refit,
    lists_announce,
    reseed,
    seat,
    tables_drop,
    unseat,
)
from tournaments.series.states import Action
from tournaments.standings.services.standings import tournament_changed


@transaction.atomic
def series_create(
    *,
    tournament: Tournament,
    number: int | None = None,
    tables: Tables | None = None,
    **settings: Any,
) -> Series:
    """Draw the next series, or seat it as `tables` says.

    With `number`, the call is refused if another organizer has drawn that series meanwhile.
    """
    if lock_tournament(tournament.pk).finished_at:
        raise IllegalError("This tournament is finished. Reopen it to play on.")
    following = tournament.series.count() + 1
    if number not in (None, following):
        raise ConflictError("Series %(number)s has already been drawn.", number=number)
    if following > MOST_SERIES:
        raise IllegalError("A tournament has %(most)s series at most.", most=MOST_SERIES)
    series = Series(tournament=tournament, number=following)
    _draw(series, tables, settings)
    return series


@transaction.atomic
def series_draw_ahead(*, tournament: Tournament) -> list[Series]:
    """All the planned series that remain, by lot, so that start cards can name every seat."""
    tournament = lock_tournament(tournament.pk)
    settings = next_series_settings(tournament)
    settings["seating"] = Series.Seating.LOT
    remaining = range(tournament.series.count(), series_to_play(tournament))
    return [series_create(tournament=tournament, **settings) for _ in remaining]


@transaction.atomic
def series_set_clock(*, series: Series, minutes: int | None, restart: bool = False) -> None:
    require_bounds(Series, minutes=minutes)
    lock_tournament(series.tournament_id)
    series.refresh_from_db()
    series.minutes = minutes
    if restart and series.started_at:
        series.started_at = timezone.now()
    series.save(update_fields=["minutes", "started_at"])
    lists_announce(series)


@transaction.atomic
def series_redraw(*, series: Series, tables: Tables | None = None, **settings: Any) -> None:
    lock_series(series, Action.DRAW)
    _draw(series, tables, settings)
    later_byes_refit(series)


@transaction.atomic
def series_discard(*, series: Series) -> None:
    lock_series(series, Action.DRAW)
    if series.tournament.series.filter(number__gt=series.number).exists():
        raise IllegalError("Discard the later series first.")
    series.occupants.all().delete()
    tables_drop(series, keep=0)
    series.delete()
    tournament_changed(tournament_id=series.tournament_id)


@transaction.atomic
def series_start(*, series: Series, as_drawn: bool = False) -> None:
    """Earlier series whose lists are complete end with this; the others stay open."""
    lock_series(series, Action.START)
    for earlier in series.tournament.series.filter(number__lt=series.number):
        if earlier.state == Series.State.DRAFT:
            raise IllegalError("Start series %(number)s first.", number=earlier.number)
        if (
            earlier.state == Series.State.RUNNING
            and not incomplete_tables().filter(series=earlier).exists()
            and not unlisted_entrants(earlier)
        ):
            _set_state(earlier, Series.State.FINISHED)
    if not as_drawn:
        _require_qualified(series)
    if series.seeds and not due_ties(series):
        reseed(series)
    if series.duplicate:
        duplicate_begin(series)
    series.started_at = timezone.now()
    _set_state(series, Series.State.RUNNING)


@transaction.atomic
def series_finish(*, series: Series, despite_missing: bool = False) -> None:
    lock_series(series, Action.FINISH)
    if not despite_missing and (unlisted := unlisted_entrants(series)):
        raise IllegalError(
            "In series %(number)s, these are on no list yet: %(names)s.",
            number=series.number,
            names=", ".join(entrant.name for entrant in unlisted[:20]),
        )
    missing = list(incomplete_tables().filter(series=series).values_list("number", flat=True)[:20])
    if missing and not despite_missing:
        raise IllegalError(
            "In series %(number)s, games are missing at these tables: %(tables)s.",
            number=series.number,
            tables=", ".join(map(str, missing)),
        )
    _set_state(series, Series.State.FINISHED)


@transaction.atomic
def series_reopen(*, series: Series) -> None:
    lock_series(series, Action.REOPEN)
    Tournament.objects.filter(pk=series.tournament_id).update(finished_at=None)
    _set_state(series, Series.State.RUNNING)


def _require_qualified(series: Series) -> None:
    if out := deciding_tables(series):
        raise IllegalError(
            "The knock-out depends on series %(number)s. "
            "Enter its missing lists, or finish it without them.",
            number=out[0].series.number,
        )
    if due_ties(series):
        raise IllegalError("This knock-out round no longer fits the results. Draw it again.")


def _draw(series: Series, tables: Tables | None, settings: dict[str, Any]) -> None:
    """Asked to seat by hand without `tables`, it draws by lot: a start for the organizer."""
    if tables is None:
        settings = settings | prescribed_settings(series.tournament_id)
    require_bounds(Series, **settings)
    for name, value in settings.items():
        setattr(series, name, value)
    if tables is not None:
        series.seating = Series.Seating.HAND
    elif series.seating == Series.Seating.HAND:
        series.seating = Series.Seating.LOT
    series.seeds = seeds_for(series)
    series.save()
    if series.is_seated_by_lists:
        unseat(series)
        return
    seat(series, seating_method(series.tournament).draw(series) if tables is None else tables)
    if series.duplicate:
        require_duplicable(series)


def _set_state(series: Series, state: Series.State) -> None:
    series.state = state
    series.save(update_fields=["state", "started_at"])
    if state == Series.State.FINISHED:
        if resting := left_over(series):
            byes_give(series, [entrant.pk for entrant in resting])
            later_byes_refit(series)
        deals_release(series_id=series.pk)  # at once, for prizes and the next draw
        snapshot_order()
    lists_announce(series)
