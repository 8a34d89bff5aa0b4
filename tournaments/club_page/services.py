from typing import Any

from clubs.models import Club
from skatcore.errors import IllegalError
from support.bounds import require_bounds
from tournaments.models import ClubDate, ClubPage

MOST_DATES = 500


def page_update(*, club: Club, **settings: Any) -> ClubPage:
    require_bounds(ClubPage, **settings)
    return ClubPage.objects.update_or_create(club=club, defaults=settings)[0]


def date_add(*, club: Club, **details: Any) -> ClubDate:
    if club.dates.count() >= MOST_DATES:
        raise IllegalError("A club has %(most)s dates at most. Remove past ones.", most=MOST_DATES)
    require_bounds(ClubDate, **details)
    added = ClubDate(club=club, **details)
    if added.until and added.until < added.date:
        raise IllegalError("The end lies before the first date.", field="until")
    added.save()
    return added


def date_remove(*, club_date: ClubDate) -> None:
    club_date.delete()
