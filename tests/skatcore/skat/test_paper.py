import pytest
from hypothesis import given
from hypothesis import strategies as st

from skatcore.competition.lineup import Span, schedule
from skatcore.errors import IllegalError
from skatcore.skat.paper import (
    Column,
    completed,
    is_reachable,
    line_as_hand,
    mismatches,
    tally_columns,
)
from skatcore.skat.value import BIDS

FOUR = tuple(Span(seat, 1, None) for seat in (1, 2, 3, 4))
TURNS = schedule(FOUR, 12)
# The worked example of the rules: 48 games, 4 of them passed.
COLUMNS = [
    Column(412, 9, 1, 1022),
    Column(-36, 5, 4, 134),
    Column(250, 8, 2, 730),
    Column(598, 14, 1, 1458),
]


def found(columns, passed=4):
    return [(index, str(error)) for index, error in mismatches(columns, passed, FOUR, TURNS, [])]


def test_the_worked_example_adds_up():
    assert [tally.total for tally in tally_columns(COLUMNS, FOUR, TURNS)] == [1022, 134, 730, 1458]
    assert found(COLUMNS) == []


def test_each_cross_check_names_its_column():
    assert found(COLUMNS, passed=5) == [
        (None, "Won, lost and passed games add up to 49, but the list has 48 games.")
    ]
    assert found([COLUMNS[0]._replace(points=421), *COLUMNS[1:]]) == [
        (0, "The final result is 1031 by these figures, but 1022 on the paper.")
    ]
    assert found([*COLUMNS[:3], Column(598, 0, 1)], passed=18) == [
        (3, "598 points cannot come from 0 won and 1 lost games.")
    ]


def test_what_is_given_is_checked_and_the_rest_is_not_asked_for():
    results = [Column(total=column.total) for column in COLUMNS]
    assert found(results, passed=None) == found(results) == found(COLUMNS, passed=None) == []
    assert found([Column(lost=49, total=0), *results[1:]], passed=None) == [
        (None, "Won, lost and passed games add up to 49, but the list has 48 games.")
    ]
    # 412 + 8 × 50 is 812 before the others' losses add to it.
    assert found([Column(412, 9, 1, 800), *results[1:]]) == [
        (0, "A final result of 800 does not fit the others’ lost games.")
    ]
    with pytest.raises(IllegalError, match="each player’s final result"):
        found([Column(412, 9, 1), *results[1:]])


def test_points_follow_from_results_and_counts():
    assert completed([column._replace(points=None) for column in COLUMNS], FOUR, TURNS) == COLUMNS


def test_the_final_result_of_a_plain_list_is_its_points():
    results = [Column(total=column.points) for column in COLUMNS]
    assert completed(results, FOUR, TURNS, plain=True) == [Column(c.points) for c in COLUMNS]
    for columns in (results, COLUMNS, [c._replace(total=c.points) for c in COLUMNS]):
        assert not list(mismatches(columns, None, FOUR, TURNS, [], plain=True))
    assert list(mismatches([Column(412, total=421), *results[1:]], 4, FOUR, TURNS, [], plain=True))


@pytest.mark.parametrize(
    ("points", "won", "lost", "possible"),
    [(0, 0, 0, True), (18, 0, 0, False), (19, 1, 0, False), (35, 2, 0, False), (36, 2, 0, True),
     (-35, 0, 1, False), (-46, 0, 1, True), (265, 1, 0, False), (264, 1, 0, True)],
)  # fmt: skip
def test_points_must_be_reachable(points, won, lost, possible):
    assert is_reachable(points, won, lost) == possible


@given(st.lists(st.sampled_from(BIDS), max_size=20), st.lists(st.sampled_from(BIDS), max_size=9))
def test_no_real_column_is_refused(wins, losses):
    assert is_reachable(sum(wins) - 2 * sum(losses), len(wins), len(losses))


def test_a_line_is_checked_by_its_value():
    line = {"declarer": 2, "base": 12, "matadors": 2, "flags": {}}
    assert line_as_hand(value=36, **line).valuation.won
    assert not line_as_hand(value=-72, **line).valuation.won
    assert line_as_hand(value=-96, **line).valuation.overbid
    with pytest.raises(IllegalError, match="worth 36, not 48"):
        line_as_hand(value=48, **line)
    null = line_as_hand(declarer=1, base=46, matadors=0, value=46, flags={})
    assert (null.game, null.ouvert, null.hand) == ("null", True, False)
