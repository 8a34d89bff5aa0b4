"""A club's dates as iCalendar (RFC 5545)."""

from datetime import datetime, timedelta

from django.utils import timezone
from icalendar import Calendar, Event

from clubs.models import Club
from tournaments.club_page.selectors.club_page import coming_dates

USUAL_LENGTH = timedelta(hours=4)


def calendar_of(club: Club) -> bytes:
    calendar = Calendar()
    calendar.add("prodid", "-//Skatwerk//Club dates//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", club.name)
    for coming in coming_dates(club):
        event = Event()
        # The time of founding tells this installation's club from another one's.
        event.add("uid", f"{coming.key}-{club.created_at.timestamp():.0f}@skatwerk")
        event.add("dtstamp", timezone.now())
        event.add("summary", coming.title)
        if coming.time is None:
            event.add("dtstart", coming.date)
        else:
            # Without a zone it is the time on the wall, whatever zone the server is set to.
            event.add("dtstart", datetime.combine(coming.date, coming.time))
            event.add("duration", USUAL_LENGTH)
        if coming.place:
            event.add("location", coming.place)
        calendar.add_component(event)
    return bytes(calendar.to_ical())
