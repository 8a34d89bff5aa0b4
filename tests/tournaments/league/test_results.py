"""A won game scores its value and 50, so a game of 24 is 74 playing points."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests import factories
from tests.tournaments.league.scenes import (
    draw,
    fresh,
    hand_in,
    lists_of,
    make_league,
    make_match,
    name,
    play,
    table,
    team,
)
from tournaments.events.services.tournaments import tournament_update
from tournaments.league.selectors.match_report import report_of
from tournaments.league.selectors.results import table_of
from tournaments.league.services.sheets import match_totals_set
from tournaments.series.services.series import series_finish


@pytest.fixture
def league(club):
    return make_league(club)


def test_team_totals_earn_three_two_one_and_no_match_points(league):
    play(make_match(league), A1=24, B1=48, B4=24, C2=96, D3=18)
    assert table(league) == [(1, "B", 3, 172), (2, "C", 2, 146), (3, "A", 1, 74), (4, "D", 0, 68)]


def test_equal_teams_share_their_match_points(league):
    play(make_match(league), A1=48, B2=48, C3=24)
    assert table(league) == [(1, "A", 2.5, 98), (1, "B", 2.5, 98), (3, "C", 1, 74), (4, "D", 0, 0)]


def test_an_absent_team_gets_none_even_beside_one_that_scored_nothing(league):
    play(make_match(league, (0, 4, 4, 4)), B1=48, C1=24)
    assert table(league) == [(1, "B", 3, 98), (2, "C", 2, 74), (3, "D", 1, 0), (4, "A", 0, 0)]


def test_the_table_ranks_by_match_points_and_then_playing_points(league):
    play(make_match(league), A1=48, B1=36, C1=24)
    play(make_match(league, day=2), B1=96, A1=72, D1=24)
    third = make_match(league, day=3)
    draw(third, start=False)

    assert table(league) == [(1, "B", 5, 232), (2, "A", 5, 220), (3, "C", 1, 74), (3, "D", 1, 74)]
    assert table_of(league).days == [1, 2]
    assert [row.by_day for row in table_of(league).rows] == [[2, 3], [3, 2], [1, 0], [0, 1]]


def test_a_team_that_goes_home_keeps_its_earlier_series(league):
    match = make_match(league)
    play(match, A1=96, B1=48, C1=24)
    name(match, A=[])
    play(match, B1=48, C1=24)

    blocks = {block.team.name: block for block in report_of(fresh(match)).blocks}
    assert (blocks["A"].totals, blocks["A"].match_points) == ([146, None], [3, 0])
    assert [line.totals for line in blocks["A"].players] == [[146, None], *[[0, None]] * 3]
    assert blocks["D"].match_points == [0, 1]


def test_a_series_counts_once_its_lists_are_complete_or_the_desk_finishes_it(league):
    match = make_match(league)
    series = draw(match)
    hand_in(lists_of(series)[0], A1=24)
    assert {row[2:] for row in table(league)} == {(0, 0)}
    so_far = report_of(fresh(match)).blocks[0]
    assert (so_far.totals, so_far.match_points) == ([74], [None])

    series_finish(series=series, despite_missing=True)
    assert table(league)[:2] == [(1, "A", 3, 74), (2, "B", 1, 0)]


def test_a_correction_reaches_the_table(league):
    series = play(make_match(league), A1=48, B1=24)
    for score_list in lists_of(series):
        hand_in(score_list, A1=18, B1=24)
    assert table(league)[:2] == [(1, "B", 3, 74), (2, "A", 2, 68)]


def test_a_series_on_the_plain_list_counts_without_the_fifty(league):
    for score_list in lists_of(draw(make_match(league), scoring="plain")):
        hand_in(score_list, A1=48, B1=18, B2=18)
    assert table(league)[:2] == [(1, "A", 3, 48), (2, "B", 2, 36)]


def test_hidden_standings_and_other_tournaments_stay_out_of_the_table(club, league):
    match = make_match(league)
    play(match, A1=48)
    play(make_match(make_league(club)), B1=96)
    factories.enter(factories.make_list(club), factories.game(2))
    assert table(league)[:2] == [(1, "A", 3, 98), (2, "B", 1, 0)]

    tournament_update(tournament=match.tournament, hide_standings=True)
    assert {row[2:] for row in table(league)} == {(0, 0)}


def test_a_match_elsewhere_counts_by_its_reported_totals(club):
    league = make_league(club, teams=7)
    play(make_match(league), A1=48)
    reported = {"E": [4000, 3000, None], "F": [4100, -20], "G": [None, 3000]}
    match_totals_set(
        match=make_match(league, teams="EFG", elsewhere=True),
        totals={team(league, each).pk: totals for each, totals in reported.items()},
    )
    assert table(league)[:4] == [
        (1, "E", 4.5, 7000),
        (2, "F", 4, 4080),
        (3, "A", 3, 98),
        (4, "G", 2.5, 3000),
    ]


def test_the_table_takes_as_many_queries_for_four_match_days_as_for_one(league):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            assert all(result.places for result in table_of(league).matches)
        return len(captured)

    play(make_match(league))
    for_one = queries()
    for day in (2, 3, 4):
        play(make_match(league, day=day))
    assert queries() == for_one
