"""The result of a match elsewhere: the host's page, and the leader's."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from clubs.access import visitor_of
from clubs.inquiry import asking
from clubs.models import Role
from support.forms import posted, refusals_on
from support.stale_forms import editing
from tournaments.league.access import hosted_match, match_elsewhere, match_for, organized_sheet
from tournaments.league.forms.sheets import ReportFileForm, ReturnForm, SheetForm
from tournaments.league.report_file import read_report
from tournaments.league.selectors.sheets import counting_sheet, history_of, teams_on, waiting_sheet
from tournaments.league.services import sheets as services
from tournaments.league.views.leagues import league_context
from tournaments.models import Match, MatchSheet


@login_not_required
@never_cache
def host(request: HttpRequest, token: str) -> HttpResponse:
    match = hosted_match(token)
    latest = waiting_sheet(match) or match.sheets.first()
    shown = _sheet_forms(request, match, latest)
    if (form := shown["form"]).is_valid():
        with refusals_on(form):
            services.sheet_send(match=match, players=form.players, note=form.cleaned_data["note"])
            return redirect(request.path)
    return render(request, "league/host.html", shown | {"match": match, "latest": latest})


def sheet_new(request: HttpRequest, match_id: int) -> HttpResponse:
    visitor = visitor_of(request)
    match = match_elsewhere(visitor, match_id)
    shown = _sheet_forms(request, match, counting_sheet(match))
    if (form := shown["form"]).is_valid():
        with refusals_on(form), asking(form) as inquiry:
            said = {"players": form.players, "note": form.cleaned_data["note"]}
            services.sheet_enter(match=match, user=visitor.user, inquiry=inquiry, **said)
            return redirect(match)
    return render(
        request, "league/sheet_new.html", league_context(match.league, match=match, **shown)
    )


def sheet(request: HttpRequest, sheet_id: int) -> HttpResponse:
    """Named by its id, so that what is accepted is what was looked at."""
    visitor = visitor_of(request)
    sheet = organized_sheet(visitor, sheet_id)
    match, is_returned = sheet.match, "answer" in request.POST
    accept = forms.Form(None if is_returned else posted(request))
    back = ReturnForm(request.POST if is_returned else None)
    if accept.is_valid():
        with refusals_on(accept), asking(accept) as inquiry:
            services.sheet_accept(sheet=sheet, user=visitor.user, inquiry=inquiry)
            return redirect(match.league)
    if back.is_valid():
        with refusals_on(accept):
            services.sheet_return(sheet=sheet, user=visitor.user, **back.cleaned_data)
            messages.info(request, _("The host reads your answer under his link. No mail is sent."))
            return redirect(match.league)
    version = next(each for each in history_of(match) if each.sheet == sheet)
    context = league_context(match.league, match=match, version=version, accept=accept, form=back)
    return render(request, "league/sheet.html", context | {"waiting": waiting_sheet(match)})


def history(request: HttpRequest, match_id: int) -> HttpResponse:
    match = match_for(visitor_of(request), match_id, Role.ORGANIZER)
    context = league_context(match.league, match=match, versions=history_of(match))
    return render(request, "league/history.html", context)


def _sheet_forms(request: HttpRequest, match: Match, stored: MatchSheet | None) -> dict[str, Any]:
    """A file only fills in the form, so that someone looks at it before it is sent."""
    players = {each.team: each.players for each in teams_on(stored)} if stored else {}
    if "upload" not in request.POST:
        form = editing(SheetForm(posted(request), match, players))
        return {"form": form, "upload": ReportFileForm()}
    form, upload, read = SheetForm(None, match, players), ReportFileForm({}, request.FILES), None
    if upload.is_valid():
        with refusals_on(upload):
            read = read_report(upload.cleaned_data["file"].read(), form.teams)
            form = SheetForm(None, match, read.players)
    return {"form": form, "upload": upload, "read": read}
