"""A club as the public sees it."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils import timezone

from clubs.models import Club
from tournaments.models import ClubDate, ClubPage, Season, Tournament
from tournaments.standings.selectors.standings import StandingsTable, fresh_standings

LOOKS_AHEAD = datetime.timedelta(days=366)


@dataclass(frozen=True)
class ComingDate:
    key: str  # stays the same, so that a calendar updates its entry
    title: str
    date: datetime.date
    time: datetime.time | None = None
    place: str = ""
    registration_path: str = ""


def page_of(club: Club) -> ClubPage:
    return ClubPage.objects.filter(club=club).first() or ClubPage(club=club)


def coming_dates(club: Club) -> list[ComingDate]:
    """The announced dates of the next year, and the tournaments that are open to the public."""
    today = timezone.localdate()
    dates = [
        ComingDate(f"date-{each.pk}-{day:%Y%m%d}", each.title, day, each.time, each.place)
        for each in club.dates.all()
        for day in _days_of(each, today)
    ]
    for tournament in club.tournaments.filter(date__gte=today, finished_at=None):
        if tournament.takes_registrations or (tournament.is_public and not tournament.is_evening):
            path = tournament.registration_path if tournament.takes_registrations else ""
            key = f"tournament-{tournament.pk}"
            dates.append(ComingDate(key, tournament.name, tournament.date, registration_path=path))
    return sorted(dates, key=lambda each: (each.date, each.time or datetime.time.min))


def shown_results(club: Club) -> QuerySet[Tournament]:
    """Finished, the latest first."""
    return club.tournaments.filter(finished_at__isnull=False, hide_standings=False)


def shown_seasons(seasons: QuerySet[Season]) -> list[Season]:
    """Those that are being played, or else the last."""
    begun = seasons.filter(starts_on__lte=timezone.localdate())
    return list(begun.filter(closed_at=None) or begun[:1])


def public_standings(tournament: Tournament) -> StandingsTable:
    tournament.in_public = True
    return fresh_standings(tournament)


def _days_of(club_date: ClubDate, today: datetime.date) -> Iterator[datetime.date]:
    day, step = club_date.date, datetime.timedelta(weeks=club_date.every_weeks)
    if not step:
        yield from [day] if day >= today else []
        return
    if day < today:
        day = today + (day - today) % step
    while day <= min(club_date.until or datetime.date.max, today + LOOKS_AHEAD):
        yield day
        day += step
