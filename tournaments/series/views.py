from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import messages
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import visitor_of
from skatcore.errors import RuleError
from support.forms import posted, refusals_on
from support.refusals import message_of
from support.stale_forms import editing
from tournaments.entrants.selectors.entrants import entrants_of
from tournaments.events.access.tournaments import desk_series, desk_tournament
from tournaments.events.views.desk import desk_context
from tournaments.models import Series, Tournament
from tournaments.series import states
from tournaments.series.forms.by_game import AnySeriesForm, series_form
from tournaments.series.forms.refit import RefitForm
from tournaments.series.forms.series import ClockForm, SeatingForm
from tournaments.series.selectors.refitting import moves_in, refit_for
from tournaments.series.selectors.seating import seating_of
from tournaments.series.selectors.series import offered_settings, settings_of
from tournaments.series.services import series as services
from tournaments.series.services.printouts import printouts_settle
from tournaments.series.services.seat_changes import series_refit
from tournaments.series.services.seating import seats_swap

ACTIONS: dict[str, Callable[..., None]] = {
    "start": services.series_start,
    "discard": services.series_discard,
    "finish": partial(services.series_finish, despite_missing=True),  # the button has asked
    "reopen": services.series_reopen,
}


def series_new(request: HttpRequest, tournament_id: int, number: int) -> HttpResponse:
    tournament = desk_tournament(visitor_of(request), tournament_id)
    form = _form(request, tournament, offered_settings(tournament))
    if form.is_valid():
        with refusals_on(form):
            series = services.series_create(tournament=tournament, number=number, **form.settings)
            return _after_draw(series, form.settings)
    return _settings_page(request, tournament, form, number)


@require_POST
def series_draw(request: HttpRequest, tournament_id: int, number: int) -> HttpResponse:
    """The next series with the settings that are to be expected, in one click."""
    tournament = desk_tournament(visitor_of(request), tournament_id)
    services.series_create(tournament=tournament, number=number, **offered_settings(tournament))
    return redirect(tournament)


@require_POST
def series_draw_ahead(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = desk_tournament(visitor_of(request), tournament_id)
    services.series_draw_ahead(tournament=tournament)
    return redirect(tournament)


@require_POST
def prints_settle(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = desk_tournament(visitor_of(request), tournament_id)
    printouts_settle(tournament=tournament)
    return redirect(tournament)


def series_clock(request: HttpRequest, series_id: int) -> HttpResponse:
    series = desk_series(visitor_of(request), series_id)
    form = editing(ClockForm(posted(request), initial={"minutes": series.minutes}))
    if form.is_valid():
        services.series_set_clock(series=series, **form.cleaned_data)
        return redirect(series.tournament)
    title = _("The clock of series %(number)s") % {"number": series.number}
    back = series.tournament.get_absolute_url()
    context = desk_context(series.tournament, "desk", form=form, title=title, back=back)
    return render(request, "form_page.html", context)


def series_settings(request: HttpRequest, series_id: int) -> HttpResponse:
    series = desk_series(visitor_of(request), series_id)
    form = editing(_form(request, series.tournament, settings_of(series)))
    if form.is_valid():
        with refusals_on(form):
            services.series_redraw(series=series, **form.settings)
            return _after_draw(series, form.settings)
    return _settings_page(request, series.tournament, form, series.number)


def series_seating(request: HttpRequest, series_id: int) -> HttpResponse:
    series = desk_series(visitor_of(request), series_id)
    states.require(series, states.Action.DRAW)
    form = editing(
        SeatingForm(posted(request), list(entrants_of(series.tournament)), seating_of(series))
    )
    if form.is_valid():
        with refusals_on(form):
            services.series_redraw(series=series, tables=form.tables)
            return redirect(series.tournament)
    context = desk_context(
        series.tournament,
        "desk",
        form=form,
        title=_("Seat series %(number)s by hand") % {"number": series.number},
        back=series.tournament.get_absolute_url(),
    )
    return render(request, "series/seating.html", context)


@require_POST
def series_swap(request: HttpRequest, series_id: int) -> HttpResponse:
    series = desk_series(visitor_of(request), series_id)
    chosen = [int(pk) for pk in request.POST.getlist("entrants") if pk.isdecimal()]
    seats_swap(series=series, entrant_ids=chosen)
    return redirect(series.tournament)


def series_adjust(request: HttpRequest, series_id: int) -> HttpResponse:
    """Names everyone who would move, and moves them only when the organizer agrees."""
    series = desk_series(visitor_of(request), series_id)
    sent = RefitForm(posted(request))
    if sent.is_valid():
        try:
            series_refit(series=series, agreed=sent.cleaned_data["refit"])
        except RuleError as error:  # the desk shows how things stand now
            messages.warning(request, message_of(error))
        return redirect(series.tournament)
    proposed = refit_for(series)
    if not (moves := moves_in(series, proposed)):
        messages.info(request, _("Nobody needs to move."))
        return redirect(series.tournament)
    context = desk_context(
        series.tournament,
        "desk",
        form=RefitForm(None, proposed),
        series=series,
        moves=moves,
        title=_("Adjust the seating"),
        submit=_("Move these players"),
        back=series.tournament.get_absolute_url(),
    )
    return render(request, "series/refit.html", context)


@require_POST
def series_act(request: HttpRequest, series_id: int, action: str) -> HttpResponse:
    series = desk_series(visitor_of(request), series_id)
    ACTIONS[action](series=series)
    return redirect(series.tournament)


def _form(request: HttpRequest, tournament: Tournament, settings: dict[str, Any]) -> AnySeriesForm:
    return series_form(posted(request), settings, tournament)


def _after_draw(series: Series, settings: dict[str, Any]) -> HttpResponse:
    if settings.get("seating") == Series.Seating.HAND:
        return redirect("series-seating", series.pk)
    return redirect(series.tournament)


def _settings_page(
    request: HttpRequest, tournament: Tournament, form: Form, number: int
) -> HttpResponse:
    context = desk_context(
        tournament,
        "desk",
        form=form,
        title=_("Series %(number)s") % {"number": number},
        submit=_("Draw the tables"),
        back=tournament.get_absolute_url(),
    )
    return render(request, "form_page.html", context)
