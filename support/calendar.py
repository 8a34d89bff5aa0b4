"""Dates as iCalendar (RFC 5545)."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from django.utils import timezone
from icalendar import Calendar, Event, Timezone

USUAL_LENGTH = timedelta(hours=4)


class Appointment(NamedTuple):
    key: str  # stays when it is moved, so that a subscribed calendar follows
    title: str
    date: date
    time: time | None
    place: str


def calendar_file(name: str, appointments: Iterable[Appointment], *, founded: datetime) -> bytes:
    """The time at which the club was `founded` tells it from another installation's."""
    calendar = Calendar()
    calendar.add("prodid", "-//Skatwerk//Club dates//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", name)
    zone, year = timezone.get_default_timezone(), timezone.localdate().year
    calendar.add("x-wr-timezone", zone.key)
    # Also without any date, since a calendar must have a component (section 3.6).
    calendar.add_component(
        Timezone.from_tzinfo(zone, first_date=date(year - 1, 1, 1), last_date=date(year + 3, 1, 1))
    )
    for each in appointments:
        event = Event()
        event.add("uid", f"{each.key}-{founded.timestamp():.0f}@skatwerk")
        event.add("dtstamp", timezone.now())
        event.add("summary", each.title)
        if each.time is None:
            event.add("dtstart", each.date)
        else:
            event.add("dtstart", datetime.combine(each.date, each.time, zone))
            event.add("duration", USUAL_LENGTH)
        if each.place:
            event.add("location", each.place)
        calendar.add_component(event)
    return bytes(calendar.to_ical())
