from django.shortcuts import get_object_or_404

from clubs.access import Visitor
from skatcore.errors import IllegalError
from tournaments.divisions.selectors import division_called
from tournaments.events.access.tournaments import require_desk
from tournaments.models import Division, Tournament


def desk_division(visitor: Visitor, division_id: int) -> Division:
    division = get_object_or_404(
        Division.objects.select_related("tournament__club"), pk=division_id
    )
    require_desk(visitor, division.tournament)
    return division


def asked_division(tournament: Tournament, name: str) -> Division | None:
    """None only where a request names none."""
    division = division_called(tournament, name)
    if name and division is None:
        raise IllegalError("The tournament has no such division.", field="division")
    return division
