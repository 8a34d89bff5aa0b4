from collections import Counter

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import visitor_of
from clubs.inquiry import asking
from clubs.models import Role
from clubs.selectors import members_of
from support.forms import posted, refusals_on
from support.stale_forms import editing
from tournaments.divisions.forms import ask_for_division
from tournaments.divisions.selectors import offers_divisions
from tournaments.entrants.forms import EntrantForm, MarkForm, MorePeopleForm, WalkInForm
from tournaments.entrants.selectors.entrants import entrants_of
from tournaments.entrants.services.check_in import entrant_check_in
from tournaments.entrants.services.entrants import (
    entrant_remove,
    entrant_update,
    entrants_add,
    entrants_named,
)
from tournaments.events.access.tournaments import desk_entrant, desk_tournament
from tournaments.events.kinds import goes_by_passes
from tournaments.events.views.desk import desk_context
from tournaments.games import game_of
from tournaments.models import Entrant


def entrants(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = desk_tournament(visitor_of(request), tournament_id)
    form = WalkInForm(posted(request), tournament)
    if form.is_valid():
        with refusals_on(form), asking(form) as inquiry:
            came = entrant_check_in(tournament=tournament, inquiry=inquiry, **form.cleaned_data)
            _announce(request, came)
            return redirect(request.path)
    entered = list(entrants_of(tournament))
    context = desk_context(
        tournament,
        "entrants",
        form=form,
        entrants=entered,
        has_divisions="division" in form.fields,
        offers_divisions=offers_divisions(tournament),
        in_none=sum(entrant.division is None for entrant in entered),
        count=Counter(entrant.status for entrant in entered),
        paid=sum(entrant.has_paid for entrant in entered),
    )
    return render(request, "entrants/entrants.html", context)


def entrants_pick(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = desk_tournament(visitor_of(request), tournament_id)
    members = members_of(tournament.club, active=True)
    absent = members.exclude(person__entrants__tournament=tournament)
    form = MorePeopleForm(posted(request), absent, may_add_members=False)
    if game_of(tournament).has_pairs(tournament):
        form.ask_for_pairs()
    ask_for_division(form, tournament, required=True)
    if form.is_valid():
        with refusals_on(form), asking(form) as inquiry:
            said = form.cleaned_data
            status = Entrant.Status.REGISTERED if said.pop("expected") else Entrant.Status.PRESENT
            people = entrants_named(tournament=tournament, inquiry=inquiry, status=status, **said)
            entrants_add(tournament=tournament, people=people)
            return redirect("entrants", tournament.pk)
    context = desk_context(tournament, "entrants", form=form)
    return render(request, "entrants/pick.html", context)


def entrant(request: HttpRequest, entrant_id: int) -> HttpResponse:
    entrant = desk_entrant(visitor_of(request), entrant_id)
    back = reverse("entrants", args=[entrant.tournament_id])
    initial = {name: getattr(entrant, name) for name in EntrantForm.base_fields}
    form = EntrantForm(posted(request), initial=initial)
    if entrant.partner or not (entrant.pass_number or goes_by_passes(entrant.tournament)):
        del form.fields["pass_number"]
    ask_for_division(form, entrant.tournament, required=False)
    if "division" in form.fields:
        form.initial["division"] = str(entrant.division or "")
        form.fields["division"].help_text = _("Results go along to another division.")
    _leave_name_to_members(request, form, entrant)
    editing(form)
    if form.is_valid():
        with refusals_on(form), asking(form) as inquiry:
            entrant_update(entrant=entrant, inquiry=inquiry, **form.cleaned_data)
            return redirect(back)
    context = desk_context(
        entrant.tournament, "entrants", form=form, entrant=entrant, title=initial["name"], back=back
    )
    return render(request, "entrants/entrant.html", context)


def _leave_name_to_members(request: HttpRequest, form: EntrantForm, entrant: Entrant) -> None:
    """Says beforehand what saving would refuse, and leads an admin to where it is done."""
    member = entrant.person.memberships.filter(club=entrant.tournament.club_id).first()
    if not member or entrant.partner:
        return
    name = form.fields["name"]
    name.widget.attrs["readonly"] = True
    name.help_text = _("Change a member's name under Members.")
    if visitor_of(request).has_role(member.club_id, Role.ADMIN):
        page = reverse("member", args=[member.club_id, member.pk])
        name.help_text = format_html('<a href="{}">{}</a>', page, _("Change the member's name"))


@require_POST
def entrant_mark(request: HttpRequest, entrant_id: int) -> HttpResponse:
    """Checked in, or paid: one click each."""
    entrant = desk_entrant(visitor_of(request), entrant_id)
    form = MarkForm(request.POST)
    if form.is_valid():
        entrant_update(entrant=entrant, **form.marks)
        if "status" in form.marks:
            _announce(request, entrant)
    return redirect("entrants", entrant.tournament_id)


def _announce(request: HttpRequest, entrant: Entrant) -> None:
    words = {"name": entrant, "number": entrant.start_number}
    text = _("%(name)s has start number %(number)s.") % words
    messages.success(request, f"{entrant.division}: {text}" if entrant.division else text)


@require_POST
def entrant_delete(request: HttpRequest, entrant_id: int) -> HttpResponse:
    entrant = desk_entrant(visitor_of(request), entrant_id)
    entrant_remove(entrant=entrant)
    return redirect("entrants", entrant.tournament_id)
