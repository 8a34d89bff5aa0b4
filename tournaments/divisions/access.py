from django.shortcuts import get_object_or_404

from clubs.access import Visitor
from tournaments.events.access.tournaments import require_desk
from tournaments.models import Division


def desk_division(visitor: Visitor, division_id: int) -> Division:
    division = get_object_or_404(
        Division.objects.select_related("tournament__club"), pk=division_id
    )
    require_desk(visitor, division.tournament)
    return division
