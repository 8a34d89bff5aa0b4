"""A club's dates as a calendar feed."""

from clubs.models import Club
from support.calendar import Appointment, calendar_file
from tournaments.club_page.selectors.club_page import coming_dates


def calendar_of(club: Club) -> bytes:
    dates = (Appointment(d.key, d.title, d.date, d.time, d.place) for d in coming_dates(club))
    return calendar_file(club.name, dates, founded=club.created_at)
