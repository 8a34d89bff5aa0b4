from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import visitor_of
from clubs.models import Role
from support import network
from support.forms import posted, refusals_on
from support.stale_forms import editing
from support.tokens import hold_token
from tournaments.entrants.forms import RegistrationSettingsForm, WalkInForm
from tournaments.entrants.selectors.entrants import free_places
from tournaments.entrants.services.registration import (
    REGISTRATION_LIMIT,
    entrant_register,
    entrant_withdraw,
)
from tournaments.events.access.tournaments import tournament_for
from tournaments.events.services.tournaments import tournament_update
from tournaments.events.views.desk import desk_context
from tournaments.models import Entrant, Tournament


def settings(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = tournament_for(visitor_of(request), tournament_id, Role.ORGANIZER)
    form = editing(RegistrationSettingsForm(posted(request), instance=tournament))
    if form.is_valid():
        tournament_update(tournament=tournament, **form.cleaned_data)
        return redirect(request.path)
    link = network.shared_link(tournament.registration_path)
    context = desk_context(
        tournament, "settings", form=form, link=link, is_public=network.has_public_address()
    )
    return render(request, "entrants/registration_settings.html", context)


@login_not_required
def register(request: HttpRequest, token: str) -> HttpResponse:
    tournament = get_object_or_404(Tournament, registration_token=token)
    form = WalkInForm(posted(request), tournament)
    if form.is_valid():
        with refusals_on(form):
            REGISTRATION_LIMIT.spend(request.META["REMOTE_ADDR"])
            entrant = entrant_register(tournament=tournament, **form.cleaned_data)
            hold_token(request.session, entrant.token)
            return redirect(request.path)
    own = tournament.entrants.filter(token__in=visitor_of(request).tokens)
    context = {
        "tournament": tournament,
        "form": form,
        "free": free_places(tournament),
        "own": own.select_related("person"),
        "compact": True,
    }
    return render(request, "entrants/register.html", context)


@login_not_required
@require_POST
def withdraw(request: HttpRequest, entrant_id: int) -> HttpResponse:
    entrant = get_object_or_404(Entrant, pk=entrant_id, token__in=visitor_of(request).tokens)
    entrant_withdraw(entrant=entrant)
    messages.success(request, _("The registration is withdrawn."))
    return redirect(entrant.tournament.registration_path)
