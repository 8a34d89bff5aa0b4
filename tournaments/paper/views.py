"""Typing a paper list in at the desk."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import visitor_of
from skatcore.errors import IllegalError
from skatcore.skat import paper
from support.forms import posted, refusals_on
from support.refusals import message_of
from tournaments.events.access.tournaments import desk_series
from tournaments.events.selectors.desk import SeriesOverview
from tournaments.events.views.desk import desk_context, table_context
from tournaments.lists.access import desk_list
from tournaments.lists.selectors.sheets import Sheet, sheet_of
from tournaments.lists.services.author import Author
from tournaments.models import Table
from tournaments.paper.forms.paper import COLUMN_LABELS, GridForm, TotalsForm
from tournaments.paper.forms.partner_totals import PartnerTotalsForm
from tournaments.paper.services import hands_copy, partner_totals_enter, totals_enter, totals_remove
from tournaments.series.states import is_writable


def paper_lists(request: HttpRequest, series_id: int) -> HttpResponse:
    """A table's number and Enter opens its totals; saving those comes back here."""
    series = desk_series(visitor_of(request), series_id)
    overview, typed = SeriesOverview(series), request.GET.get("table", "").strip()
    for table in overview.tables:
        if str(table.number) == typed.lstrip("0"):
            return redirect("list-totals", table.score_list_id)
    context = desk_context(series.tournament, "desk", series=series, overview=overview, typed=typed)
    return render(request, "paper/lists.html", context)


def totals(request: HttpRequest, list_id: int) -> HttpResponse:
    table, author = desk_list(visitor_of(request), list_id)
    sheet = sheet_of(table.score_list)
    return TOTALS_PAGES[sheet.game.sheet](request, sheet, author)


def _skat_totals(request: HttpRequest, sheet: Sheet, author: Author) -> HttpResponse:
    form, score_list = TotalsForm(posted(request), sheet), sheet.score_list
    if form.is_valid():
        with refusals_on(form):
            said = {key: form.cleaned_data[key] for key in ("passed", "note", "replaces", "after")}
            totals_enter(score_list=score_list, seats=form.seats, author=author, **said)
            return _on_to_the_next(request, score_list.table)
    context = table_context(sheet, "totals", form=form, labels=COLUMN_LABELS.values())
    return render(request, "paper/totals.html", context | _checks(form))


def _partner_totals(request: HttpRequest, sheet: Sheet, author: Author) -> HttpResponse:
    form, score_list = PartnerTotalsForm(posted(request), sheet), sheet.score_list
    if form.is_valid():
        with refusals_on(form):
            said: dict[str, Any] = {
                key: form.cleaned_data.get(key) for key in ("note", "replaces", "after")
            }
            partner_totals_enter(score_list=score_list, data=form.said, author=author, **said)
            return _on_to_the_next(request, score_list.table)
    context = table_context(sheet, "totals", form=form)
    return render(request, "paper/partner_totals.html", context)


# By a game's `sheet`.
TOTALS_PAGES = {"skat": _skat_totals, "partners": _partner_totals}


@require_POST
def totals_check(request: HttpRequest, list_id: int) -> HttpResponse:
    table, _author = desk_list(visitor_of(request), list_id)
    sheet = sheet_of(table.score_list)
    if TOTALS_PAGES[sheet.game.sheet] is not _skat_totals:  # only that page checks as one types
        raise Http404
    form = TotalsForm(request.POST, sheet)
    form.is_valid()
    return render(request, "paper/checks.html", _checks(form))


@require_POST
def totals_delete(request: HttpRequest, list_id: int) -> HttpResponse:
    table, author = desk_list(visitor_of(request), list_id)
    reason = request.POST.get("note", "")[:200]
    totals_remove(score_list=table.score_list, author=author, reason=reason)
    return redirect(table.score_list)


def grid(request: HttpRequest, list_id: int) -> HttpResponse:
    table, author = desk_list(visitor_of(request), list_id)
    sheet = sheet_of(table.score_list)
    if not sheet.game.has_grid:
        raise Http404
    form = GridForm(posted(request), sheet)
    if form.is_valid():
        with refusals_on(form):
            reason = form.cleaned_data["reason"]
            hands_copy(
                score_list=table.score_list, lines=form.changes, author=author, reason=reason
            )
            return redirect(table.score_list)
    is_locked = not is_writable(table.score_list, correcting=False)
    context = table_context(sheet, "grid", form=form, is_locked=is_locked)
    return render(request, "paper/grid.html", context)


def _on_to_the_next(request: HttpRequest, table: Table) -> HttpResponse:
    messages.success(request, _("Table %(number)s is saved.") % {"number": table.number})
    if SeriesOverview(table.series).missing:
        return redirect("series-paper", table.series_id)
    return redirect(table.series.tournament)


def _checks(form: TotalsForm) -> dict[str, Any]:
    """What can be said of the figures typed so far."""
    if not form.is_bound:
        return {}
    sheet, rules = form.sheet, form.sheet.score_list.house_rules
    typed = [paper.Column(**seat) for seat in form.seats]
    passed, turns = form.cleaned_data.get("passed"), sheet.turns[: form.cleaned_data.get("after")]
    spans = [who.span for who in sheet.occupants]
    try:
        whole = {index: column for index, column in enumerate(typed) if None not in column[:3]}
        if passed is None or len(whole) < len(typed):
            found, results = list(paper.unreachable(whole, len(turns), rules)), []
        else:
            found = list(paper.mismatches(typed, passed, spans, turns, rules))
            results = list(
                zip(sheet.occupants, paper.tally_columns(typed, spans, turns), strict=True)
            )
    except IllegalError as error:
        found, results = [paper.Mismatch(None, error)], []
    problems = [
        (None if index is None else sheet.occupants[index], message_of(error))
        for index, error in found
    ]
    return {"problems": problems, "results": results}
