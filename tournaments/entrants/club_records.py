"""The core's part of merging, anonymising and downloading a person's data."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.db.models import Q

from clubs import registry
from clubs.models import Person
from clubs.registry import Appearance, Holding
from skatcore.competition.lineup import Span
from skatcore.errors import IllegalError
from support.live import publish
from support.report import shown
from support.tokens import new_token
from tournaments.entrants.services.entrants import entrant_remove
from tournaments.lists.selectors.sheets import visible_entries
from tournaments.models import (
    CashAccount,
    Entrant,
    Entry,
    ImportedEvening,
    MatchSheet,
    Occupant,
    ScoreList,
    Series,
    Tournament,
)
from tournaments.standings.services.standings import tournament_changed
from tournaments.topics import list_topic


def _one_entrant_each(stays: Person, goes: Person) -> None:
    """Whoever was entered twice keeps the entry that has played."""
    for tournament in Tournament.objects.filter(entrants__person=stays).filter(
        entrants__person=goes
    ):
        both = [tournament.entrants.get(person=person) for person in (goes, stays)]
        idle = [
            e for e in both if not e.occupancies.exclude(series__state=Series.State.DRAFT).exists()
        ]
        if not idle:
            raise two_people(tournament)
        _require_one_payment(tournament, idle[0], both)
        if idle[0].has_paid:
            unpaid = tournament.entrants.filter(person__in=[stays, goes], has_paid=False)
            unpaid.update(has_paid=True, paid_through=idle[0].paid_through)
        entrant_remove(entrant=idle[0])


def _require_one_payment(tournament: Tournament, idle: Entrant, both: list[Entrant]) -> None:
    """Only its tick passes to the entry that stays. Any other money would drop off the sheet."""
    stays = next(each for each in both if each != idle)
    stored = CashAccount.objects.in_bulk([idle.pk, stays.pk])
    own, other = (stored.get(each.pk, CashAccount()) for each in (idle, stays))
    is_open = not stays.has_paid and other.settled_net is None and other.terms == own.terms
    if own.settled_net or (idle.has_paid and not (is_open and own.settled_net is None)):
        raise IllegalError(
            "In “%(name)s” on %(date)s, money is booked for start number %(number)s, which would "
            "be removed. Take back its “Paid” or “Settled” there first.",
            name=tournament.name,
            date=shown(tournament.date),
            number=idle.start_number,
        )


def _never_in_two_pairs(stays: Person, goes: Person) -> None:
    def entered(person: Person) -> Q:
        return Q(entrants__person=person) | Q(entrants__partner=person)

    if tournament := Tournament.objects.filter(entered(stays)).filter(entered(goes)).first():
        raise two_people(tournament)


def _never_at_one_table(stays: Person, goes: Person) -> None:
    shared = goes.occupancies.filter(score_list__occupants__person=stays)
    if tournament := Tournament.objects.filter(series__occupants__in=shared).first():
        raise two_people(tournament)


def two_people(event: Tournament | ImportedEvening | MatchSheet) -> IllegalError:
    return IllegalError(
        "Both played in “%(name)s” on %(date)s, so they are two people.",
        name=event.name,
        date=shown(event.date),
    )


def _forget_entries(person: Person) -> None:
    for entrant in person.entrants.all():
        person.entrants.filter(pk=entrant.pk).update(club_name="", token=new_token())


def _show_anew(person_ids: Sequence[int]) -> None:
    entered = Tournament.objects.filter(
        Q(entrants__person__in=person_ids) | Q(entrants__partner__in=person_ids)
    )
    for tournament_id in entered.order_by("pk").values_list("pk", flat=True).distinct():
        tournament_changed(tournament_id=tournament_id)
    in_play = ScoreList.objects.filter(
        occupants__person__in=person_ids, table__series__state=Series.State.RUNNING
    )
    for list_id in in_play.values_list("pk", flat=True).distinct():
        publish(list_topic(list_id))


def _own_games(person: Person) -> dict[str, Any]:
    lists = ScoreList.objects.filter(occupants__person=person)
    hands = visible_entries(lists).filter(kind=Entry.Kind.HAND, is_current=True)
    by_seat: dict[tuple[int, Any], list[Span]] = defaultdict(list)
    for occupant in person.occupancies.all():
        by_seat[occupant.score_list_id, occupant.seat].append(occupant.span)
    rows = hands.order_by("score_list", "number").values("score_list", "number", "data", "value")
    return {
        "games_as_declarer": [
            row
            for row in rows.iterator()
            for span in by_seat.get((row["score_list"], (row["data"] or {}).get("declarer")), ())
            if span.covers(row["number"])
        ]
    }


_OF_AN_ENTRANT = (
    "tournament__name tournament__date start_number club_name status has_paid"
    " lot cash_account__terms cash_account__settled_net"
)
_OF_A_SEAT = (
    "score_list series__tournament__name series__tournament__date series__number"
    " score_list__table__number seat first_game last_game points won lost total"
)
registry.HOLDINGS += [
    Holding(
        "tournaments",
        Entrant,
        _OF_AN_ENTRANT.split(),
        before_merge=_one_entrant_each,
        forget=_forget_entries,
    ),
    Holding(
        "lists",
        Occupant,
        _OF_A_SEAT.split(),
        before_merge=_never_at_one_table,
    ),
    Holding(
        "pairs",
        Entrant,
        _OF_AN_ENTRANT.split(),
        field="partner",
        before_merge=_never_in_two_pairs,
    ),
]
registry.APPEARANCES += [
    Appearance(Entrant, "tournament"),
    Appearance(Occupant, "series__tournament"),
]
registry.NAME_WATCHERS.append(_show_anew)
registry.DOWNLOAD_SOURCES.append(_own_games)
