"""The desk's pages for one table: rulings, and changes of players."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import visitor_of
from clubs.inquiry import asking
from support.forms import posted, refusals_on
from tournaments.events.views.desk import table_context
from tournaments.lists.access import desk_list
from tournaments.lists.forms.referee import ReasonForm, RulingForm, SeatsForm
from tournaments.lists.selectors.history import rulings_of
from tournaments.lists.selectors.sheets import sheet_of
from tournaments.lists.services.closing import list_reopen
from tournaments.lists.services.rulings import ruling_add, ruling_withdraw
from tournaments.lists.services.tables import link_revoke, referee_call
from tournaments.series.services.seat_changes import seats_change


def referee(request: HttpRequest, list_id: int) -> HttpResponse:
    table, author = desk_list(visitor_of(request), list_id)
    sheet = sheet_of(table.score_list)
    form = RulingForm(posted(request), sheet)
    if form.is_valid():
        with refusals_on(form):
            ruling_add(score_list=table.score_list, author=author, **form.cleaned_data)
            referee_call(table=table, author=author, called=False)
            return redirect(request.path)
    context = table_context(sheet, "referee", form=form, rulings=rulings_of(sheet))
    return render(request, "lists/table/referee.html", context)


def players(request: HttpRequest, list_id: int) -> HttpResponse:
    table, author = desk_list(visitor_of(request), list_id)
    sheet = sheet_of(table.score_list)
    form = SeatsForm(posted(request), sheet, request.GET)
    if form.is_valid():
        before = ", ".join(f"{who.shown_name} {who.ranked_total}" for who in sheet.occupants)
        with refusals_on(form), asking(form) as inquiry:
            seats_change(
                score_list=table.score_list, author=author, inquiry=inquiry, **form.cleaned_data
            )
            table.score_list.refresh_from_db()
            saved = _("Saved. The list ends with game %(number)s.")
            messages.success(request, saved % {"number": table.score_list.games})
            if not form.cleaned_data.get("remove_totals"):
                return redirect(request.path)
            again = _("Now enter the totals again. They were: %(totals)s.")
            messages.warning(request, again % {"totals": before})
            return redirect("list-totals", list_id)
    context = table_context(sheet, "players", form=form)
    return render(request, "lists/table/players.html", context)


@require_POST
def ruling_delete(request: HttpRequest, list_id: int, number: int) -> HttpResponse:
    table, author = desk_list(visitor_of(request), list_id)
    ruling_withdraw(
        score_list=table.score_list, number=number, author=author, reason=_reason(request)
    )
    return redirect("list-referee", list_id)


@require_POST
def reopen(request: HttpRequest, list_id: int) -> HttpResponse:
    table, author = desk_list(visitor_of(request), list_id)
    list_reopen(score_list=table.score_list, author=author, reason=_reason(request))
    return redirect(table.score_list)


@require_POST
def revoke(request: HttpRequest, list_id: int) -> HttpResponse:
    table, author = desk_list(visitor_of(request), list_id)
    link_revoke(score_list=table.score_list, author=author)
    messages.success(request, _("The old link and code no longer work. The new ones are below."))
    return redirect(table.score_list)


def _reason(request: HttpRequest) -> str:
    form = ReasonForm(request.POST)
    return form.cleaned_data["reason"] if form.is_valid() else ""
