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
from skatcore.competition.fixtures import FEWEST_TEAMS
from support import network
from support.forms import posted, refusals_on
from support.stale_forms import editing
from tournaments.league.access import league_for, organized_team, readable_league
from tournaments.league.forms.leagues import LeagueForm, LeagueTeamForm, NewLeagueForm, NewTeamsForm
from tournaments.league.selectors.results import table_of
from tournaments.league.services import leagues as services
from tournaments.models import League, MatchSheet


def club_context(club: Club, **more: Any) -> dict[str, Any]:
    return {"club": club, "section": "league", **more}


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
            league = services.league_create(club=club, **form.cleaned_data)
            is_ready = league.is_led and len(form.cleaned_data["teams"]) >= FEWEST_TEAMS
            return redirect("fixtures-new" if is_ready else "league", league.pk)
    back = reverse("leagues", args=[club.pk])
    context = club_context(club, form=form, title=_("New league"), back=back)
    return render(request, "form_page.html", context)


@login_not_required
def league(request: HttpRequest, league_id: int) -> HttpResponse:
    league = readable_league(visitor_of(request), league_id)
    link = network.best_link(request.path)
    waiting = MatchSheet.objects.filter(match__league=league, state=MatchSheet.State.SENT)
    context = league_context(
        league,
        table=table_of(league),
        public_link=link,
        waiting=waiting.select_related("match__host"),
    )
    return render(request, "league/league.html", context)


def league_settings(request: HttpRequest, league_id: int) -> HttpResponse:
    league = league_for(visitor_of(request), league_id, Role.ORGANIZER)
    form = editing(LeagueForm(posted(request), instance=league))
    if form.is_valid():
        with refusals_on(form):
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
    form = NewTeamsForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            services.league_teams_add(league=league, **form.cleaned_data)
            return redirect(request.path)
    return render(request, "league/teams.html", league_context(league, form=form))


def team(request: HttpRequest, league_team_id: int) -> HttpResponse:
    team = organized_team(visitor_of(request), league_team_id)
    form = editing(LeagueTeamForm(posted(request), team))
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
