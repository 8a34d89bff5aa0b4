import io

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from openpyxl import load_workbook

from play.access.rooms import linked_seat
from play.models import Move, Room, Seat
from play.selectors.scene import scene_of
from play.services import tables
from play.services.autoplay import rooms_sweep
from skatcore.errors import IllegalError
from tests import factories
from tests.play.scenes import (
    advance,
    arrive,
    finish_deal,
    leave,
    move,
    playing_series_room,
    seats_of,
    series_room,
    state,
)
from tournaments.models import Entry
from tournaments.series.services.seating import seats_swap
from tournaments.series.services.series import (
    series_discard,
    series_finish,
    series_reopen,
    series_start,
)
from tournaments.standings.selectors.ranking import overall_ranking


def stays(room):
    occupants = room.score_list.occupants.filter(seat=3)
    return [(who.name, who.first_game, who.last_game, bool(who.entrant)) for who in occupants]


def test_the_table_follows_its_series_from_start_to_finish(club, rng):
    room = series_room(club, start=False)
    series = room.score_list.table.series
    for seat in seats_of(room):
        arrive(seat)
    advance(room)
    assert (state(room), room.deals.count()) == (Room.State.WAITING, 0)

    series_start(series=series)
    rooms_sweep()
    advance(room)
    assert (state(room), room.deals.count()) == (Room.State.PLAYING, 1)

    series_finish(series=series, despite_missing=True)
    advance(room)
    assert state(room) == Room.State.FINISHED
    with pytest.raises(IllegalError, match="is finished"):
        move(room, rng)

    series_reopen(series=series)
    move(room, rng)
    assert (state(room), Move.objects.count()) == (Room.State.PLAYING, 1)


def test_no_card_is_dealt_before_everyone_has_come(club):
    room = series_room(club)
    for seat in seats_of(room)[:2]:
        arrive(seat)
    advance(room)
    assert (state(room), room.deals.count()) == (Room.State.WAITING, 0)


def test_a_seat_link_follows_its_entrant_through_a_redraw(club):
    tournament = factories.make_tournament(club, 9)
    series = factories.make_series(tournament, [3, 3, 3], start=False)
    ids = list(tournament.entrants.values_list("pk", flat=True))
    tables.tables_choose(series=series, numbers=[1, 2])
    first, second = Room.objects.order_by("score_list__table__number")
    moved, offline, _ = seats_of(first)

    seats_swap(series=series, entrant_ids=[ids[0], ids[3]])
    seats_swap(series=series, entrant_ids=[ids[1], ids[6]])

    followed = linked_seat(moved.token)
    assert (followed.room, followed.token) == (second, moved.token)
    with pytest.raises(IllegalError, match="seating has changed"):
        linked_seat(offline.token)
    series_discard(series=series)
    assert not Seat.objects.exists()


def test_the_desks_change_moves_the_table_on_though_nobody_watches(
    club, django_capture_on_commit_callbacks
):
    room = playing_series_room(club)
    with django_capture_on_commit_callbacks(execute=True):
        series_finish(series=room.score_list.table.series, despite_missing=True)
    assert state(room) == Room.State.FINISHED


def test_looking_at_the_seats_after_a_redraw_writes_nothing(club, desk):
    tournament = factories.make_tournament(club, 6)
    series = factories.make_series(tournament, [3, 3], start=False)
    ids = list(tournament.entrants.values_list("pk", flat=True))
    tables.tables_choose(series=series, numbers=[1])
    seats_swap(series=series, entrant_ids=[ids[0], ids[3]])
    newcomer = Seat.objects.get(person__entrants=ids[3])

    with CaptureQueriesContext(connection) as queries:
        page = desk.get(f"/series/{series.pk}/online/").text
        assert desk.get(series.tables.first().score_list.get_absolute_url()).status_code == 200
    assert newcomer.link_path in page
    assert [query["sql"] for query in queries if not query["sql"].startswith("SELECT")] == []


def test_a_stood_in_deal_is_marked_on_the_page_and_in_the_files(club, desk, rng, wait):
    room = playing_series_room(club)
    leave(seats_of(room)[2])
    wait(13)
    finish_deal(room, rng)

    assert Entry.objects.get().stood_in == [3]
    assert desk.get(room.score_list.get_absolute_url()).text.count('class="stood-in"') == 1
    file = desk.get(f"/api/v1/lists/{room.score_list_id}/list.xlsx").content
    rows = load_workbook(io.BytesIO(file)).active.values
    assert sum("PC: seat 3" in str(row) for row in rows) == 1


def test_the_organizer_can_choose_a_pause_instead(club, wait):
    room = playing_series_room(club, waits_for_absent=True, turn_clock=True)
    absent = scene_of(room.pk).to_act.seat
    leave(absent)
    wait(40)
    advance(room)
    assert (state(room), Move.objects.count()) == (Room.State.PAUSED, 0)
    arrive(absent)
    assert state(room) == Room.State.PLAYING


def test_a_computer_takes_an_unclaimed_seat_outside_the_ranking(club, rng):
    room = series_room(club)
    table = room.score_list.table
    tables.seat_give_to_computer(table=table, number=3, level="normal")
    for seat in seats_of(room)[:2]:
        arrive(seat)
    advance(room)
    finish_deal(room, rng)

    assert stays(room) == [("Clara (PC)", 1, None, False)]
    assert Entry.objects.get().stood_in == []
    ranked = {place.entrant: place.total for place in overall_ranking(table.series.tournament_id)}
    entrants = table.series.tournament.entrants.values_list("pk", flat=True)
    assert [ranked[pk] for pk in entrants] == [*factories.totals(room.score_list)[:2], 0]


def test_a_leaver_keeps_the_deal_in_play_and_is_not_waited_for(club, rng, wait):
    room = playing_series_room(club, waits_for_absent=True)
    leave(seats_of(room)[2])
    tables.seat_give_to_computer(table=room.score_list.table, number=3, level="easy")
    for _ in range(2):
        wait(13)
        finish_deal(room, rng)
        advance(room)

    assert stays(room) == [("Player 3", 1, 1, True), ("Clara (PC)", 2, None, False)]
    assert [entry.stood_in for entry in Entry.objects.order_by("number")] == [[3], []]


def test_a_table_moves_to_hand_entry_between_deals_and_back(club, rng):
    room = playing_series_room(club)
    table = room.score_list.table
    tables.table_go_offline(table=table)
    with pytest.raises(IllegalError, match="played online"):
        factories.enter(room.score_list, factories.PASSED)
    finish_deal(room, rng)
    advance(room)
    assert (state(room), room.deals.count()) == (Room.State.CLOSED, 1)

    factories.enter(room.score_list, factories.PASSED, start=2)
    tables.table_go_online(table=table)
    advance(room)
    assert list(room.deals.values_list("number", "dealer")) == [(1, 1), (3, 3)]


def test_a_deal_that_is_stuck_can_be_thrown_in(club, rng):
    room = playing_series_room(club)
    move(room, rng)
    tables.table_go_offline(table=room.score_list.table, at_once=True)
    assert (state(room), room.deals.count(), Entry.objects.count()) == (Room.State.CLOSED, 0, 0)
