"""Whom the names in a sheet stand for."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from clubs.importing.questions import Answers, Question, identify
from clubs.matching import member_identities, person_identity
from clubs.models import Member, Person
from clubs.selectors import guests_of, members_of
from skatcore.errors import UnreadableError
from skatcore.matching import Identity, Matcher
from support.text import fold
from tournaments.entrants.selectors.club_people import guest_records, guests_clubs
from tournaments.models import ImportedResult, Season
from tournaments.seasons.importing.rows import Player

# In a larger club, the preview offers only members who share a part of the name.
MOST_CANDIDATES = 100


@dataclass(frozen=True)
class Match:
    player: Player
    person: Person  # not saved, if a new guest
    member: Member | None
    # To choose from, where the name fits no member and no question is asked.
    candidates: list[Member] | None
    # These two are for a ranking list.
    new_pass_number: str = ""
    doubt: str = ""  # why a new player is not a known one who seems alike


def people_meant(
    season: Season, players: Iterable[Player], answers: Answers, chosen: Mapping[str, int | None]
) -> tuple[dict[Player, Match], list[Question]]:
    """Without players who were left out. While a question is open, its player is a new guest.

    `chosen` overrules the matcher, and may give several spellings to one member.
    """
    by_label = {player.label: player for player in players}
    members = list(members_of(season.club))
    by_id = {member.pk: member for member in members}
    member_of = {member.person_id: member for member in members}
    guests = _guests_of(season)
    clubs = guests_clubs(season.club_id)
    of_guests = {pk: person_identity(guest, club=clubs.get(pk, "")) for pk, guest in guests.items()}
    known = member_identities(members, club=season.club.name) | of_guests
    rows = {
        label: Identity(player.name, number=player.number, club=player.club_name)
        for label, player in by_label.items()
    }
    found = identify(known, {key: row for key, row in rows.items() if key not in chosen}, answers)
    no_members = {key: row for key, row in rows.items() if key in chosen and not chosen[key]}
    as_guests = dict(
        zip(no_members, Matcher(of_guests).match_all([*no_members.values()]), strict=True)
    )
    asked = {question.key for question in found.questions}
    by_word = defaultdict(list)
    for each in members:
        for word in each.person.sort_name.split():
            by_word[word].append(each)

    matches = {}
    for label, player in by_label.items():
        if label in chosen:
            member = _member(by_id, chosen[label])
            guest = None if member else guests.get(as_guests[label].person or 0)
        elif label in found.matches:
            pk = found.matches[label].person or 0
            member, guest = member_of.get(pk), guests.get(pk)
        else:
            continue
        candidates = None
        if label in chosen or not (member or label in asked):
            alike = (m for w in fold(player.name).split() for m in by_word[w][:MOST_CANDIDATES])
            candidates = members if len(members) <= MOST_CANDIDATES else [*dict.fromkeys(alike)]
        person = member.person if member else guest or new_guest(player)
        matches[player] = Match(player, person, member, candidates)
    return matches, found.questions


def _guests_of(season: Season) -> dict[int, Person]:
    """One record for each. That of an earlier import goes first, so that nothing seems changed."""
    imported = set(
        ImportedResult.objects.filter(evening__season=season).values_list("person", flat=True)
    )
    people = guests_of(season.club)
    first = guest_records(season.club_id)
    one_each: dict[int, Person] = {}
    for person in sorted(people, key=lambda person: (person.pk not in imported, person.pk)):
        one_each.setdefault(first.get(person.pk, person.pk), person)
    return {person.pk: person for person in one_each.values()}


def _member(by_id: Mapping[int, Member], member_id: int | None) -> Member | None:
    if member_id and member_id not in by_id:
        raise UnreadableError("The club has no member %(id)s.", field="members", id=member_id)
    return by_id.get(member_id or 0)


def new_guest(player: Player) -> Person:
    guest = Person(club_name=player.club_name)
    guest.set_name(player.first_name, player.last_name)
    return guest
