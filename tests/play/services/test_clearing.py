from datetime import timedelta

import pytest
from django.utils import timezone

from clubs.models import Person
from play.models import Room, Seat
from play.services.clearing import guest_rooms_clear
from tests.play import scenes
from tests.play.lobby_scenes import (
    account,
    figures,
    guests,
    won_by_the_first,
)
from tournaments.models import ScoreList

pytestmark = pytest.mark.django_db


def test_only_abandoned_guest_rooms_are_cleared(club, monkeypatch, rng):
    in_series = scenes.playing_series_room(club)
    scenes.finish_deal(in_series, rng)
    with_account = won_by_the_first(*guests(2), account("anna"))
    kept = set(Person.objects.all())
    browsers = guests()
    won_by_the_first(*browsers)
    scenes.friends_room()
    for seat in Seat.objects.all():
        scenes.leave(seat)
    left = timezone.now()

    monkeypatch.setattr(timezone, "now", lambda: left + timedelta(days=29))
    guest_rooms_clear()
    assert Room.objects.count() == 4
    monkeypatch.setattr(timezone, "now", lambda: left + timedelta(days=31))
    guest_rooms_clear()

    assert set(Room.objects.all()) == {in_series, with_account}
    assert (ScoreList.objects.count(), set(Person.objects.all())) == (2, kept)
    assert in_series.score_list.entries.count() == 1
    assert figures(browsers[0])[0] == [(3, 3, 1)]
