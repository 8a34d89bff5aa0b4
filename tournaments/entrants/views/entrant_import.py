from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from clubs.access import visitor_of
from clubs.views.importing import people_import_page
from tournaments.entrants.services.entrant_import import entrant_importer
from tournaments.events.access.tournaments import desk_tournament


@login_not_required
def entrants_import(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = desk_tournament(visitor_of(request), tournament_id)
    context = {
        "club": tournament.club,
        "section": "evenings",
        "title": _("Import entrants"),
        "caption": tournament.name,
        "intro": _("Members and earlier guests are recognised; everyone else is a new guest."),
        "back": reverse("entrants", args=[tournament.pk]),
    }
    importer = entrant_importer(tournament, present="present" in request.POST)
    return people_import_page(request, importer, context, "entrants/import.html")
