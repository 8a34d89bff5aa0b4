"""The buttons of a list that are not hands. The table may press them, and so may the desk."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from clubs.access import visitor_of
from tournaments.lists.access import ListAccess, list_access
from tournaments.lists.services.closing import list_close, list_sign
from tournaments.lists.services.tables import conflict_settle, referee_call
from tournaments.lists.services.waiting_games import waiting_games_take_over


@login_not_required
@require_POST
def sign(request: HttpRequest, list_id: int) -> HttpResponse:
    access = list_access(visitor_of(request), list_id=list_id)
    version = _version(request) or 0
    list_sign(score_list=access.score_list, author=access.writer(), version=version)
    return redirect(access.score_list)


@login_not_required
@require_POST
def close(request: HttpRequest, list_id: int) -> HttpResponse:
    access = list_access(visitor_of(request), list_id=list_id)
    list_close(score_list=access.score_list, author=access.writer())
    return redirect(access.score_list)


@login_not_required
@require_POST
def call_referee(request: HttpRequest, list_id: int) -> HttpResponse:
    access = list_access(visitor_of(request), list_id=list_id)
    author, table = access.writer(), access.score_list.series_table
    if table is None:
        raise Http404
    referee_call(table=table, author=author, called=request.POST.get("called") == "yes")
    return _back(request, access)


@login_not_required
@require_POST
def settle(request: HttpRequest, list_id: int) -> HttpResponse:
    access = list_access(visitor_of(request), list_id=list_id)
    conflict_settle(score_list=access.score_list, author=access.writer(), version=_version(request))
    return _back(request, access)


@require_POST
def take_over(request: HttpRequest, list_id: int) -> HttpResponse:
    access = list_access(visitor_of(request), list_id=list_id)
    count = waiting_games_take_over(
        score_list=access.score_list,
        author=access.desk(),
        events={int(each[:18]) for each in request.POST.getlist("event") if each.isdecimal()},
        version=_version(request),
    )
    done = ngettext("%(count)s game was taken over.", "%(count)s games were taken over.", count)
    messages.success(request, done % {"count": count})
    return _back(request, access)


def _version(request: HttpRequest) -> int | None:
    """Of the list, as the page showed it."""
    read = request.POST.get("version", "")[:9]
    return int(read) if read.isdecimal() else None


def _back(request: HttpRequest, access: ListAccess) -> HttpResponse:
    table = access.score_list.series_table
    from_desk = table and access.at_desk and "desk" in request.POST
    return redirect(table.series.tournament if table and from_desk else access.score_list)
