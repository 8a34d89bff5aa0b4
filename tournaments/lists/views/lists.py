from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page

from clubs.access import visitor_of
from clubs.inquiry import asking
from support import network
from support.forms import posted, refusals_on
from support.models import Restore
from support.tokens import hold_token
from tournaments.lists.access import ListAccess, list_access
from tournaments.lists.forms.lists import PrivateListForm
from tournaments.lists.selectors.gaps import gaps_in
from tournaments.lists.selectors.history import history_of, rulings_of
from tournaments.lists.selectors.outcome import bierlachs_payers, who_pays_whom
from tournaments.lists.selectors.sheets import sheet_of
from tournaments.lists.services.lists import LIST_LIMIT, list_create
from tournaments.lists.views.chart import chart_of
from tournaments.lists.views.list_state import list_state
from tournaments.lists.views.values import pad_labels
from tournaments.models import ScoreList
from tournaments.series import states


@login_not_required
def list_new(request: HttpRequest) -> HttpResponse:
    form = PrivateListForm(posted(request))
    if form.is_valid():
        with refusals_on(form), asking(form) as inquiry:
            LIST_LIMIT.spend(request.META["REMOTE_ADDR"])
            return open_list(request, list_create(inquiry=inquiry, **form.settings))
    context = {"form": form, "title": _("Keep a list"), "submit": _("Start the list")}
    return render(request, "form_page.html", context)


@login_not_required
def list_link(request: HttpRequest, token: str) -> HttpResponse:
    return open_list(request, get_object_or_404(ScoreList, token=token))


def open_list(request: HttpRequest, score_list: ScoreList) -> HttpResponse:
    hold_token(request.session, score_list.token)
    return redirect(score_list)


@login_not_required
def list_page(request: HttpRequest, list_id: int) -> HttpResponse:
    access = list_access(visitor_of(request), list_id=list_id)
    score_list, table = access.score_list, access.score_list.series_table
    context = sheet_context(access) | {
        "compact": not access.at_desk,
        "club": score_list.club,
        "section": "evenings",
        "seats": range(1, score_list.seats + 1),
        **pad_labels(),
    }
    if access.author:
        context["link"] = network.shared_link(score_list.link_path)
        if table and states.allows(table.series, states.Action.OPEN_BY_CODE):
            context["code"] = table.code
    return render(request, "lists/list.html", context)


@login_not_required
@never_cache
@gzip_page
def list_sheet(request: HttpRequest, list_id: int) -> HttpResponse:
    """The parts of the page that change. It holds no secret, so it may be compressed."""
    context = sheet_context(list_access(visitor_of(request), list_id=list_id))
    return render(request, "lists/regions.html", context)


@login_not_required
def list_history(request: HttpRequest, list_id: int) -> HttpResponse:
    access = list_access(visitor_of(request), list_id=list_id)
    sheet = sheet_of(access.score_list)
    context = {
        "sheet": sheet,
        "changes": history_of(sheet),
        "access": access,
        "compact": not access.at_desk,
        "club": access.score_list.club,
    }
    return render(request, "lists/history.html", context)


def sheet_context(access: ListAccess) -> dict[str, Any]:
    sheet, restore = sheet_of(access.score_list), Restore.latest()
    return {
        "access": access,
        "sheet": sheet,
        "score_list": access.score_list,
        "table": sheet.table,
        "state": list_state(sheet, access, restore),
        "gaps": gaps_in([access.score_list], restore),
        "chart": chart_of(sheet) if sheet.game.has_chart else None,
        "rulings": rulings_of(sheet),
        "payments": who_pays_whom(sheet),
        "payers": bierlachs_payers(sheet),
    }
