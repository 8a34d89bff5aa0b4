"""A series' online tables: the seat link, and the organizer's buttons."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import visitor_of
from play.access.rooms import linked_seat
from play.access.series import desk_table
from play.forms.rooms import TableForm, TablesForm
from play.identity import hold_seat
from play.models import Seat
from play.selectors.rooms import online_rooms_of, seat_links
from play.selectors.scene import scene_of
from play.services import tables
from support import network
from support.forms import posted, refusals_on
from support.middleware import RefusalRedirect
from support.stale_forms import editing
from tournaments.events.access.tournaments import desk_series
from tournaments.events.views.desk import desk_context


@login_not_required
def seat_link(request: HttpRequest, token: str) -> HttpResponse:
    """The socket claims the seat, so a messenger's preview of this link does not."""
    return _sit_down(request, linked_seat(token))


def series_online(request: HttpRequest, series_id: int) -> HttpResponse:
    series = desk_series(visitor_of(request), series_id)
    form = editing(TablesForm(posted(request), series))
    if form.is_valid():
        with refusals_on(form):
            tables.tables_choose(series=series, changed=form.changed_data, **form.cleaned_data)
            return redirect("series-online", series.pk)
    online = [
        {"room": room, "seats": seat_links(scene_of(room.pk))} for room in online_rooms_of(series)
    ]
    context = desk_context(
        series.tournament,
        "desk",
        form=form,
        series=series,
        online=online,
        is_shared=bool(network.shared_address()),
    )
    return render(request, "play/series.html", context)


@require_POST
def table_online(request: HttpRequest, **lookup: int) -> HttpResponse:
    table = desk_table(visitor_of(request), **lookup)
    form = TableForm(request.POST, game=table.score_list.game)
    if not form.is_valid():
        messages.error(request, _("Choose a pace."))
        return RefusalRedirect(table.score_list.get_absolute_url())
    tables.table_go_online(table=table, **form.cleaned_data)
    return redirect(table.score_list)


@require_POST
def table_offline(request: HttpRequest, **lookup: int) -> HttpResponse:
    table = desk_table(visitor_of(request), **lookup)
    tables.table_go_offline(table=table, at_once="at_once" in request.POST)
    return redirect(table.score_list)


@require_POST
def seat_open(request: HttpRequest, seat: int, **lookup: int) -> HttpResponse:
    table = desk_table(visitor_of(request), **lookup)
    return _sit_down(request, tables.seat_unclaimed(table=table, number=seat))


@require_POST
def seat_replace_link(request: HttpRequest, seat: int, **lookup: int) -> HttpResponse:
    table = desk_table(visitor_of(request), **lookup)
    tables.seat_link_replace(table=table, number=seat)
    return redirect(table.score_list)


@require_POST
def seat_to_computer(request: HttpRequest, seat: int, **lookup: int) -> HttpResponse:
    table = desk_table(visitor_of(request), **lookup)
    tables.seat_give_to_computer(table=table, number=seat, level=request.POST.get("level", ""))
    return redirect(table.score_list)


def _sit_down(request: HttpRequest, seat: Seat) -> HttpResponse:
    hold_seat(request.session, seat)
    score_list = seat.room.score_list
    page = score_list if score_list.series_table else seat.room
    return redirect(f"{page.get_absolute_url()}?seat={seat.pk}")
