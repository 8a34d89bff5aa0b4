"""Who may see or change a season."""

from django.shortcuts import get_object_or_404

from clubs.access import Visitor
from clubs.models import Role
from tournaments.models import Season


def season_for(visitor: Visitor, season_id: int, role: Role) -> Season:
    season = _season(season_id)
    visitor.require(season.club_id, role)
    return season


def season_to_read(visitor: Visitor, season_id: int) -> tuple[Season, bool]:
    """The season, and whether this visitor gets only its public form."""
    season = _season(season_id)
    if not season.is_public:
        visitor.require(season.club_id, Role.MEMBER)
    return season, not visitor.has_role(season.club_id, Role.MEMBER)


def _season(season_id: int) -> Season:
    return get_object_or_404(Season.objects.select_related("club"), pk=season_id)
