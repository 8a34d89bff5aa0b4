"""Making, changing and removing divisions, and putting entrants into them."""

from collections.abc import Iterable

from django.db import transaction

from skatcore.errors import IllegalError
from support.bounds import bounds_of, require_within
from support.text import tidy
from tournaments.divisions.selectors import division_key, may_have_divisions
from tournaments.events.services.locking import lock_tournament
from tournaments.models import Division, Tournament
from tournaments.models.division import MOST_DIVISIONS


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
