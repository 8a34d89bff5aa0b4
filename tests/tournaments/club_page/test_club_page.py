import re
from datetime import date, datetime, time, timedelta

import pytest
from django.test import Client
from django.utils import timezone
from icalendar import Calendar

from clubs.models import Person
from tests import factories
from tests.api_clients import API, ok
from tournaments.events.services.tournaments import tournament_finish


@pytest.fixture
def url(club):
    return f"{API}/clubs/{club.pk}/"


def finished(club, names, **settings):
    tournament = factories.make_tournament(club, names, **settings)
    score_list = factories.list_at(factories.make_series(tournament, [3], games=3))
    factories.enter(score_list, factories.game(1), factories.PASSED, factories.PASSED)
    tournament_finish(tournament=tournament)


def test_the_page_is_private_until_it_is_turned_on_and_names_only_public_results(api, club, url):
    finished(club, 3, name="Open Cup", is_public=True)
    finished(club, 3, name="Among Ourselves")
    today = timezone.localdate()
    for name, is_public in (("Open Season", True), ("Closed Season", False)):
        club.seasons.create(name=name, starts_on=today, ends_on=today, is_public=is_public)
    page, feed, stranger = f"/clubs/{club.pk}/public/", f"/clubs/{club.pk}/dates.ics", Client()
    assert [stranger.get(path).status_code for path in (page, feed)] == [404, 404]

    ok(api.patch(f"{url}page/", {"is_public": True, "about": "<b>Guests</b> welcome"}))
    text = stranger.get(page).text
    assert "Open Cup" in text
    assert "Open Season" in text
    assert not re.search("Among Ourselves|Closed Season", text)
    assert "&lt;b&gt;Guests" in text


def test_the_feed_repeats_a_date_until_its_end(api, desk, club, url):
    today = timezone.localdate()
    title = "Skat; Bier, Brezn\\"
    evening = {"title": title, "time": "19:30", "place": "Zur Post", "every_weeks": 2}
    days = {"date": today - timedelta(days=25), "until": today + timedelta(days=20)}
    ok(api.post(f"{url}dates/", evening | days), 201)
    ok(api.post(f"{url}dates/", {"title": "Past", "date": date(2001, 1, 1)}), 201)
    assert "until" in ok(api.post(f"{url}dates/", evening | days | {"until": "2001-01-01"}), 400)
    factories.make_tournament(club, 0, date=today + timedelta(days=9), takes_registrations=True)

    zone = timezone.get_default_timezone()
    events = Calendar.from_ical(desk.get(f"/clubs/{club.pk}/dates.ics").content).walk("VEVENT")
    assert [(event["summary"], event["dtstart"].dt) for event in events] == [
        (title, datetime.combine(today + timedelta(days=3), time(19, 30), zone)),
        ("Preisskat", today + timedelta(days=9)),
        (title, datetime.combine(today + timedelta(days=17), time(19, 30), zone)),
    ]
    assert len({event["uid"] for event in events}) == 3


def test_the_file_stands_alone_and_keeps_to_initials(api, club, url):
    finished(club, ["Łukasz Dvořák", "<script>", "Scheue Person"])
    finished(club, ["Geheim Eins", "B", "C"], hide_standings=True)
    Person.objects.filter(last_name="Person").update(by_initials=True)

    text = api.get(f"{url}website.html").text
    assert re.search(r"Łukasz Dvořák</td>.*>86</td>", text)
    assert "S. P." in text
    assert not re.search(r"Scheue|Geheim|<script|href=|src=|url\(|@import", text)


def test_each_form_of_the_settings_leaves_the_other_on_the_page(desk, club):
    path = f"/clubs/{club.pk}/page/"
    page = desk.post(
        path, {"form": "date", "title": "Skat", "date": "2027-01-07", "every_weeks": 0}, follow=True
    ).text
    about, dates = page.partition("</main>")[0].split('<div id="dates"')
    assert "hx-preserve" in dates.partition(">")[0]
    assert [part.count(" hx-post=") for part in (about, dates)] == [1, 2]
