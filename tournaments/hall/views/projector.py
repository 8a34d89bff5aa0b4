"""The pages that the projector shows."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from clubs.access import visitor_of
from support.tokens import hold_token
from tournaments.events.access.tournaments import desk_tournament, runs_desk
from tournaments.events.letterhead import event_letterhead
from tournaments.hall.access import projected_tournament
from tournaments.hall.selectors.hall import seating_stamp
from tournaments.hall.selectors.prize_giving import is_final, prize_giving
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
    tournament = _on_screen(request, tournament_id)
    slides = slides_of(tournament)
    context = _screen_context(tournament, slides=slides, stamp=seating_stamp(slides.posted))
    return render(request, "hall/projector.html", context)


@login_not_required
@never_cache
def prizes(request: HttpRequest, tournament_id: int) -> HttpResponse:
    """The desk may reveal hidden standings here, before any phone can spoil the surprise."""
    tournament = _on_screen(request, tournament_id)
    at_desk = runs_desk(visitor_of(request), tournament)
    is_withheld = tournament.hide_standings and not (
        at_desk and request.GET.get("hidden") == "show"
    )
    context = _screen_context(
        tournament,
        at_desk=at_desk,
        is_withheld=is_withheld,
        is_final=is_final(tournament),
        honours=[] if is_withheld else prize_giving(tournament),
    )
    return render(request, "hall/prize_giving.html", context)


def _on_screen(request: HttpRequest, tournament_id: int) -> Tournament:
    tournament = projected_tournament(visitor_of(request), tournament_id)
    tournament.in_public = True  # anyone in the hall can read and photograph the rankings
    return tournament


def _screen_context(tournament: Tournament, **more: Any) -> dict[str, Any]:
    letterhead = event_letterhead(tournament)
    # Messages are meant for the desk in the window next to this one, and stay waiting for it.
    return {"tournament": tournament, "letterhead": letterhead, "messages": [], **more}


@require_POST
def link_renew(request: HttpRequest, tournament_id: int) -> HttpResponse:
    projector_link_renew(tournament=desk_tournament(visitor_of(request), tournament_id))
    messages.success(request, _("The old link no longer works."))
    return redirect("prints", tournament_id)
