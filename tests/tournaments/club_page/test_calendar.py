from datetime import UTC, date, datetime, time

import pytest
from django.utils import timezone
from icalendar import Calendar

from tests.api_clients import API, ok


@pytest.fixture
def feed(desk, club, settings):
    settings.TIME_ZONE = "Europe/Berlin"
    return lambda: Calendar.from_ical(desk.get(f"/clubs/{club.pk}/dates.ics").content)


@pytest.mark.parametrize(("month", "hour_in_utc"), [(1, 18), (7, 17)])
def test_seven_in_the_evening_is_that_in_winter_and_summer(feed, api, club, month, hour_in_utc):
    today = timezone.localdate()
    day = date(today.year + (date(today.year, month, 15) < today), month, 15)
    evening = {"title": "Spielabend", "date": day, "time": "19:00"}
    ok(api.post(f"{API}/clubs/{club.pk}/dates/", evening), 201)

    calendar = feed()
    (zone,), (event,) = calendar.walk("VTIMEZONE"), calendar.walk("VEVENT")
    assert event["dtstart"].params["TZID"] == zone["tzid"] == "Europe/Berlin"
    # By the feed's own rules for the zone, as a calendar reads it that does not know the name.
    start = event["dtstart"].dt.replace(tzinfo=zone.to_tz(lookup_tzid=False))
    assert start.astimezone(UTC) == datetime.combine(day, time(hour_in_utc), UTC)


@pytest.mark.parametrize("zone", ["Europe/Berlin", "UTC"])
def test_a_feed_without_dates_still_has_a_component(feed, settings, zone):
    settings.TIME_ZONE = zone
    (component,) = feed().subcomponents
    assert component.name == "VTIMEZONE"
    assert component.subcomponents
