"""Guests, duplicates and privacy."""

from collections import Counter
from collections.abc import Sequence

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import club_for, guest_for, member_for, own_or_managed, person_for, visitor_of
from clubs.forms import JoinForm, MergeForm
from clubs.guests import guests_like, name_key
from clubs.mentions import places_naming
from clubs.models import Club, Person, Role
from clubs.selectors import guests_of, members_of, serves_elsewhere, visits_of
from clubs.services.anonymising import person_anonymise
from clubs.services.people import (
    guest_join,
    guests_merge,
    members_merge,
    person_show_by_initials,
)
from clubs.views.members import PAGE_SIZE
from skatcore.errors import IllegalError
from support.forms import posted, refusals_on


def guests(request: HttpRequest, club_id: int) -> HttpResponse:
    club = club_for(visitor_of(request), club_id, Role.ADMIN)
    found = guests_of(club, search=request.GET.get("q", ""))
    page = Paginator(found, PAGE_SIZE).get_page(request.GET.get("page"))
    visits = visits_of(club, page)
    times = Counter(name_key(guest.whole_name) for guest in found)
    rows = [(guest, *visits[guest.pk], times[name_key(guest.whole_name)] > 1) for guest in page]
    context = {"club": club, "section": "members", "tab": "guests", "page": page, "rows": rows}
    return render(request, "clubs/guests.html", context)


def guest(request: HttpRequest, club_id: int, guest_id: int) -> HttpResponse:
    club, guest = guest_for(visitor_of(request), club_id, guest_id)
    search = request.GET.get("q", guest.last_name)
    form = JoinForm(
        posted(request),
        club=club,
        members=members_of(club, search=search),
        visits=guests_like(club, guest),
    )
    if form.is_valid():
        with refusals_on(form):
            if "stays_a_guest" in request.POST:
                return _merge_guests(request, club, guest, form.cleaned_data.get("also", ()))
            member = guest_join(club=club, guest=guest, **form.cleaned_data)
            done = _("%(name)s is a member, with the results as a guest.")
            messages.success(request, done % {"name": member})
            return redirect("member", club.pk, member.pk)
    context = {
        "club": club,
        "section": "members",
        "person": guest,
        "visit": visits_of(club, [guest])[guest.pk],
        "form": form,
        "search": search,
    }
    return render(request, "clubs/guest.html", context)


def _merge_guests(
    request: HttpRequest, club: Club, guest: Person, also: Sequence[Person]
) -> HttpResponse:
    if not also:
        raise IllegalError("Tick the days on which it was the same guest.", field="also")
    guests_merge(club=club, guest=guest, also=also)
    messages.success(request, _("The visits are now those of one guest."))
    return redirect("guest", club.pk, guest.pk)


def merge(request: HttpRequest, club_id: int, member_id: int) -> HttpResponse:
    member = member_for(visitor_of(request), club_id, member_id, Role.ADMIN)
    search = request.GET.get("q", member.person.last_name)
    others = members_of(member.club, search=search).exclude(pk=member.pk)
    form = MergeForm(posted(request), members=others)
    if form.is_valid():
        with refusals_on(form):
            members_merge(member=member, **form.cleaned_data)
            messages.success(request, _("The two are now one member."))
            return redirect("member", club_id, member.pk)
    context = {"club": member.club, "section": "members", "member": member, "form": form}
    return render(request, "clubs/merge.html", context | {"search": search})


@require_POST
def initials(request: HttpRequest, club_id: int, person_id: int) -> HttpResponse:
    visitor = visitor_of(request)
    person = own_or_managed(visitor, club_id, person_id)
    person_show_by_initials(
        club_id=club_id, person=person, by_initials=request.POST.get("by_initials") == "yes"
    )
    messages.success(request, _("Public pages show “%(name)s”.") % {"name": person.public_name})
    if member := person.memberships.first():
        is_own = member.user == visitor.user
        return redirect("account") if is_own else redirect("member", club_id, member.pk)
    return redirect("guest", club_id, person.pk)


def anonymise(request: HttpRequest, club_id: int, person_id: int) -> HttpResponse:
    visitor = visitor_of(request)
    club, person = person_for(visitor, club_id, person_id)
    member = person.memberships.first()
    if request.method != "POST":
        places = list(places_naming(club, person))
        context = {
            "club": club,
            "section": "members",
            "person": person,
            "member": member,
            "account_stays": member and member.user and serves_elsewhere(member),
            "alike": guests_like(club, person),
            "certain": [place for place in places if place.is_certain],
            "doubtful": [place for place in places if not place.is_certain],
        }
        return render(request, "clubs/anonymise.html", context)
    is_own = member and member.user == visitor.account
    person_anonymise(club=club, person=person, also=request.POST.getlist("also"))
    messages.success(request, _("The results now stand under “%(name)s”.") % {"name": person})
    return redirect("home") if is_own else redirect("members", club.pk)
