from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import club_for, visitor_of
from clubs.models import Role
from support.forms import posted, refusals_on
from support.stale_forms import editing
from tournaments.money.book import services
from tournaments.money.book.forms import CashEntryForm, OpeningForm, PayoutForm
from tournaments.money.book.selectors import cash_book
from tournaments.money.book.year_pot import seasons_to_pay, year_pot_shares


def book(request: HttpRequest, club_id: int, year: int | None = None) -> HttpResponse:
    club, today = club_for(visitor_of(request), club_id, Role.ADMIN), timezone.localdate()
    year = year or today.year
    form = CashEntryForm(posted(request), initial={"day": today if year == today.year else None})
    if form.is_valid():
        with refusals_on(form):
            entry = services.entry_book(club=club, **form.cleaned_data)
            messages.success(request, _("“%(purpose)s” is booked.") % {"purpose": entry.purpose})
            return redirect("cash-book", club.pk, entry.day.year)
    context = {"club": club, "book": cash_book(club, year), "form": form}
    return render(request, "money/book.html", context | {"section": "members", "tab": "cash-book"})


def opening(request: HttpRequest, club_id: int, year: int) -> HttpResponse:
    club = club_for(visitor_of(request), club_id, Role.ADMIN)
    form = editing(OpeningForm(posted(request), initial=cash_book(club, year).opening._asdict()))
    back = reverse("cash-book", args=[club.pk, year])
    if form.is_valid():
        with refusals_on(form):
            services.opening_set(club=club, year=year, **form.cleaned_data)
            return redirect(back)
    context = {"club": club, "form": form, "title": f"{_('Opening balance')} {year}", "back": back}
    return render(request, "form_page.html", context)


@require_POST
def reversal(request: HttpRequest, club_id: int, cash_entry_id: int) -> HttpResponse:
    club = club_for(visitor_of(request), club_id, Role.ADMIN)
    entry = get_object_or_404(club.cash_entries, pk=cash_entry_id)
    services.entry_reverse(entry=entry)
    return redirect("cash-book", club.pk, club.cash_entries.get(reverses=entry).day.year)


@require_POST
def closing(request: HttpRequest, club_id: int, year: int) -> HttpResponse:
    services.year_close(club=club_for(visitor_of(request), club_id, Role.ADMIN), year=year)
    return redirect("cash-book", club_id, year)


def payout(request: HttpRequest, club_id: int) -> HttpResponse:
    """Books only the shares that its page has shown."""
    club, today = club_for(visitor_of(request), club_id, Role.ADMIN), timezone.localdate()
    pot = cash_book(club, today.year).closing.year_pot
    form = PayoutForm(posted(request), club, initial={"day": today, "cents": max(pot, 0)})
    context = {"club": club, "form": form, "has_season": seasons_to_pay(club).exists()}
    if form.is_valid():
        with refusals_on(form):
            said = form.payout
            services.require_payment(day=said["day"], cents=said["cents"])
            shares = year_pot_shares(**said)
            seen = " ".join(f"{share.place.person_id}:{share.cents}" for share in shares)
            if request.POST.get("seen") == seen:
                services.year_pot_pay_out(**said)
                return redirect("cash-book", club.pk, said["day"].year)
            context |= {"shares": shares, "seen": seen, "has_changed": "seen" in request.POST}
    return render(request, "money/payout.html", context)
