"""A duplicate series whose tables play deals with a known result."""

from rest_framework.test import APIClient

from clubs.models import Feature
from play.models import Pace, Room
from play.selectors.scene import scene_of
from play.services.tables import tables_choose
from tests import factories
from tests.play.scenes import advance, arrive, move, seats_of
from tournaments.series.services.duplicate import deals_release
from tournaments.series.services.series import series_start


def turn_on(club):
    club.features = [Feature.DUPLICATE]
    club.save()


def duplicate_rooms(club, sizes=(3, 3), **settings):
    """Everyone has come, and no table has dealt yet."""
    turn_on(club)
    tournament = factories.make_tournament(club, sum(sizes))
    series = factories.make_series(tournament, sizes, start=False, duplicate=True, **settings)
    tables_choose(series=series, numbers=range(1, len(sizes) + 1), pace=Pace.INSTANT)
    series_start(series=series)
    rooms = [Room.objects.get(score_list__table=table) for table in series.tables.all()]
    for room in rooms:
        for seat in seats_of(room):
            arrive(seat)
    return series, rooms


def deal(room):
    if not scene_of(room.pk).running:
        advance(room)
    return scene_of(room.pk).running


def all_pass(view, rng):
    return "pass"


def forehand_gives_up(view, rng):
    """A Null Hand, lost: 2 × 35 and 50 off for the declarer, and a bonus for the others."""
    wanted = ["give_up", "NH", *(["18"] if view.seat == 0 else []), "pass"]
    return next(action for action in wanted if action in view.legal)


def play(room, *ways):
    """One deal for each of `ways`, followed by the task that it queues."""
    for choose in ways:
        deal(room)
        while scene_of(room.pk).running:
            move(room, None, choose)
        release(room)


def release(room):
    deals_release(series_id=room.score_list.table.series_id)


def held(room):
    room.score_list.refresh_from_db()
    return room.score_list.held_games


def player_at(room, seat=1):
    client = APIClient()
    client.get(seats_of(room)[seat - 1].link_path)
    return client
