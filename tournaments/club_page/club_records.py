"""What is typed for the club's page and calendar."""

from django.utils.translation import gettext_lazy as _

from clubs import registry
from clubs.registry import Writing
from tournaments.models import ClubDate, ClubPage

registry.WRITINGS += [
    Writing(_("The club's public page"), ClubPage, "about", "club"),
    Writing(_("The club's calendar"), ClubDate, "title", "club"),
    Writing(_("The club's calendar"), ClubDate, "place", "club"),
]
