"""Making, changing and removing divisions, and putting entrants into them."""

from collections.abc import Iterable
from typing import Any

from django.db import transaction

from skatcore.errors import IllegalError
from support.bounds import bounds_of, require_bounds, require_within
from support.text import tidy
from tournaments.divisions.selectors import (
    division_called,
    division_key,
    last_series_played,
    may_have_divisions,
    playing,
    require_has_their_series,
)
from tournaments.events.services.locking import lock_tournament
from tournaments.models import Division, Entrant, Series, Tournament
from tournaments.models.division import MOST_DIVISIONS
from tournaments.series.services.seating import drafts_refit
from tournaments.series.services.series import series_discard
from tournaments.standings.services.standings import tournament_changed


@transaction.atomic
def divisions_named(*, tournament: Tournament, names: Iterable[str]) -> dict[str, Division]:
    """By each name as given, except blank ones. A new name makes a new division, as the last."""
    wanted = [name for name in dict.fromkeys(names) if tidy(name)]
    if not wanted:
        return {}
    lock_tournament(tournament.pk)
    if not may_have_divisions(tournament):
        raise IllegalError("This kind of event has no divisions.", field="division")
    known = {division_key(division.name): division for division in tournament.divisions.all()}
    for name in wanted:
        if division_key(name) in known:
            continue
        require_within(bounds_of(Division, "name"), tidy(name), field="division")
        if len(known) >= MOST_DIVISIONS:
            raise IllegalError(
                "A tournament has %(most)s divisions at most.",
                field="division",
                most=MOST_DIVISIONS,
            )
        last = max((division.order for division in known.values()), default=0)
        known[division_key(name)] = tournament.divisions.create(name=tidy(name), order=last + 1)
    return {name: known[division_key(name)] for name in wanted}


def division_named(*, tournament: Tournament, name: str) -> Division | None:
    return divisions_named(tournament=tournament, names=[name]).get(name)


@transaction.atomic
def division_create(*, tournament: Tournament, name: str, **settings: Any) -> Division:
    lock_tournament(tournament.pk)
    _require_free(tournament, name)
    division = divisions_named(tournament=tournament, names=[name])[name]
    division_update(division=division, **settings)
    return division


@transaction.atomic
def division_update(*, division: Division, **settings: Any) -> None:
    require_bounds(Division, **settings)
    tournament = lock_tournament(division.tournament_id)
    if "name" in settings:
        settings["name"] = tidy(settings["name"])
        _require_free(tournament, settings["name"], but=division)
    if (count := settings.get("planned_series")) and count != division.planned_series:
        _require_possible(division, count, tournament.planned_series)
    for name, value in settings.items():
        setattr(division, name, value)
    division.save(update_fields=settings)
    _changed(tournament)


@transaction.atomic
def division_join(*, division: Division, entrants: Iterable[Entrant]) -> None:
    tournament = lock_tournament(division.tournament_id)
    joining = tournament.entrants.filter(pk__in=[entrant.pk for entrant in entrants])
    require_has_their_series(division, joining)
    if joining.update(division=division):
        _changed(tournament)


@transaction.atomic
def division_delete(*, division: Division) -> None:
    tournament = lock_tournament(division.tournament_id)
    if last_series_played(division.entrants.all()):
        raise IllegalError("This division has played. Move its entrants to another one first.")
    division.delete()
    _changed(tournament)


def _require_free(tournament: Tournament, name: str, but: Division | None = None) -> None:
    if not tidy(name):
        raise IllegalError("A division needs a name.", field="name")
    if division_called(tournament, name) not in (None, but):
        raise IllegalError("There is a division of this name already.", field="name")


def _require_possible(division: Division, count: int, planned: int) -> None:
    if count < (last := last_series_played(division.entrants.all())):
        raise IllegalError(
            "This division has begun series %(number)s.", field="planned_series", number=last
        )
    if count > max(planned, last):
        raise IllegalError(
            "The tournament has only %(count)s series. Raise that in its settings first.",
            field="planned_series",
            count=planned,
        )


def _changed(tournament: Tournament) -> None:
    """A series that was drawn ahead goes, if nobody is left to play it."""
    for draft in tournament.series.filter(state=Series.State.DRAFT).order_by("-number"):
        if (
            not tournament.entrants.exists()
            or tournament.entrants.filter(playing(draft.number)).exists()
        ):
            break
        series_discard(series=draft)
    drafts_refit(tournament=tournament)
    tournament_changed(tournament_id=tournament.pk)
