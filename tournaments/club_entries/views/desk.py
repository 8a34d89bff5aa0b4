"""The organizer's page of the clubs' links and bills."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import visitor_of
from clubs.models import Role
from support import network
from support.forms import posted, refusals_on
from support.stale_forms import editing
from tournaments.club_entries.forms import DeadlineForm, DoubtForm, PaymentForm
from tournaments.club_entries.selectors import bills_of, doubts_in, takes_entries
from tournaments.club_entries.services.desk import (
    club_link_renew,
    club_pay,
    club_uninvite,
    clubs_invite,
    doubt_settle,
)
from tournaments.events.access.tournaments import desk_tournament, tournament_for
from tournaments.events.services.tournaments import tournament_update
from tournaments.events.views.desk import desk_context
from tournaments.models import EnteringClub, Tournament
from tournaments.money.selectors.fees import money_plan_of


def clubs(request: HttpRequest, tournament_id: int) -> HttpResponse:
    """An assistant sees and takes the money, but gets no link."""
    visitor = visitor_of(request)
    tournament = desk_tournament(visitor, tournament_id)
    organizes = visitor.has_role(tournament.club_id, Role.ORGANIZER)
    initial = {"entries_until": tournament.entries_until}
    form = editing(DeadlineForm(posted(request) if organizes else None, initial=initial))
    if form.is_valid():
        with refusals_on(form), transaction.atomic():
            clubs_invite(tournament=tournament, names=form.cleaned_data.pop("names").splitlines())
            tournament_update(tournament=tournament, **form.cleaned_data)
            return redirect(request.path)
    bills = list(bills_of(tournament).values())
    context = desk_context(
        tournament,
        "entrants",
        form=form,
        organizes=organizes,
        bills=bills,
        total={
            key: sum(getattr(bill, key) for bill in bills) for key in ("players", "due", "open")
        },
        has_stakes=any(bill.stakes for bill in bills),
        sign=money_plan_of(tournament).sign,
        links=[(bill.club, network.best_link(bill.club.link_path)) for bill in bills],
        doubts=doubts_in(tournament) if organizes else [],
        is_open=takes_entries(tournament),
        is_public=network.has_public_address(),
    )
    return render(request, "club_entries/clubs.html", context)


@require_POST
def pay(request: HttpRequest, tournament_id: int, entering_id: int) -> HttpResponse:
    club = _club(desk_tournament(visitor_of(request), tournament_id), entering_id)
    if (form := PaymentForm(request.POST)).is_valid():
        club_pay(club=club, **form.cleaned_data)
    return redirect("entering-clubs", tournament_id)


@require_POST
def renew(request: HttpRequest, tournament_id: int, entering_id: int) -> HttpResponse:
    club_link_renew(club=_club(_organized(request, tournament_id), entering_id))
    messages.success(request, _("The old link no longer works."))
    return redirect("entering-clubs", tournament_id)


@require_POST
def remove(request: HttpRequest, tournament_id: int, entering_id: int) -> HttpResponse:
    club_uninvite(club=_club(_organized(request, tournament_id), entering_id))
    return redirect("entering-clubs", tournament_id)


@require_POST
def settle(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = _organized(request, tournament_id)
    if (form := DoubtForm(request.POST)).is_valid():
        doubt_settle(tournament=tournament, **form.cleaned_data)
    return redirect("entering-clubs", tournament_id)


def _organized(request: HttpRequest, tournament_id: int) -> Tournament:
    return tournament_for(visitor_of(request), tournament_id, Role.ORGANIZER)


def _club(tournament: Tournament, entering_id: int) -> EnteringClub:
    return get_object_or_404(tournament.entering_clubs, pk=entering_id)
