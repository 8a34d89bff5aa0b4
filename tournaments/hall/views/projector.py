"""The page that the projector shows."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from clubs.access import visitor_of
from support.tokens import hold_token
from tournaments.events.access.tournaments import desk_tournament
from tournaments.hall.access import projected_tournament
from tournaments.hall.selectors.hall import seating_stamp
from tournaments.hall.selectors.projector import slides_of
from tournaments.hall.services import projector_link_renew
from tournaments.models import Tournament


@login_not_required
def projector_link(request: HttpRequest, token: str) -> HttpResponse:
    tournament = get_object_or_404(Tournament, projector_token=token)
    hold_token(request.session, token)
    return redirect("projector", tournament.pk)


@login_not_required
@never_cache
def projector(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = projected_tournament(visitor_of(request), tournament_id)
    slides = slides_of(tournament)
    context = {
        "tournament": tournament,
        "slides": slides,
        "stamp": seating_stamp(slides.posted),
        # These are meant for the desk in the window next to this one, and stay waiting for it.
        "messages": [],
    }
    return render(request, "hall/projector.html", context)


@require_POST
def link_renew(request: HttpRequest, tournament_id: int) -> HttpResponse:
    projector_link_renew(tournament=desk_tournament(visitor_of(request), tournament_id))
    messages.success(request, _("The old link no longer works."))
    return redirect("prints", tournament_id)
