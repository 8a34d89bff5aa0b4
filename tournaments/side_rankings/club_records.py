"""A team may be named after a player."""

from django.utils.translation import gettext_lazy as _

from clubs import registry
from clubs.registry import Writing
from tournaments.models import Team

registry.WRITINGS.append(
    Writing(_("Name of the team"), Team, "name", "ranking__tournament__club", "ranking__tournament")
)
