"""A club's leagues, with their tables and teams."""

from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import club_for, visitor_of
from clubs.models import Club, Role
from support import network
from support.forms import posted, refusals_on
from support.stale_forms import editing
from tournaments.league.access import league_for, organized_team, readable_league
from tournaments.league.forms import LeagueForm, LeagueTeamForm, NewLeagueForm
from tournaments.league.selectors.results import table_of
from tournaments.league.services import leagues as services
from tournaments.models import League


def club_context(club: Club, **more: Any) -> dict[str, Any]:
    return {"club": club, "section": "season", **more}


def league_context(league: League, **more: Any) -> dict[str, Any]:
    return club_context(league.club, league=league, **more)


def leagues(request: HttpRequest, club_id: int) -> HttpResponse:
    club = club_for(visitor_of(request), club_id, Role.MEMBER)
    return render(request, "league/leagues.html", club_context(club, leagues=club.leagues.all()))


def league_new(request: HttpRequest, club_id: int) -> HttpResponse:
    club = club_for(visitor_of(request), club_id, Role.ORGANIZER)
    form = NewLeagueForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            return redirect(services.league_create(club=club, **form.cleaned_data))
    back = reverse("leagues", args=[club.pk])
    context = club_context(club, form=form, title=_("New league"), back=back)
    return render(request, "form_page.html", context)


@login_not_required
def league(request: HttpRequest, league_id: int) -> HttpResponse:
    league = readable_league(visitor_of(request), league_id)
    link = network.best_link(request.path)
    context = league_context(league, table=table_of(league), public_link=link)
    return render(request, "league/league.html", context)


def league_settings(request: HttpRequest, league_id: int) -> HttpResponse:
    league = league_for(visitor_of(request), league_id, Role.ORGANIZER)
    form = editing(LeagueForm(posted(request), instance=league))
    if form.is_valid():
        services.league_update(league=league, **form.cleaned_data)
        return redirect(league)
    context = league_context(league, form=form, title=_("Settings"), back=league.get_absolute_url())
    return render(request, "league/settings.html", context)


@require_POST
def league_delete(request: HttpRequest, league_id: int) -> HttpResponse:
    league = league_for(visitor_of(request), league_id, Role.ORGANIZER)
    services.league_delete(league=league)
    return redirect("leagues", league.club_id)


def teams(request: HttpRequest, league_id: int) -> HttpResponse:
    league = league_for(visitor_of(request), league_id, Role.ORGANIZER)
    form = LeagueTeamForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            services.league_team_create(league=league, **form.cleaned_data)
            return redirect(request.path)
    return render(request, "league/teams.html", league_context(league, form=form))


def team(request: HttpRequest, league_team_id: int) -> HttpResponse:
    team = organized_team(visitor_of(request), league_team_id)
    form = editing(
        LeagueTeamForm(posted(request), initial={"name": team.name, "is_own": team.is_own})
    )
    back = reverse("league-teams", args=[team.league_id])
    if form.is_valid():
        with refusals_on(form):
            services.league_team_update(team=team, **form.cleaned_data)
            return redirect(back)
    context = league_context(team.league, team=team, form=form, title=team.name, back=back)
    return render(request, "league/team.html", context)


@require_POST
def team_delete(request: HttpRequest, league_team_id: int) -> HttpResponse:
    team = organized_team(visitor_of(request), league_team_id)
    services.league_team_delete(team=team)
    return redirect("league-teams", team.league_id)
