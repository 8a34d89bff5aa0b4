from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import BadRequest
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import visitor_of
from clubs.models import Role
from support.forms import posted, refusals_on
from support.stale_forms import editing
from support.text import fold
from tournaments.events.access.tournaments import desk_entrant, desk_tournament, tournament_for
from tournaments.events.views.desk import desk_context
from tournaments.lists.access import list_access
from tournaments.models import Entrant, Tournament
from tournaments.money import services
from tournaments.money.exports.certificates import MOST_PLACES
from tournaments.money.forms import MoneyPlanForm, RateForm, SettleForm, TermsForm
from tournaments.money.selectors.cash import CashRow, CashSheet, cash_sheet
from tournaments.money.selectors.fees import accounts_of, money_plan_of
from tournaments.money.selectors.ties import ties_that_matter

ROWS_PER_PAGE = 200


def cash(request: HttpRequest, tournament_id: int) -> HttpResponse:
    visitor = visitor_of(request)
    tournament = desk_tournament(visitor, tournament_id)
    # An assistant must learn this before money changes hands.
    only_reads = tournament.finished_at and not visitor.has_role(tournament.club_id, Role.ORGANIZER)
    sheet = cash_sheet(tournament)
    rows = _matching(sheet.rows, request.GET.get("q", ""))
    page = Paginator(rows, ROWS_PER_PAGE).get_page(request.GET.get("page"))
    context = {"sheet": sheet, "is_live": _is_live(sheet), "page": page, "query": request.GET}
    return _money_page(request, tournament, "cash", only_reads=only_reads, **context)


def _is_live(sheet: CashSheet) -> bool:
    """Working out a large sheet again after every hand would slow down the tables."""
    return len(sheet.rows) <= ROWS_PER_PAGE or sheet.standings.tournament.finished_at is not None


def _matching(rows: list[CashRow], typed: str) -> list[CashRow]:
    wanted = fold(typed.strip())
    if wanted.isdecimal():
        return [row for row in rows if str(row.entrant.start_number) == wanted]
    return [row for row in rows if wanted in fold(row.entrant.name)]


def prizes(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = desk_tournament(visitor_of(request), tournament_id)
    sheet = cash_sheet(tournament)
    ties = ties_that_matter(sheet)
    context = {"sheet": sheet, "ties_by_table": ties, "most_places": MOST_PLACES}
    return _money_page(request, tournament, "prizes", is_live=_is_live(sheet), **context)


def plan(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = tournament_for(visitor_of(request), tournament_id, Role.ORGANIZER)
    form = editing(MoneyPlanForm(posted(request), money_plan_of(tournament)))
    if form.is_valid():
        with refusals_on(form):
            services.money_plan_update(tournament=tournament, **form.settings)
            return redirect("prizes", tournament.pk)
    return _money_page(request, tournament, "plan", form=form)


def _money_page(
    request: HttpRequest, tournament: Tournament, part: str, **context: object
) -> HttpResponse:
    context = desk_context(tournament, "money", part=part, **context)
    return render(request, f"money/{part}.html", context)


def terms(request: HttpRequest, entrant_id: int) -> HttpResponse:
    entrant = desk_entrant(visitor_of(request), entrant_id)
    current = accounts_of(entrant.tournament)[entrant.pk].terms
    form = editing(TermsForm(posted(request), initial={"terms": current}))
    back = _row_on_the_sheet(request, entrant)
    if form.is_valid():
        services.account_set_terms(entrant=entrant, **form.cleaned_data)
        return redirect(back)
    context = desk_context(entrant.tournament, "money", form=form, title=entrant.name, back=back)
    return render(request, "form_page.html", context)


@require_POST
def settle(request: HttpRequest, entrant_id: int) -> HttpResponse:
    entrant = desk_entrant(visitor_of(request), entrant_id)
    form = SettleForm(request.POST)
    if not form.is_valid():
        raise BadRequest
    if not services.account_settle(entrant=entrant, **form.cleaned_data):
        # At a second cash desk, or in an old tab.
        said = _("%(name)s had already settled. Do not pay or collect again.")
        messages.warning(request, said % {"name": entrant})
        return redirect(reverse("cash", args=[entrant.tournament_id], query=request.GET))
    return redirect(_row_on_the_sheet(request, entrant))


@require_POST
def reopen(request: HttpRequest, entrant_id: int) -> HttpResponse:
    entrant = desk_entrant(visitor_of(request), entrant_id)
    services.account_reopen(entrant=entrant)
    return redirect(_row_on_the_sheet(request, entrant))


def _row_on_the_sheet(request: HttpRequest, entrant: Entrant) -> str:
    """With the search and the page that the desk came from."""
    fragment = f"account-{entrant.pk}"
    return reverse("cash", args=[entrant.tournament_id], query=request.GET, fragment=fragment)


@login_not_required
def list_rate(request: HttpRequest, list_id: int) -> HttpResponse:
    access = list_access(visitor_of(request), list_id=list_id)
    score_list, author = access.score_list, access.writer()
    form = editing(
        RateForm(posted(request), initial={"cents_per_point": score_list.cents_per_point})
    )
    if form.is_valid():
        with refusals_on(form):
            services.list_set_rate(score_list=score_list, author=author, **form.cleaned_data)
            return redirect(f"{score_list.get_absolute_url()}#payments")
    context = {"form": form, "title": _("Settlement"), "back": score_list.get_absolute_url()}
    return render(request, "form_page.html", context | {"club": score_list.club})
