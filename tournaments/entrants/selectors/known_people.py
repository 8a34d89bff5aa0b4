"""Whom a name typed at the desk may mean."""

from collections.abc import Container, Iterable
from dataclasses import replace

from django.utils.translation import gettext as _

from clubs.guests import records_by_person, visits_by_person
from clubs.matching import member_identity, person_identity
from clubs.models import Club, Person
from clubs.selectors import guests_of, members_of
from skatcore.matching import Identity, Verdict, compare
from skatcore.matching.numbers import number_key
from support.report import shown
from tournaments.entrants.selectors.club_people import guests_clubs
from tournaments.entrants.selectors.entrants import entrants_of
from tournaments.models import Tournament


class KnownPeople:
    """A tournament's entrants, the members and the earlier guests, by the id of the person.

    Of several records of one person, `identities` has only the first in that order.
    """

    def __init__(
        self, club: Club, tournament: Tournament | None = None, without: Container[int] = ()
    ) -> None:
        self.club = club
        self.members = {member.person_id: member for member in members_of(club)}
        self.by_member_id = {member.pk: pk for pk, member in self.members.items()}
        entered = entrants_of(tournament) if tournament and tournament.pk else ()
        pairs = [(who, each) for each in entered for who in (each.person, each.partner) if who]
        self.entrants = {person.pk: entrant for person, entrant in pairs}
        members = sorted(self.members.values(), key=lambda member: not member.is_active)
        people = [person for person, _entrant in pairs] + [member.person for member in members]
        people += guests_of(club).order_by("-pk")
        self.people = {p.pk: p for p in people if not p.is_anonymised and p.pk not in without}
        self._clubs = guests_clubs(club.pk)
        self.records = {pk: self._identity(person) for pk, person in self.people.items()}
        self.identities: dict[int, Identity] = {}
        self.stands_for: dict[int, int] = {}
        records = {self.people[pk]: identity for pk, identity in self.records.items()}
        for group in records_by_person(club, records, self.members):
            self._take(group)

    def by_pass_number(self, rows: Iterable[Identity]) -> dict[int, Identity]:
        """`identities`, for rows whose numbers are those of passes.

        A member number counts where a row of that name gives it: clubs keep pass numbers there.
        """
        said = {number_key(row.number): row.name for row in rows if row.number}
        numbers: dict[int, str] = {}
        for pk, record in self.records.items():
            name = said.get(number_key(record.number))
            fits = name and compare(Identity(name), Identity(record.name)).verdict != Verdict.NEW
            if number := self.people[pk].pass_number or (record.number if fits else ""):
                numbers.setdefault(self.stands_for.get(pk, pk), number)
        return {pk: replace(who, number=numbers.get(pk, "")) for pk, who in self.identities.items()}

    def describe(self, pk: int) -> str:
        """Tells namesakes apart at the desk, where an assistant may sit: no date of birth."""
        if entrant := self.entrants.get(pk):
            number = _("start number %(number)s") % {"number": entrant.start_number}
            parts = [number, entrant.club_name, entrant.get_status_display()]
            return ", ".join(filter(None, [*parts, self._pass(pk)]))
        if member := self.members.get(pk):
            kind = _("member") if member.is_active else _("former member")
            parts = [kind, member.member_number]
        else:
            parts = [_("guest"), self.records[pk].club]
        if visits := visits_by_person(self.club, [pk])[pk]:
            parts.append(_("last here on %(date)s") % {"date": shown(max(visits).day)})
        return ", ".join(filter(None, [*parts, self._pass(pk)]))

    def _pass(self, pk: int) -> str:
        number = self.people[pk].pass_number
        return number and _("Pass no. %(number)s") % {"number": number}

    def _identity(self, person: Person) -> Identity:
        entrant, member = self.entrants.get(person.pk), self.members.get(person.pk)
        club = entrant.club_name if entrant else ""
        if member:
            home = self.club.name if member.is_active else ""
            return member_identity(member, club=club or home)
        return person_identity(person, club=club or self._clubs.get(person.pk, ""))

    def _take(self, group: list[int]) -> None:
        first = group[0]
        club = next(filter(None, (self.records[pk].club for pk in group)), "")
        self.identities[first] = replace(self.records[first], club=club)
        for pk in group[1:]:
            # Two members are two people until an admin merges them.
            if first in self.members and pk in self.members and self.members[pk].is_active:
                self.identities[pk] = self.records[pk]
            else:
                self.stands_for[pk] = first
