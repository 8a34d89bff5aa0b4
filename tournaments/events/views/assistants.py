from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from clubs.access import visitor_of
from clubs.models import Role
from support import network
from support.forms import posted, refusals_on
from support.tokens import hold_token
from tournaments.events.access.tournaments import tournament_for
from tournaments.events.forms.tournaments import AssistantForm
from tournaments.events.services.assistants import assistant_add, assistant_revoke
from tournaments.events.views.desk import desk_context
from tournaments.models import Assistant


def assistants(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = tournament_for(visitor_of(request), tournament_id, Role.ORGANIZER)
    form = AssistantForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            assistant_add(tournament=tournament, **form.cleaned_data)
            return redirect(request.path)
    links = [
        (assistant, network.best_link(assistant.link_path), bool(network.shared_address()))
        for assistant in tournament.assistants.filter(revoked_at=None)
    ]
    context = desk_context(tournament, "settings", form=form, links=links)
    return render(request, "events/assistants.html", context)


@require_POST
def revoke(request: HttpRequest, tournament_id: int, assistant_id: int) -> HttpResponse:
    tournament = tournament_for(visitor_of(request), tournament_id, Role.ORGANIZER)
    assistant_revoke(assistant=get_object_or_404(tournament.assistants, pk=assistant_id))
    return redirect("assistants", tournament.pk)


@login_not_required
def assistant_link(request: HttpRequest, token: str) -> HttpResponse:
    assistant = get_object_or_404(Assistant, token=token, revoked_at=None)
    hold_token(request.session, assistant.token)
    return redirect(assistant.tournament)
