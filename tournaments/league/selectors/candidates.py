"""Whom a name in a team's line-up may mean."""

from dataclasses import replace

from clubs.guests import name_key
from clubs.matching import person_identity
from skatcore.matching import Identity, Matcher, same_club
from skatcore.matching.numbers import number_key
from tournaments.entrants.selectors.known_people import KnownPeople
from tournaments.league.selectors.line_ups import entrants_without_team, squad_of
from tournaments.league.selectors.sheets import counting_lines
from tournaments.models import MatchTeam


class Candidates:
    """The team's squad, the members if it is the club's own, walk-ins, and guests of its club.

    Each of these hides its namesakes among the later ones.
    """

    def __init__(self, side: MatchTeam, known: KnownPeople) -> None:
        team, squad = side.team, squad_of(side.team)
        reported = list(counting_lines().filter(side__team=team).select_related("person"))
        self._here = [each.entrant.person for each in squad if each.side_id == side.pk]
        self._here += [each.person for each in reported if each.side_id == side.pk]
        self.people = known.people | {person.pk: person for person in self._here}
        active = [pk for pk, member in known.members.items() if member.is_active and team.is_own]
        self._members = Matcher({pk: known.records[pk] for pk in active})
        tiers = [
            [each.entrant.person_id for each in squad] + [each.person_id for each in reported],
            active,
            [each.person_id for each in entrants_without_team(side.match.tournament_id or 0)],
            [
                pk
                for pk, identity in known.identities.items()
                if pk not in known.members
                and pk not in known.entrants
                and same_club(identity.club, team.name)
            ],
        ]
        self.identities: dict[int, Identity] = {}
        for tier in tiers:
            taken = {name_key(each.name) for each in self.identities.values()}
            people = (known.people[pk] for pk in tier if pk in known.people)
            self.identities |= {
                each.pk: person_identity(each)
                for each in people
                if name_key(each.whole_name) not in taken
            }

    def holder_of(self, number: str) -> int | None:
        identity = self._members.identity_typed(number)
        return self._members.match(identity).person if identity.number else None

    def settle(self, names: list[str]) -> dict[int, int]:
        """By row: member numbers, and this match's players, so that saving again moves nobody."""
        settled: dict[int, int] = {}
        for at, name in enumerate(names):
            people = [person for person in self._here if person.name == name]
            if holder := self.holder_of(name):
                people = [self.people[holder]]
            if person := next((each for each in people if each.pk not in settled.values()), None):
                settled[at] = person.pk
                self.identities[person.pk] = person_identity(person)
        return settled

    def by_passes(self, rows: list[Identity], settled: dict[int, int]) -> dict[int, int]:
        """Adds whoever holds one of these passes, of any club. Another pass unsettles a name."""
        said = {number_key(row.number) for row in rows} - {""}
        self.identities |= {
            pk: person_identity(person)
            for pk, person in self.people.items()
            if number_key(person.pass_number) in said
        }
        self.identities = {
            pk: replace(who, number=self.people[pk].pass_number)
            for pk, who in self.identities.items()
        }
        return {
            at: pk
            for at, pk in settled.items()
            if len({number_key(rows[at].number), number_key(self.people[pk].pass_number)} - {""})
            < 2
        }
