"""Typing a paper list in at the desk."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import visitor_of
from support.forms import posted, refusals_on
from tournaments.events.access.tournaments import desk_series
from tournaments.events.selectors.overview import SeriesOverview
from tournaments.events.views.desk import desk_context, table_context
from tournaments.lists.access import desk_list
from tournaments.lists.selectors.differences import comparison_of
from tournaments.lists.selectors.sheets import Sheet, sheet_of
from tournaments.lists.services.author import Author
from tournaments.models import Table
from tournaments.paper.forms.checks import checks_of
from tournaments.paper.forms.grid import GridForm
from tournaments.paper.forms.paper import TotalsForm
from tournaments.paper.forms.partner_totals import PartnerTotalsForm
from tournaments.paper.own_lots.views import finished_list
from tournaments.paper.services import (
    DifferenceError,
    IfDifferent,
    hands_copy,
    partner_totals_enter,
    totals_enter,
    totals_remove,
)
from tournaments.series.selectors.own_lots import unlisted_entrants
from tournaments.series.states import needs_a_reason


def paper_lists(request: HttpRequest, series_id: int) -> HttpResponse:
    """A table's number and Enter opens its totals; saving those comes back here."""
    series = desk_series(visitor_of(request), series_id)
    if series.is_seated_by_lists:
        return finished_list(request, series)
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
    form = TotalsForm(posted(request), sheet)

    def enter(**common: Any) -> None:
        totals_enter(seats=form.seats, passed=form.cleaned_data["passed"], author=author, **common)

    return _totals_page(request, form, enter, "paper/totals.html", checks=partial(checks_of, form))


def _partner_totals(request: HttpRequest, sheet: Sheet, author: Author) -> HttpResponse:
    form = PartnerTotalsForm(posted(request), sheet)

    def enter(**common: Any) -> None:
        partner_totals_enter(data=form.said, author=author, **common)

    return _totals_page(request, form, enter, "paper/partner_totals.html")


def _totals_page(
    request: HttpRequest,
    form: TotalsForm | PartnerTotalsForm,
    enter: Callable[..., None],
    template: str,
    **context: Any,
) -> HttpResponse:
    sheet, score_list = form.sheet, form.sheet.score_list
    comparison = comparison_of(sheet) if score_list.is_disputed else None
    if form.is_valid():
        said = {key: form.cleaned_data.get(key) for key in ("note", "replaces", "after")}
        # A choice holds for the games that were shown with it, and for no later ones.
        has_chosen = request.POST.get("paper_counts") == str(score_list.version)
        choice = IfDifferent.COUNT if has_chosen else IfDifferent.ASK
        try:
            with refusals_on(form):
                enter(score_list=score_list, if_different=choice, **said)
                return _on_to_the_next(request, score_list.table)
        except DifferenceError as error:
            comparison = error.comparison
    stored = str(form.initial["replaces"])
    context |= {
        "form": form,
        "comparison": comparison,
        "is_locked": needs_a_reason(score_list),
        "is_overtaken": sheet.paper and request.POST.get("replaces", stored) != stored,
    }
    return render(request, template, table_context(sheet, "totals", **context))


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
    return render(request, "paper/checks.html", {"checks": checks_of(form)})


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
    if form.is_valid() and not form.undecided:
        with refusals_on(form):
            reason = form.cleaned_data["reason"]
            hands_copy(
                score_list=table.score_list, lines=form.changes, author=author, reason=reason
            )
            return redirect(table.score_list)
    is_locked = needs_a_reason(table.score_list)
    context = table_context(sheet, "grid", form=form, is_locked=is_locked)
    return render(request, "paper/grid.html", context)


def _on_to_the_next(request: HttpRequest, table: Table) -> HttpResponse:
    series, saved = table.series, _("Table %(number)s is saved.") % {"number": table.number}
    missing = SeriesOverview(series).missing
    if len(missing) == 1 and series.tournament.is_on_paper and not series.is_seated_by_lists:
        (last,) = missing
        note = _("Only table %(number)s is still missing. Type its results here.")
        messages.success(request, f"{saved} {note % {'number': last.number}}")
        return redirect(f"{reverse('list-totals', args=[last.score_list_id])}?table={last.number}")
    messages.success(request, saved)
    if missing or unlisted_entrants(series):
        return redirect("series-paper", table.series_id)
    return redirect(table.series.tournament)
