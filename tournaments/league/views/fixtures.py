"""What a league's leader needs beside the table: fixtures, links, deductions and the players."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import visitor_of
from clubs.models import Role
from support import network
from support.forms import posted, refusals_on
from tournaments.league.access import (
    league_for,
    match_for,
    organized_deduction,
    readable_league,
    readable_players,
)
from tournaments.league.forms.leagues import DeductionForm, FixturesForm
from tournaments.league.selectors.fixtures import has_begun, plan_of
from tournaments.league.services import fixtures as services
from tournaments.league.services.deductions import deduction_create, deduction_withdraw
from tournaments.league.views.leagues import league_context
from tournaments.models import Deduction


@login_not_required
def fixtures(request: HttpRequest, league_id: int) -> HttpResponse:
    league = readable_league(visitor_of(request), league_id)
    feed = network.best_link(reverse("fixtures-ics", args=[league.pk]))
    context = league_context(league, plan=plan_of(league), feed=feed, has_begun=has_begun(league))
    return render(request, "league/fixtures.html", context)


def fixtures_new(request: HttpRequest, league_id: int) -> HttpResponse:
    league = league_for(visitor_of(request), league_id, Role.ORGANIZER)
    form = FixturesForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            services.fixtures_draw(league=league, **form.cleaned_data)
            return redirect("fixtures", league.pk)
    title, back = _("Draw up the fixtures"), league.get_absolute_url()
    context = league_context(league, form=form, title=title, submit=title, back=back)
    return render(request, "form_page.html", context)


@require_POST
def fixtures_delete(request: HttpRequest, league_id: int) -> HttpResponse:
    league = league_for(visitor_of(request), league_id, Role.ORGANIZER)
    services.fixtures_delete(league=league)
    return redirect(league)


def host_links(request: HttpRequest, league_id: int) -> HttpResponse:
    league = league_for(visitor_of(request), league_id, Role.ORGANIZER)
    links = [
        (match, match.host_path and network.best_link(match.host_path))
        for match in plan_of(league).matches
        if not match.tournament_id
    ]
    context = league_context(league, links=links, is_reachable=network.has_public_address())
    return render(request, "league/host_links.html", context)


@require_POST
def host_link_renew(request: HttpRequest, match_id: int) -> HttpResponse:
    match = match_for(visitor_of(request), match_id, Role.ORGANIZER)
    services.host_link_renew(match=match)
    return redirect(f"{reverse('host-links', args=[match.league_id])}#match-{match.pk}")


def deductions(request: HttpRequest, league_id: int) -> HttpResponse:
    league = league_for(visitor_of(request), league_id, Role.ORGANIZER)
    form = DeductionForm(posted(request), league)
    if form.is_valid():
        with refusals_on(form):
            deduction_create(league=league, **{k: v for k, v in form.cleaned_data.items() if v})
            return redirect(league)
    made = Deduction.objects.filter(team__league=league).select_related("team")
    context = league_context(
        league, form=form, deductions=made, title=_("Deductions"), back=league.get_absolute_url()
    )
    return render(request, "league/deductions.html", context)


@require_POST
def deduction_delete(request: HttpRequest, deduction_id: int) -> HttpResponse:
    deduction = organized_deduction(visitor_of(request), deduction_id)
    deduction_withdraw(deduction=deduction)
    return redirect("deductions", deduction.team.league_id)


@login_not_required
def players(request: HttpRequest, league_id: int) -> HttpResponse:
    league, rows = readable_players(visitor_of(request), league_id)
    return render(request, "league/players.html", league_context(league, rows=rows))
