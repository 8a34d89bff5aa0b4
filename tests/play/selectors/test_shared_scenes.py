"""A socket shows a shared scene on the event loop, where Django refuses every query."""

import pytest

from play.models import Room
from play.selectors.scene import scene_of
from play.selectors.shared_scenes import known_scene
from play.selectors.snapshot import snapshot
from tests.play.duplicate.scenes import deal, duplicate_rooms
from tests.play.games.scenes import PAIRS, sit_down, team_table
from tests.play.scenes import friends_room, move, playing_series_room, seats_of

pytestmark = pytest.mark.django_db


def duplicate_table(club):
    room = duplicate_rooms(club)[1][0]
    deal(room)
    return room


TABLES = {
    "skat among friends": lambda club: friends_room(4),
    "jass among friends": lambda club: friends_room(4, game="jass"),
    "skat in a series": playing_series_room,
    "watten in a series": lambda club: sit_down(team_table(club, "watten", PAIRS, 1)),
    "duplicate": duplicate_table,
}


@pytest.mark.parametrize("kind", TABLES)
def test_the_scene_of_each_move_shows_what_is_stored_and_needs_no_query(
    kind, club, rng, django_capture_on_commit_callbacks, django_assert_num_queries, monkeypatch
):
    room = TABLES[kind](club)
    monkeypatch.setattr("play.services.turns.enqueue", lambda *task, **how: None)
    viewers = [None, *(seat.pk for seat in seats_of(room))]
    while (before := scene_of(room.pk)).running:
        with django_capture_on_commit_callbacks(execute=True):
            move(room, rng, before.game.rules.player("easy"))
        shared = known_scene(room, Room.objects.get(pk=room.pk).version)
        if not shared.score_list.held_games:
            with django_assert_num_queries(0):
                shown = [snapshot(shared, seat_id) for seat_id in viewers]
            assert shown == [snapshot(scene_of(room.pk), seat_id) for seat_id in viewers]
        assert known_scene(room, before.room.version) is None
