"""A season's table and settings."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import club_for, visitor_of
from clubs.models import Role
from support import network
from support.forms import posted, refusals_on
from support.stale_forms import editing
from tournaments.models import Season
from tournaments.seasons.access import season_for, season_to_read
from tournaments.seasons.forms import SeasonForm, SeasonRulesForm, offers_ranking_list
from tournaments.seasons.selectors.seasons import current_season, season_table, suggested_season
from tournaments.seasons.services import seasons as services
from tournaments.seasons.wording import rules_in_words


def season_context(season: Season, tab: str, **more: Any) -> dict[str, Any]:
    """What the frame around every page of a season needs."""
    return {"season": season, "club": season.club, "section": "season", "tab": tab, **more}


def current(request: HttpRequest, club_id: int) -> HttpResponse:
    club = club_for(visitor_of(request), club_id, Role.MEMBER)
    if season := current_season(club):
        return redirect(season)
    return render(request, "seasons/none.html", {"club": club, "section": "season"})


@login_not_required
def table(request: HttpRequest, season_id: int) -> HttpResponse:
    season, public = season_to_read(visitor_of(request), season_id)
    others = season.club.seasons.exclude(pk=season.pk)
    context = season_context(
        season,
        "table",
        table=season_table(season),
        public=public,
        others=others.filter(is_public=True) if public else others,
        public_link=network.best_link(request.path),
    )
    return render(request, "seasons/season.html", context)


def new(request: HttpRequest, club_id: int) -> HttpResponse:
    club = club_for(visitor_of(request), club_id, Role.ORGANIZER)
    suggested = suggested_season(club, ranking_list="ranking-list" in request.GET)
    form = SeasonForm(posted(request), club, suggested)
    offers = offers_ranking_list(club, suggested)
    rules_form = SeasonRulesForm(posted(request), suggested.season_rules, offers_average=offers)
    if form.is_valid() and rules_form.is_valid():
        with refusals_on(form):
            return redirect(
                services.season_create(club=club, rules=rules_form.rules, **form.cleaned_data)
            )
    context = {"club": club, "section": "season", **_forms(form, rules_form, suggested)}
    if suggested.is_ranking_list:
        context |= {"title": _("New ranking list"), "submit": _("Start the ranking list")}
    else:
        context |= {"title": _("New season"), "submit": _("Start the season")}
    return render(request, "seasons/new.html", context)


def settings(request: HttpRequest, season_id: int) -> HttpResponse:
    visitor = visitor_of(request)
    season = season_for(visitor, season_id, Role.ORGANIZER)
    form = editing(SeasonForm(posted(request), season.club, season))
    rules_form = editing(
        SeasonRulesForm(
            None if season.closed_at else posted(request),
            season.season_rules,
            offers_average=offers_ranking_list(season.club, season),
        )
    )
    if form.is_valid() and (season.closed_at or rules_form.is_valid()):
        rules = {} if season.closed_at else {"rules": rules_form.rules}
        with refusals_on(form):
            services.season_update(season=season, **form.cleaned_data, **rules)
            messages.success(request, _("Saved."))
            return redirect(season)
        season.refresh_from_db()
    context = season_context(season, "settings", **_forms(form, rules_form, season))
    return render(request, "seasons/settings.html", context)


def summary(request: HttpRequest) -> HttpResponse:
    """The rules in words, while they are being chosen."""
    form = SeasonRulesForm(request.GET)
    words = rules_in_words(form.rules) if form.is_valid() else ""
    return render(request, "seasons/summary.html", {"rules_form": form, "summary": words})


@require_POST
def close(request: HttpRequest, season_id: int) -> HttpResponse:
    season = season_for(visitor_of(request), season_id, Role.ORGANIZER)
    services.season_close(season=season)
    return redirect(season)


@require_POST
def reopen(request: HttpRequest, season_id: int) -> HttpResponse:
    season = season_for(visitor_of(request), season_id, Role.ORGANIZER)
    services.season_reopen(season=season)
    return redirect(season)


@require_POST
def delete(request: HttpRequest, season_id: int) -> HttpResponse:
    season = season_for(visitor_of(request), season_id, Role.ORGANIZER)
    services.season_delete(season=season)
    return redirect("seasons", season.club_id)


def _forms(form: SeasonForm, rules_form: SeasonRulesForm, season: Season) -> dict[str, Any]:
    rules = rules_form.rules if rules_form.is_valid() else season.season_rules
    return {"form": form, "rules_form": rules_form, "summary": rules_in_words(rules)}
