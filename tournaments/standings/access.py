"""Who may pass the standings on."""

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

from clubs.access import Visitor
from tournaments.events.access.tournaments import standings_tournament
from tournaments.models import Tournament


def tournament_to_share(visitor: Visitor, tournament_id: int) -> Tournament:
    """Whoever may see them, but only in their public form: that holds for the desk too."""
    tournament = standings_tournament(visitor, tournament_id)
    if tournament.hide_standings:
        raise PermissionDenied(_("Hidden standings cannot be shared. Show them first."))
    tournament.in_public = True
    return tournament
