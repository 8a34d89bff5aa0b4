"""A club's dates as iCalendar (RFC 5545)."""

from datetime import date, datetime, timedelta

from django.utils import timezone
from icalendar import Calendar, Event, Timezone

from clubs.models import Club
from tournaments.club_page.selectors.club_page import coming_dates

USUAL_LENGTH = timedelta(hours=4)


def calendar_of(club: Club) -> bytes:
    calendar = Calendar()
    calendar.add("prodid", "-//Skatwerk//Club dates//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", club.name)
    zone, year = timezone.get_default_timezone(), timezone.localdate().year
    calendar.add("x-wr-timezone", zone.key)
    # Also without any date, since a calendar must have a component (section 3.6).
    calendar.add_component(
        Timezone.from_tzinfo(zone, first_date=date(year - 1, 1, 1), last_date=date(year + 3, 1, 1))
    )
    for coming in coming_dates(club):
        event = Event()
        # The time of founding tells this installation's club from another one's.
        event.add("uid", f"{coming.key}-{club.created_at.timestamp():.0f}@skatwerk")
        event.add("dtstamp", timezone.now())
        event.add("summary", coming.title)
        if coming.time is None:
            event.add("dtstart", coming.date)
        else:
            event.add("dtstart", datetime.combine(coming.date, coming.time, zone))
            event.add("duration", USUAL_LENGTH)
        if coming.place:
            event.add("location", coming.place)
        calendar.add_component(event)
    return bytes(calendar.to_ical())
