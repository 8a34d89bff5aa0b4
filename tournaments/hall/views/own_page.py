"""Each entrant's own page: where to sit, their lists and their rank."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from clubs.access import visitor_of
from support import network
from support.tokens import hold_token
from tournaments.events.access.tournaments import desk_entrant, runs_desk
from tournaments.hall.access import own_entrant
from tournaments.hall.selectors.hall import own_path
from tournaments.hall.selectors.own_day import own_day
from tournaments.hall.services import entrant_link_renew
from tournaments.models import Entrant


@login_not_required
def entrant_link(request: HttpRequest, token: str) -> HttpResponse:
    entrant = get_object_or_404(Entrant, token=token)
    hold_token(request.session, entrant.token)
    return redirect("own-page", entrant.pk)


@login_not_required
@never_cache
def own_page(request: HttpRequest, entrant_id: int) -> HttpResponse:
    visitor = visitor_of(request)
    entrant = own_entrant(visitor, entrant_id)
    at_desk = runs_desk(visitor, entrant.tournament)
    if not at_desk and entrant.token not in visitor.tokens:
        # A member who came by their account: the link opens their lists while standings are hidden.
        hold_token(request.session, entrant.token)
    context = {
        "day": own_day(entrant),
        "entrant": entrant,
        "tournament": entrant.tournament,
        "club": entrant.tournament.club,
        "at_desk": at_desk,
        "link": network.shared_link(own_path(entrant)),
    }
    return render(request, "hall/own_page.html", context)


@login_not_required
@require_POST
def link_renew(request: HttpRequest, entrant_id: int) -> HttpResponse:
    entrant_link_renew(entrant=desk_entrant(visitor_of(request), entrant_id))
    messages.success(request, _("The old link no longer works."))
    return redirect("own-page", entrant_id)
