from itertools import count, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skatcore.competition.seating import Player, Wishes, check_tables, fit_in, refit, take_out
from skatcore.errors import IllegalError


def seated(*sizes):
    ids = count(1)
    return [list(islice(ids, size)) for size in sizes]


@pytest.mark.parametrize(
    ("sizes", "after"),
    [
        ((4, 3, 3), [[1, 2, 3, 4], [5, 6, 7, 99], [8, 9, 10]]),
        ((4,), [[1, 2, 3, 4, 99]]),
        ((5,), [[1, 2, 3], [5, 4, 99]]),
        ((4, 4, 4), [[1, 2, 3, 4], [5, 6, 7], [9, 10, 11], [12, 8, 99]]),
    ],
)
def test_a_latecomer_moves_as_few_as_possible(sizes, after):
    assert fit_in(seated(*sizes), 99) == after


@pytest.mark.parametrize(
    ("sizes", "leaver", "after"),
    [
        ((4, 3), 2, [[1, 3, 4], [5, 6, 7]]),
        ((5,), 1, [[2, 3, 4, 5]]),
        ((4, 3), 5, [[1, 2, 3], [4, 6, 7]]),
        ((3, 3), 4, [[1, 2, 3, 5, 6]]),
        ((3, 3, 3), 9, [[1, 2, 3, 7], [4, 5, 6, 8]]),
        ((3, 3, 3), 1, [[9, 2, 3, 7], [4, 5, 6, 8]]),
    ],
)
def test_a_leaver_moves_as_few_as_possible(sizes, leaver, after):
    assert take_out(seated(*sizes), leaver) == after


def test_someone_who_cannot_move_stays():
    assert fit_in(seated(4, 4), 99, stay={8}) == [[1, 2, 3], [5, 6, 8], [7, 4, 99]]
    assert take_out(seated(4, 3), 7, stay={4}) == [[1, 2, 4], [5, 6, 3]]


def test_impossible_changes_are_refused():
    with pytest.raises(IllegalError, match="already has a seat"):
        fit_in(seated(3), 2)
    with pytest.raises(IllegalError, match="has no seat"):
        take_out(seated(4), 9)
    with pytest.raises(IllegalError, match="at least three"):
        take_out(seated(3), 1)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([3, 4]), min_size=1, max_size=6), st.lists(st.integers(-30, 30)))
def test_any_coming_and_going_leaves_tables_that_can_play(sizes, changes):
    tables = seated(*sizes)
    present = list(range(1, sum(sizes) + 1))
    for newcomer, change in enumerate(changes, start=100):
        if change < 0 and len(present) > 3:
            tables = take_out(tables, present.pop(change % len(present)))
        else:
            tables = fit_in(tables, newcomer)
            present.append(newcomer)
        check_tables(tables, present)


@pytest.mark.parametrize(
    ("wish", "table"),
    [
        ({}, 1),
        ({"met": frozenset({1})}, 2),
        ({"team": "T", "club": "C", "met": frozenset({7, 8})}, 3),
        ({"team": "T", "fixed_table": 1}, 1),
    ],
)
def test_a_latecomer_breaks_the_lightest_wish(wish, table):
    wishes = Wishes(
        [Player(1, team="T"), Player(4, club="C"), Player(7), Player(8), Player(99, **wish)],
        ["team", "club", "met"],
    )
    assert 99 in fit_in(seated(3, 3, 3), 99, wishes=wishes)[table - 1]


def test_of_two_empty_seats_a_latecomer_takes_that_without_a_club_mate():
    wishes = Wishes([Player(1, club="C"), Player(99, club="C")], ["club"])
    after = refit(seated(4, 4), {1, 2, 3, 5, 6, 7, 99}, wishes=wishes)
    assert after == [[1, 2, 3], [5, 6, 7, 99]]
