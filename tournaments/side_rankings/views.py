from collections import defaultdict

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from clubs.access import visitor_of
from clubs.inquiry import asking
from skatcore.errors import RuleError
from support.forms import posted, refusals_on
from support.refusals import message_of
from support.stale_forms import editing
from tournaments.events.access.tournaments import desk_tournament, runs_desk
from tournaments.events.views.desk import desk_context
from tournaments.models import Team
from tournaments.side_rankings.access import desk_ranking, desk_team, visible_ranking
from tournaments.side_rankings.forms import (
    GuestsForm,
    MakeTeamsForm,
    NewSideRankingForm,
    SideRankingForm,
    TeamForm,
)
from tournaments.side_rankings.selectors.side_rankings import (
    detail_needed,
    guests_of,
    side_rows,
    unplaceable,
)
from tournaments.side_rankings.selectors.teams import overfull_teams
from tournaments.side_rankings.services import side_rankings
from tournaments.side_rankings.services.lots import lots_draw
from tournaments.side_rankings.services.teams import teams_make
from tournaments.standings.selectors.ranking import OVERALL
from tournaments.standings.selectors.standings import fresh_standings, stored_standings

GUESTS_PER_PAGE = 100


@require_POST
def lots(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = desk_tournament(visitor_of(request), tournament_id)
    scope = request.POST.get("series") or OVERALL
    lots_draw(tournament=tournament, scope=scope)
    messages.success(request, _("The lot is drawn."))
    if "prizes" in request.POST:
        return redirect("prizes", tournament.pk)
    query = {} if scope == OVERALL else {"series": scope}
    return redirect(reverse("standings", args=[tournament.pk], query=query))


def ranking_new(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = desk_tournament(visitor_of(request), tournament_id)
    form = NewSideRankingForm(posted(request), tournament)
    if form.is_valid():
        with refusals_on(form):
            made = side_rankings.side_ranking_create(tournament=tournament, **form.cleaned_data)
            return redirect(made)
    context = desk_context(
        tournament,
        "standings",
        form=form,
        title=_("Add a side ranking"),
        intro=_("It counts all results of this tournament, also those already entered."),
        back=reverse("standings", args=[tournament.pk]),
    )
    return render(request, "form_page.html", context)


@login_not_required
def ranking(request: HttpRequest, ranking_id: int) -> HttpResponse:
    visitor = visitor_of(request)
    ranking = visible_ranking(visitor, ranking_id)
    tournament = ranking.tournament
    at_desk = runs_desk(visitor, tournament)
    overall = (fresh_standings if at_desk else stored_standings)(tournament)
    context = desk_context(
        tournament,
        "standings",
        at_desk=at_desk,
        ranking=ranking,
        rows=side_rows(ranking, overall),
        has_results=overall.has_results,
    )
    if at_desk and ranking.has_teams:
        form = context["form"] = TeamForm(posted(request), Team(ranking=ranking))
        context["overfull"] = overfull_teams(ranking)
        if form.is_valid():
            with refusals_on(form), asking(form) as inquiry:
                team = side_rankings.team_create(ranking=ranking, **form.settings(inquiry))
                messages.success(request, _("Added: %(team)s.") % {"team": team})
                return redirect(ranking)
    elif at_desk:
        context["unplaceable"] = unplaceable(ranking, (row.entrant for row in overall.rows))
    return render(request, "side_rankings/ranking.html", context)


def ranking_settings(request: HttpRequest, ranking_id: int) -> HttpResponse:
    ranking = desk_ranking(visitor_of(request), ranking_id)
    form = editing(SideRankingForm(posted(request), ranking))
    if form.is_valid():
        with refusals_on(form):
            side_rankings.side_ranking_update(ranking=ranking, **form.cleaned_data)
            return redirect(ranking)
    context = desk_context(
        ranking.tournament,
        "standings",
        form=form,
        title=str(ranking),
        back=ranking.get_absolute_url(),
        removal=reverse("side-ranking-delete", args=[ranking.pk]),
    )
    return render(request, "side_rankings/removable.html", context)


@require_POST
def ranking_delete(request: HttpRequest, ranking_id: int) -> HttpResponse:
    ranking = desk_ranking(visitor_of(request), ranking_id)
    side_rankings.side_ranking_delete(ranking=ranking)
    return redirect("standings", ranking.tournament_id)


def ranking_guests(request: HttpRequest, ranking_id: int) -> HttpResponse:
    ranking = desk_ranking(visitor_of(request), ranking_id)
    if ranking.has_teams:
        raise Http404
    page = Paginator(guests_of(ranking.tournament), GUESTS_PER_PAGE).get_page(
        request.GET.get("page")
    )
    detail = detail_needed(ranking)
    form = editing(GuestsForm(posted(request), page, detail))
    if form.is_valid():
        for name in form.changed:
            details = {detail: form.cleaned_data[name]}
            try:
                side_rankings.guest_describe(entrant=form.guests[name], **details)
            except RuleError as error:
                form.add_error(name, message_of(error))
        if not form.errors:
            following = f"?page={page.number + 1}"
            return redirect(request.path + following if page.has_next() else ranking)
    context = desk_context(
        ranking.tournament,
        "standings",
        form=form,
        page=page,
        query=QueryDict(),
        title=_("Guests’ dates of birth") if ranking.goes_by_age else _("Guests’ salutations"),
        intro=_("A member's details are kept under Members."),
        back=ranking.get_absolute_url(),
    )
    return render(request, "side_rankings/guests.html", context)


def ranking_make_teams(request: HttpRequest, ranking_id: int) -> HttpResponse:
    ranking = desk_ranking(visitor_of(request), ranking_id)
    if not ranking.has_teams:
        raise Http404
    form = editing(MakeTeamsForm(posted(request), ranking))
    if form.is_valid():
        with refusals_on(form):
            made = teams_make(ranking=ranking, **form.cleaned_data)
            count = len(made.teams)
            said = ngettext("%(count)s team was made.", "%(count)s teams were made.", count)
            (messages.success if count else messages.warning)(request, said % {"count": count})
            if not count and not made.left_out:
                hint = _("Give the entrants their club under “Entrants”, or add teams by hand.")
                messages.warning(request, hint)
            by_reason = defaultdict(list)
            for name, reason in made.left_out:
                by_reason[reason].append(name)
            for reason, names in by_reason.items():
                words = _("No team for %(names)s: %(reason)s")
                listed = Truncator(", ".join(names)).chars(200)
                messages.warning(request, words % {"names": listed, "reason": reason})
            return redirect(ranking)
    context = desk_context(
        ranking.tournament,
        "standings",
        form=form,
        title=_("Make teams from the entrants"),
        intro=_("Teams that are there already stay as they are."),
        submit=_("Make teams"),
        back=ranking.get_absolute_url(),
    )
    return render(request, "form_page.html", context)


def team(request: HttpRequest, team_id: int) -> HttpResponse:
    team = desk_team(visitor_of(request), team_id)
    title, form = str(team), editing(TeamForm(posted(request), team))
    if form.is_valid():
        with refusals_on(form), asking(form) as inquiry:
            side_rankings.team_update(team=team, **form.settings(inquiry))
            return redirect(team.ranking)
    context = desk_context(
        team.ranking.tournament,
        "standings",
        form=form,
        title=title,
        back=team.ranking.get_absolute_url(),
        removal=reverse("team-delete", args=[team.pk]),
        intro=_("The points of everyone named here count, also from series already played."),
    )
    return render(request, "side_rankings/team.html", context)


@require_POST
def team_delete(request: HttpRequest, team_id: int) -> HttpResponse:
    team = desk_team(visitor_of(request), team_id)
    side_rankings.team_delete(team=team)
    return redirect(team.ranking)
