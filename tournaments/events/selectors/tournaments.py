from django.db.models import Count, QuerySet

from clubs.models import Club
from tournaments.models import Tournament


def tournaments_of(club: Club) -> QuerySet[Tournament]:
    return club.tournaments.annotate(entrant_count=Count("entrants")).order_by("-date", "-pk")


def last_evening(club: Club, game: str | None = None) -> Tournament | None:
    evenings = club.tournaments.filter(is_evening=True, series__isnull=False)
    return (evenings.filter(game=game) if game else evenings).first()
