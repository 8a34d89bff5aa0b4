"""The pages behind a club's link."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from skatcore.competition.teams import TeamKind
from support.forms import posted, refusals_on
from support.stale_forms import editing
from tournaments.club_entries.forms import PlayerForm, TeamForm
from tournaments.club_entries.selectors import bills_of, own_teams, struck_off, takes_entries
from tournaments.club_entries.services import reporting
from tournaments.models import EnteringClub
from tournaments.money.selectors.fees import money_plan_of


@login_not_required
@never_cache
def overview(request: HttpRequest, token: str) -> HttpResponse:
    club = _club(request, token)
    tournament, form = club.tournament, PlayerForm(posted(request), club)
    if form.is_valid():
        with refusals_on(form):
            report = reporting.player_report(club=club, **form.cleaned_data)
            messages.success(request, _("%(name)s is reported.") % {"name": report})
            return redirect(club.link_path)
    context = {
        "tournament": tournament,
        "entering": club,
        "form": form,
        "is_open": takes_entries(tournament),
        "players": club.players.select_related("entrant__division"),
        "struck_off": struck_off(club),
        "teams": own_teams(club),
        "takes_teams": tournament.side_rankings.filter(kind__in=list(TeamKind)).exists(),
        "bill": bills_of(tournament)[club.pk],
        "currency": money_plan_of(tournament).sign,
        "compact": True,
    }
    return render(request, "club_entries/overview.html", context)


@login_not_required
@never_cache
def player(request: HttpRequest, token: str, reported_id: int) -> HttpResponse:
    club = _club(request, token)
    report = get_object_or_404(club.players, pk=reported_id)
    if "withdraw" in request.POST:
        reporting.player_withdraw(report=report)
        return redirect(club.link_path)
    initial = vars(report) | {"division": report.entrant.division_id}
    form = editing(PlayerForm(posted(request), club, initial=initial))
    if form.is_valid():
        with refusals_on(form):
            reporting.player_change(report=report, **form.cleaned_data)
            return redirect(club.link_path)
    intro = _("For a substitute, type their name and pass number. They take over the teams.")
    return _form_page(request, club, form=form, title=report.name, intro=intro, exists=True)


@login_not_required
@never_cache
def team_new(request: HttpRequest, token: str) -> HttpResponse:
    club = _club(request, token)
    name = f"{club.name} {club.teams.count() + 1}"
    form = TeamForm(posted(request), club, initial={"name": name})
    if form.is_valid():
        with refusals_on(form):
            reporting.team_report(club=club, **form.cleaned_data)
            return redirect(club.link_path)
    return _form_page(request, club, form=form, title=_("Report a team"))


@login_not_required
@never_cache
def team(request: HttpRequest, token: str, reported_team_id: int) -> HttpResponse:
    club = _club(request, token)
    report = get_object_or_404(club.teams, pk=reported_team_id)
    if "withdraw" in request.POST:
        reporting.team_withdraw(report=report)
        return redirect(club.link_path)
    own = next(each for each in own_teams(club) if each.report == report)
    initial = {"name": report.team.name, "players": own.players, "reserves": own.reserves}
    form = editing(TeamForm(posted(request), club, report.team.ranking, initial=initial))
    if form.is_valid():
        with refusals_on(form):
            reporting.team_change(report=report, **form.cleaned_data)
            return redirect(club.link_path)
    return _form_page(request, club, form=form, title=report.team.name, exists=True)


def _club(request: HttpRequest, token: str) -> EnteringClub:
    club = get_object_or_404(EnteringClub.objects.select_related("tournament__club"), token=token)
    if request.method == "POST":
        reporting.CHANGES_LIMIT.spend(club.pk)
    return club


def _form_page(request: HttpRequest, club: EnteringClub, **context: Any) -> HttpResponse:
    context |= {"back": club.link_path, "compact": True}
    return render(request, "club_entries/change.html", context)
