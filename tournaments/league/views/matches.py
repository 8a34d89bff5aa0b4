"""One match of a league: its report, line-ups and totals."""

from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import visitor_of
from clubs.inquiry import asking
from clubs.models import Role
from support.forms import posted, refusals_on
from support.stale_forms import editing
from tournaments.events.access.tournaments import runs_desk
from tournaments.events.views.desk import desk_context
from tournaments.league.access import (
    desk_match,
    league_for,
    match_elsewhere,
    match_for,
    readable_match,
)
from tournaments.league.forms.matches import (
    HostedMatchForm,
    MatchForm,
    MatchTotalsForm,
    NewMatchForm,
    line_up_forms,
)
from tournaments.league.selectors.match_report import report_of
from tournaments.league.selectors.results import next_match_defaults, results_of
from tournaments.league.selectors.sheets import counting_lines, has_reported_results
from tournaments.league.services import leagues as services
from tournaments.league.services.match_players import line_ups_set
from tournaments.league.services.sheets import match_totals_set
from tournaments.league.views.leagues import league_context
from tournaments.models import Match


def _context(match: Match, **more: Any) -> dict[str, Any]:
    return league_context(match.league, match=match, back=match.get_absolute_url(), **more)


def match_new(request: HttpRequest, league_id: int) -> HttpResponse:
    league = league_for(visitor_of(request), league_id, Role.ORGANIZER)
    form = NewMatchForm(posted(request), league, initial=next_match_defaults(league))
    if form.is_valid():
        with refusals_on(form):
            match = services.match_create(league=league, **form.cleaned_data)
            return redirect("line-ups" if match.tournament else "match-totals", match.pk)
    back = league.get_absolute_url()
    context = league_context(league, form=form, title=_("New match"), back=back)
    return render(request, "form_page.html", context)


@login_not_required
def match(request: HttpRequest, match_id: int) -> HttpResponse:
    visitor = visitor_of(request)
    match = readable_match(visitor, match_id)
    context = _context(
        match,
        report=report_of(match),
        at_desk=match.tournament and runs_desk(visitor, match.tournament),
        sees_league=match.league.is_public or match.league.club_id in visitor.roles,
    )
    return render(request, "league/match.html", context)


def match_settings(request: HttpRequest, match_id: int) -> HttpResponse:
    match = match_for(visitor_of(request), match_id, Role.ORGANIZER)
    plain = MatchForm(posted(request), initial={"day": match.day, "date": match.date})
    form = editing(HostedMatchForm(posted(request), match) if match.league.is_led else plain)
    title = str(match)
    if form.is_valid():
        with refusals_on(form), transaction.atomic():
            is_for_all = form.cleaned_data.pop("whole_day", False)
            services.match_update(match=match, **form.cleaned_data)
            if is_for_all:
                services.match_day_move(match=match)
            return redirect("fixtures", match.league_id) if match.league.is_led else redirect(match)
    has_results = has_reported_results(match) or bool(results_of([match])[0].decided)
    context = _context(match, form=form, title=title, has_results=has_results)
    return render(request, "league/match_settings.html", context)


@require_POST
def match_delete(request: HttpRequest, match_id: int) -> HttpResponse:
    match = match_for(visitor_of(request), match_id, Role.ORGANIZER)
    services.match_delete(match=match)
    return redirect(match.league)


@require_POST
def play_here(request: HttpRequest, match_id: int) -> HttpResponse:
    match = match_for(visitor_of(request), match_id, Role.ORGANIZER)
    services.match_play_here(match=match)
    return redirect("line-ups", match.pk)


def totals(request: HttpRequest, match_id: int) -> HttpResponse:
    visitor = visitor_of(request)
    match = match_elsewhere(visitor, match_id)
    form = editing(MatchTotalsForm(posted(request), match))
    if form.is_valid():
        match_totals_set(match=match, totals=form.totals, user=visitor.user)
        return redirect(match.league)
    has_players = counting_lines().filter(side__match=match).exists()
    return render(
        request, "league/totals.html", _context(match, form=form, has_players=has_players)
    )


def line_ups(request: HttpRequest, match_id: int) -> HttpResponse:
    match = desk_match(visitor_of(request), match_id)
    if match.tournament is None:
        raise Http404
    forms = [editing(form) for form in line_up_forms(posted(request), match.tournament.pk)]
    if all(form.is_valid() for form in forms):
        with refusals_on(*forms), asking(forms[0]) as inquiry:
            named = {form.team.pk: form.names for form in forms}
            line_ups_set(match=match, line_ups=named, inquiry=inquiry)
            return redirect(match.tournament)
    context = desk_context(match.tournament, "line-ups", forms=forms)
    return render(request, "league/line_ups.html", context)
