"""Whom the name of a stand-in means."""

from clubs.guests import new_guests
from clubs.inquiry import Inquiry, in_doubt
from clubs.models import Person
from skatcore.matching import Identity, Match
from support.text import tidy
from tournaments.divisions.selectors import plays
from tournaments.entrants.selectors.known_people import KnownPeople
from tournaments.models import Entrant, Series


def stand_in_meant(series: Series, name: str, inquiry: Inquiry) -> Entrant | Person:
    """A member, an earlier guest, or a new one who is not saved yet.

    An entrant only where the desk says so: a latecomer, who then plays for the ranking.
    Someone whose division is over only stands in.
    """
    tournament, name = series.tournament, tidy(name)
    known = KnownPeople(tournament.club, tournament)

    def review(_row: int, match: Match[int]) -> Match[int]:
        return in_doubt(match) if match.person in known.entrants else match

    pk = inquiry.identify([Identity(name)], known.identities, known.describe, review=review)[0]
    inquiry.require_answers()
    if pk is None:
        return new_guests(tournament.club, [name])[0]
    entrant = known.entrants.get(pk)
    return entrant if entrant and plays(entrant, series.number) else known.people[pk]
