from clubs.letterhead import letterhead_of
from support.letterhead import Letterhead
from tournaments.models import Tournament


def event_letterhead(tournament: Tournament) -> Letterhead:
    return letterhead_of(tournament.club, tournament.venue)
