from django.db import transaction
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from clubs.access import visitor_of
from support.forms import posted, refusals_on
from support.stale_forms import editing
from tournaments.divisions import services
from tournaments.divisions.access import desk_division
from tournaments.divisions.forms import DivisionForm, JoinersForm, NewDivisionForm
from tournaments.events.access.tournaments import desk_tournament
from tournaments.events.views.desk import desk_context


def divisions(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = desk_tournament(visitor_of(request), tournament_id)
    form = NewDivisionForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            services.division_create(tournament=tournament, **form.cleaned_data)
            return redirect(request.path)
    context = desk_context(
        tournament,
        "entrants",
        form=form,
        divisions=tournament.divisions.annotate(size=Count("entrants")).order_by("order", "pk"),
        in_none=tournament.entrants.filter(division=None).count(),
    )
    return render(request, "divisions/divisions.html", context)


def division(request: HttpRequest, division_id: int) -> HttpResponse:
    division = desk_division(visitor_of(request), division_id)
    back = reverse("divisions", args=[division.tournament_id])
    initial = {name: getattr(division, name) for name in DivisionForm.base_fields}
    form = editing(DivisionForm(posted(request), initial=initial))
    joiners = JoinersForm(posted(request), division.tournament)
    if form.is_valid() and joiners.is_valid():
        with refusals_on(form, joiners), transaction.atomic():
            services.division_update(division=division, **form.cleaned_data)
            services.division_join(division=division, **joiners.cleaned_data)
            return redirect(back)
    context = desk_context(
        division.tournament, "entrants", form=form, joiners=joiners, division=division, back=back
    )
    return render(request, "divisions/division.html", context | {"title": initial["name"]})


@require_POST
def division_delete(request: HttpRequest, division_id: int) -> HttpResponse:
    division = desk_division(visitor_of(request), division_id)
    services.division_delete(division=division)
    return redirect("divisions", division.tournament_id)
