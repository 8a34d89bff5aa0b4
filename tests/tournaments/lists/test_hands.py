from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from skatcore.errors import IllegalError
from support.refusals import ConflictError
from tests.factories import (
    DESK,
    PASSED,
    PHONE,
    enter,
    game,
    list_at,
    make_list,
    make_series,
    make_tournament,
    totals,
)
from tournaments.lists.services.hands import (
    hand_enter,
    hand_insert,
    hand_remove,
)
from tournaments.lists.services.lists import list_create
from tournaments.lists.services.rounds import bock_round_start, bock_rounds_cancel
from tournaments.series.services.series import series_finish


@pytest.fixture
def kitchen(db):
    return list_create(names=["Anna", "Berta", "Carl"], games=6, house_rules=["bock"])


def send(score_list, number, data, author=PHONE, **more):
    return hand_enter(score_list=score_list, number=number, data=data, author=author, **more)


def values(score_list):
    in_force = score_list.entries.filter(is_current=True, data__isnull=False)
    return dict(in_force.values_list("number", "value"))


def at_once(*jobs):
    """What each job returned or raised."""
    start = Barrier(len(jobs))

    def run(job):
        start.wait()
        try:
            return job()
        except ConflictError as conflict:
            return conflict
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def test_a_correction_replaces_the_effect_and_keeps_the_history(kitchen):
    send(kitchen, 1, game(2))
    send(kitchen, 1, game(2, won=False), replaces=1)
    assert totals(kitchen) == [40, -122, 40]
    history = kitchen.entries.order_by("revision").values_list("change", "value", "is_current")
    assert list(history) == [("entered", 36, False), ("corrected", -72, True)]


def test_a_second_version_is_shown_beside_the_first_and_not_stored(kitchen):
    send(kitchen, 1, game(2))
    with pytest.raises(ConflictError) as conflict:
        send(kitchen, 1, game(2, "grand"))
    details = conflict.value.details
    assert (details["current"]["value"], details["sent"]["value"]) == (36, 72)
    assert send(kitchen, 1, game(2)).revision == kitchen.entries.count() == 1


def test_a_late_retry_does_not_revive_an_undone_hand(kitchen):
    send(kitchen, 1, game(2), entry_id="first")
    hand_remove(score_list=kitchen, number=1, replaces=1, author=PHONE)
    send(kitchen, 1, game(2), entry_id="first")
    assert (values(kitchen), totals(kitchen)) == ({}, [0, 0, 0])


def test_inserting_and_removing_move_the_later_games(kitchen):
    enter(kitchen, game(1), game(2, "grand"))
    hand_insert(score_list=kitchen, number=1, data=game(3, "hearts"), replaces=1, author=PHONE)
    assert (values(kitchen), totals(kitchen)) == ({1: 30, 2: 36, 3: 72}, [86, 122, 80])
    hand_remove(score_list=kitchen, number=2, replaces=2, close_gap=True, author=PHONE)
    assert (values(kitchen), totals(kitchen)) == ({1: 30, 2: 72}, [0, 122, 80])


def test_nothing_is_inserted_into_a_full_list(kitchen):
    enter(kitchen, *[PASSED] * 6)
    with pytest.raises(IllegalError, match="full"):
        hand_insert(score_list=kitchen, number=2, data=game(1), replaces=1, author=PHONE)


def test_an_insertion_that_would_make_a_dealer_declare_changes_nothing(club):
    score_list = make_list(club, 4)
    enter(score_list, game(2), game(1))
    with pytest.raises(IllegalError, match="Game 1 would become game 2"):
        hand_insert(score_list=score_list, number=1, data=PASSED, replaces=1, author=PHONE)
    assert (values(score_list), score_list.entries.count()) == ({1: 36, 2: 36}, 2)


def test_cancelling_bock_keeps_the_games_already_played(kitchen):
    bock_round_start(score_list=kitchen, author=PHONE)
    enter(kitchen, game(1, bock=True))
    bock_rounds_cancel(score_list=kitchen, author=PHONE)
    kitchen.refresh_from_db()
    assert (kitchen.bock_games, values(kitchen)) == ([1], {1: 72})


def test_a_finished_series_takes_only_the_desks_correction_with_a_reason(club):
    series = make_series(make_tournament(club, 3))
    score_list = list_at(series)
    series_finish(series=series, despite_missing=True)
    for author, reason in [(PHONE, "forgotten"), (DESK, " ")]:
        with pytest.raises(IllegalError, match="finished"):
            send(score_list, 1, game(2), author, reason=reason)
    send(score_list, 1, game(2), DESK, reason="forgotten")
    assert totals(score_list) == [0, 86, 0]


def test_a_hand_takes_as_many_queries_in_a_large_tournament_as_in_a_small_one(club):
    counts = []
    for entrants, played in [(4, 1), (120, 12)]:
        score_list = list_at(make_series(make_tournament(club, entrants)))
        enter(score_list, *[PASSED] * played)
        with CaptureQueriesContext(connection) as queries:
            send(score_list, played + 1, game(3))
        counts.append(len(queries))
    assert counts == [9, 9]


def test_phones_racing_on_one_game_make_one_hand(transactional_db, club):
    score_list = make_list(club, 4)
    hands = [game(2, matadors=count) for count in range(1, 7)]
    answers = at_once(*(lambda hand=hand: send(score_list, 1, hand) for hand in hands))
    (stored,) = score_list.entries.all()
    assert [answer for answer in answers if not isinstance(answer, ConflictError)] == [stored]
    assert totals(score_list) == [0, stored.value + 50, 0, 0]


def test_racing_on_different_games_loses_none(transactional_db, club):
    score_list = make_list(club, 3)
    at_once(*(lambda number=number: send(score_list, number, game(2)) for number in range(1, 7)))
    assert totals(score_list) == [0, 6 * 86, 0]
