from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import may_allow_phones, visitor_of
from clubs.models import Role
from support import network
from support.forms import posted, refusals_on
from support.models import Restore
from support.stale_forms import editing
from tournaments.events.access.tournaments import (
    desk_author,
    desk_tournament,
    runs_desk,
    tournament_for,
)
from tournaments.events.forms.rules import rules_form
from tournaments.events.forms.tournaments import SettingsForm
from tournaments.events.selectors.desk import day_of
from tournaments.events.selectors.loose_ends import games_waiting, possible_gaps, short_lists
from tournaments.events.services import tournaments
from tournaments.lists.selectors.sheets import Sheet
from tournaments.lists.services.giving_back import gaps_settle
from tournaments.models import Series, Tournament


def desk_context(tournament: Tournament, tab: str, **more: Any) -> dict[str, Any]:
    """What the frame around every page of a tournament needs."""
    frame = {"tournament": tournament, "club": tournament.club, "section": "evenings", "tab": tab}
    return {**frame, "at_desk": True, **more}


def table_context(sheet: Sheet, page: str, **more: Any) -> dict[str, Any]:
    """What the frame around the desk's pages for one table needs."""
    table = sheet.score_list.table
    frame = {"sheet": sheet, "score_list": sheet.score_list, "table": table, "page": page}
    return desk_context(table.series.tournament, "desk", **frame, **more)


def desk(request: HttpRequest, tournament_id: int) -> HttpResponse:
    visitor = visitor_of(request)
    tournament = tournament_for(visitor, tournament_id, Role.MEMBER)
    if not runs_desk(visitor, tournament):
        return redirect("standings", tournament.pk)
    day, restore = day_of(tournament, _asked_tables(request)), Restore.latest()
    context = desk_context(
        tournament,
        "desk",
        day=day,
        short_lists=short_lists(day),
        games_waiting=games_waiting(day),
        restore=restore,
        gaps=possible_gaps(day, restore),
        organizes=visitor.has_role(tournament.club_id, Role.ORGANIZER),
        phones_allowed=network.phones_allowed(),
        may_allow_phones=visitor.user and may_allow_phones(request),
        outdated_address=network.outdated_printed_address(),
    )
    return render(request, "events/desk.html", context)


def _asked_tables(request: HttpRequest) -> dict[int, int]:
    try:
        return {int(request.GET["series"]): int(request.GET["tables"])}
    except (KeyError, ValueError):
        return {}


def settings(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = tournament_for(visitor_of(request), tournament_id, Role.ORGANIZER)
    form = editing(SettingsForm(posted(request), instance=tournament))
    rules = editing(rules_form(posted(request), tournament))
    if form.is_valid() and rules.is_valid():
        with refusals_on(form, rules):
            said = {**form.cleaned_data, "options": rules.cleaned_data}
            tournaments.tournament_update(tournament=tournament, **said)
            messages.success(request, _("Saved."))
            return redirect(tournament)
    context = desk_context(tournament, "settings", form=form, rules_form=rules)
    context["in_play"] = tournament.series.filter(state=Series.State.RUNNING).exists()
    return render(request, "events/settings.html", context)


@require_POST
def gaps_checked(request: HttpRequest, tournament_id: int) -> HttpResponse:
    visitor = visitor_of(request)
    tournament = desk_tournament(visitor, tournament_id)
    gaps = possible_gaps(day_of(tournament), Restore.latest())
    if author := desk_author(visitor, tournament):
        gaps_settle(score_lists=[gap.score_list for gap in gaps], author=author)
    return redirect(tournament)


@require_POST
def finish(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = desk_tournament(visitor_of(request), tournament_id)
    tournaments.tournament_finish(tournament=tournament)
    return redirect("standings", tournament.pk)


@require_POST
def reopen(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = desk_tournament(visitor_of(request), tournament_id)
    tournaments.tournament_reopen(tournament=tournament)
    return redirect(tournament)


@require_POST
def delete(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = tournament_for(visitor_of(request), tournament_id, Role.ORGANIZER)
    tournaments.tournament_delete(tournament=tournament)
    return redirect("club", tournament.club_id)
