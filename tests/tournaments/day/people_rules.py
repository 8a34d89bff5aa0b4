"""Coming and going, who is who, divisions, the cut and the money."""

# ruff: noqa: RET503 (a rule without an occasion returns nothing)

from clubs.inquiry import Inquiry
from clubs.selectors import guests_of
from clubs.services import people
from tests.tournaments.day.hall import DIVISIONS, ENTRY_FEE, NAMES, SERIES, Request, anew, rule
from tournaments.cut import services as cuts
from tournaments.cut.selectors import fields_of
from tournaments.divisions import services as divisions
from tournaments.entrants.services.check_in import entrant_check_in
from tournaments.entrants.services.entrants import entrant_remove, entrant_update
from tournaments.models import CashAccount
from tournaments.money import services as money
from tournaments.money.selectors.cash import cash_sheet


@rule(4)
def check_in(hall):
    """By name or by start number: someone new, someone who is back, or someone who is here."""
    entrant = hall.entrant(status="left")
    name = str(entrant.start_number) if entrant and hall.sometimes(0.6) else hall.pick(NAMES)
    said = {"name": name, "division": str(hall.pick(hall.tournament.divisions.all()) or "")}
    return Request(
        lambda: entrant_check_in(tournament=hall.tournament, inquiry=Inquiry(), **said),
        repeats=not name.isdecimal(),  # nobody is there to answer a question about a namesake
    )


@rule(2)
def go_home(hall):
    if entrant := hall.entrant(status="present"):
        return Request(lambda: entrant_update(entrant=anew(entrant), status="left"))


@rule(1)
def remove_entrant(hall):
    def give_the_money_back(_):
        for cents in (hall.notebook.prepaid, hall.notebook.settled):
            cents.pop(entrant.person_id, None)

    if entrant := hall.pick(hall.tournament.entrants.reverse()[:3]):
        return Request(lambda: entrant_remove(entrant=anew(entrant)), give_the_money_back)


def _merged(hall, stays, goes):
    def note(_):
        hall.notebook.merge(stays, goes)
        for photo in hall.photos.values():
            photo.people = [stays if person == goes else person for person in photo.people]

    return note


@rule(2)
def merge_guests(hall):
    guests = list(guests_of(hall.club).order_by("pk"))
    if len(guests) > 1:
        stays, goes = hall.random.sample([guests.pop(), hall.pick(guests)], 2)
        return Request(
            lambda: people.guests_merge(club=hall.club, guest=anew(stays), also=[anew(goes)]),
            _merged(hall, stays.pk, goes.pk),
        )


@rule(1)
def merge_guest_into_member(hall):
    member = hall.pick(hall.club.members.filter(user=None).order_by("pk"))
    if guest := hall.pick(guests_of(hall.club).order_by("pk")):
        return Request(
            lambda: people.guest_join(club=hall.club, guest=anew(guest), member=anew(member)),
            _merged(hall, member.person_id, guest.pk),
        )


@rule(1)
def merge_members(hall):
    members = list(hall.club.members.filter(user=None).order_by("pk"))
    if len(members) > 3:
        stays, goes = hall.random.sample(members, 2)
        return Request(
            lambda: people.members_merge(member=anew(stays), duplicate=anew(goes)),
            _merged(hall, stays.person_id, goes.person_id),
        )


@rule(1)
def change_division(hall):
    entrant, name = hall.entrant(), hall.pick(DIVISIONS)
    if entrant and (hall.tournament.divisions.exists() or hall.sometimes(0.2)):
        return Request(
            lambda: entrant_update(entrant=anew(entrant), division=name),
        )


@rule(1)
def change_a_divisions_settings(hall):
    said = hall.pick(
        [{"shares_tables": hall.sometimes(0.7)}, {"planned_series": hall.pick([2, 3])}]
    )
    if division := hall.pick(hall.tournament.divisions.all()):
        return Request(
            lambda: divisions.division_update(division=anew(division), **said),
        )


@rule(1)
def cut(hall):
    field = hall.pick(fields_of(hall.tournament))
    said = {
        "keep": max(field.entrants.count() - hall.random.randint(1, 4), 1),
        "keep_tied": True,
        "despite_open": True,
    }
    if field.last_series:
        return Request(lambda: cuts.cut_make(field=field, **said))


@rule(1, after=cut)
def take_a_cut_back(hall):
    if made := hall.pick(hall.tournament.cuts.order_by("pk")):
        return Request(lambda: cuts.cut_take_back(cut=anew(made)))


@rule(1, after=cut)
def readmit(hall):
    if entrant := hall.pick(hall.tournament.entrants.exclude(cut_after=None)):
        return Request(lambda: cuts.entrant_readmit(entrant=anew(entrant)))


def _has_handed_over_nothing(hall):
    return hall.tournament.entrants.filter(has_paid=False, cash_account__settled_net=None)


@rule(2)
def pay_at_check_in(hall):
    def note(_):
        own = entrant.division.planned_series if entrant.division else None
        series = min(own or SERIES, entrant.cut_after or SERIES) if hall.pays_per_series else 1
        is_exempt = entrant.pk in hall.notebook.exempt
        hall.notebook.prepaid[entrant.person_id] = 0 if is_exempt else ENTRY_FEE * series

    if entrant := hall.pick(_has_handed_over_nothing(hall)):
        return Request(lambda: entrant_update(entrant=anew(entrant), has_paid=True), note)


@rule(1)
def exempt_from_fees(hall):
    if entrant := hall.pick(_has_handed_over_nothing(hall)):
        return Request(
            lambda: money.account_set_terms(entrant=anew(entrant), terms=CashAccount.Terms.EXEMPT),
            lambda _: hall.notebook.exempt.add(entrant.pk),
        )


@rule(1)
def change_the_fees(hall):
    fee, top_up = hall.pick([30, 50, 100]), hall.pick([0, 777, 2000])
    said = {"fees": {"lost_games": [fee]}, "top_up": top_up, "series_percent": hall.pick([0, 30])}

    def note(_):
        hall.notebook.lost_game_fee, hall.notebook.top_up = fee, top_up

    return Request(lambda: money.money_plan_update(tournament=hall.tournament, **said), note)


@rule(1)
def settle(hall):
    def note(_):
        person = row.entrant.person_id
        hall.notebook.settled[person] = hall.notebook.handed_over(person) - row.open

    if row := hall.pick(cash_sheet(hall.tournament).rows):
        return Request(lambda: money.account_settle(entrant=anew(row.entrant), seen=row.open), note)


@rule(1, after=settle)
def take_a_settlement_back(hall):
    settled = hall.tournament.entrants.filter(cash_account__settled_net__isnull=False)
    if entrant := hall.pick(settled):
        return Request(
            lambda: money.account_reopen(entrant=anew(entrant)),
            lambda _: hall.notebook.settled.pop(entrant.person_id, None),
        )
