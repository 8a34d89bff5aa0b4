from django.db.models import Count, QuerySet

from clubs.models import Club
from tournaments.models import Tournament


def tournaments_of(club: Club) -> QuerySet[Tournament]:
    return club.tournaments.annotate(entrant_count=Count("entrants")).order_by("-date", "-pk")


def usual_keeping(club: Club) -> str:
    """The club's latest answer to how the scores are kept. Empty until it has given one."""
    answers = club.tournaments.exclude(keeping="").order_by("-pk")
    return answers.values_list("keeping", flat=True).first() or ""


def last_evening(club: Club, game: str | None = None) -> Tournament | None:
    evenings = club.tournaments.filter(is_evening=True, series__isnull=False)
    return (evenings.filter(game=game) if game else evenings).first()
