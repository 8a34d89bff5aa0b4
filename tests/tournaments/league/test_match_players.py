from itertools import combinations

import pytest

from clubs.services.members import member_create
from skatcore.errors import IllegalError
from tests import factories
from tests.api_clients import everything_stored
from tests.factories import DESK, PASSED, enter, game
from tests.tournaments.league.scenes import (
    draw,
    entrant,
    fresh,
    lists_of,
    make_league,
    make_match,
    name,
    play,
    seated,
    table,
    team,
)
from tournaments.entrants.services.entrants import entrant_update, entrants_add
from tournaments.events.selectors.overview import SeriesOverview
from tournaments.league.selectors.match_report import report_of
from tournaments.league.services.leagues import league_team_update
from tournaments.models import Occupant
from tournaments.series.services.seat_changes import seats_change, series_refit
from tournaments.series.services.series import series_create, series_draw_ahead, series_finish


@pytest.fixture
def league(club):
    return make_league(club)


@pytest.fixture
def match(league):
    match = make_match(league)
    name(match, A=["A1", "A2", "A3", "A4", "A5"])
    return match


def mates_are_apart(tables):
    return all(len({player[0] for player in players}) == len(players) for players in tables)


def replaced(tables, old, new):
    return [[new if player == old else player for player in players] for players in tables]


def substitute(series, leaver, from_game=1, **change):
    seat = Occupant.objects.get(series=series, person__last_name=leaver)
    seats_change(
        score_list=seat.score_list, from_game=from_game, author=DESK, leaver=seat.pk, **change
    )
    return seat


@pytest.mark.parametrize(
    ("teams", "tables"),
    [
        ((4, 4, 4, 4), [4, 4, 4, 4]),
        ((4, 3, 4, 4), [4, 4, 4, 3]),
        ((3, 4, 4, 3), [4, 4, 3, 3]),
        ((3, 3, 4, 3), [4, 3, 3, 3]),
        ((4, 4, 0, 4), [3, 3, 3, 3]),
    ],
)
def test_every_series_has_the_rules_table_sizes_and_new_opponents(league, teams, tables):
    plan = [
        seated(series)
        for series in series_draw_ahead(tournament=make_match(league, teams).tournament)
    ]
    assert [[len(players) for players in each] for each in plan] == [tables] * 3
    assert all(map(mates_are_apart, plan))
    pairs = [pair for each in plan for players in each for pair in combinations(sorted(players), 2)]
    assert len(pairs) == len(set(pairs))


def test_a_reserve_who_checks_in_gets_a_seat_only_when_a_player_goes(match):
    series = draw(match, start=False)
    before = seated(series)

    entrant_update(entrant=entrant(match, "A5"), status="present")
    assert seated(series) == before
    assert SeriesOverview(series).unseated == []

    entrant_update(entrant=entrant(match, "A2"), status="left")
    assert seated(series) == replaced(before, "A2", "A5")


def test_a_team_may_be_short_for_a_moment_but_is_not_drawn_with_two(league):
    match = make_match(league, (3, 4, 4, 4))
    series = draw(match, start=False)
    entrant_update(entrant=entrant(match, "A1"), status="left")
    with pytest.raises(IllegalError, match="but A has 2"):
        draw(match, start=False)

    entrant_update(entrant=entrant(match, "A1"), status="present")
    assert sum(map(len, seated(series))) == 15
    assert mates_are_apart(seated(series))


def test_a_draft_follows_the_line_ups_and_forgets_whoever_never_played(match):
    series = draw(match, start=False)
    before = seated(series)
    name(match, A=["A1", "A2", "A6", "A4"])
    assert seated(series) == replaced(before, "A3", "A6")
    assert match.tournament.entrants.count() == 16


def test_a_late_team_is_fitted_in_before_the_first_hand(league):
    match = make_match(league, (4, 4, 4, 0))
    series = draw(match)
    name(match, D=["D1", "D2", "D3"])
    series_refit(series=series)
    assert [len(players) for players in seated(series)] == [4, 4, 4, 3]
    assert mates_are_apart(seated(series))


def test_a_substitute_scores_for_the_team_and_takes_the_place(league, match):
    series, following = draw(match), draw(match, start=False)
    planned = seated(following)
    [score_list] = [each for each in lists_of(series) if each.occupants.all()[0].name == "A1"]
    enter(score_list, PASSED, game(1))
    substitute(series, "A1", 3, entrant=entrant(match, "A5").pk)
    enter(score_list, game(1, "grand"), start=3)
    series_finish(series=series, despite_missing=True)

    assert table(league)[0] == (1, "A", 3, 36 + 50 + 72 + 50)
    lines = report_of(fresh(match)).blocks[0].players
    assert {line.entrant.name: line.total for line in lines if line.won} == {"A1": 86, "A5": 122}
    assert seated(following) == replaced(planned, "A1", "A5")


def test_a_walk_in_gets_no_seat_until_they_come_on_for_a_team(match):
    [walk_in] = entrants_add(tournament=match.tournament, people=[{"name": "Walter"}])
    series = draw(match)
    assert sum(map(len, seated(series))) == 16

    substitute(series, "B2", entrant=walk_in.pk)
    assert walk_in.match_player.side.team.name == "B"


def test_nobody_comes_on_for_another_team_or_for_none(league):
    match = make_match(league, (4, 4, 4, 3))
    name(match, A=["A1", "A2", "A3", "A4", "A5"])
    [walk_in] = entrants_add(tournament=match.tournament, people=[{"name": "Walter"}])
    series, before = draw(match), everything_stored()

    with pytest.raises(IllegalError, match="A5 plays for A"):
        substitute(series, "B2", entrant=entrant(match, "A5").pk)
    with pytest.raises(IllegalError, match="Walter is in no team"):
        seats_change(score_list=lists_of(series)[3], from_game=1, author=DESK, entrant=walk_in.pk)
    assert everything_stored() == before


def test_a_stand_in_scores_for_no_team_and_the_report_says_so(league, match):
    series = draw(match)
    seat = substitute(series, "B2", stand_in="Wirt")
    enter(seat.score_list, game(seat.seat))
    series_finish(series=series, despite_missing=True)

    assert {row[3] for row in table(league)} == {0}
    assert [person.name for person in report_of(fresh(match)).stand_ins] == ["Wirt"]


def test_a_name_means_the_same_person_in_every_match_and_a_member_only_at_home(club, league):
    member = member_create(club=club, last_name="Meier")
    league_team_update(team=team(league, "A"), is_own=True)
    first, second = make_match(league), make_match(league, day=2)
    name(second, A=["meier", "A2", "A3"], B=["Meier", "B2", "B3"])

    assert entrant(first, "B2").person == entrant(second, "B2").person
    meiers = second.tournament.entrants.filter(person__last_name="Meier")
    assert {each.club_name: each.person == member.person for each in meiers} == {
        "A": True,
        "B": False,
    }


def test_namesakes_are_told_apart_by_member_number_and_keep_their_places(club, league):
    league_team_update(team=team(league, "A"), is_own=True)
    father, son = (member_create(club=club, last_name="Meier", member_number=n) for n in "78")
    match = make_match(league)
    with pytest.raises(IllegalError, match="member number"):
        name(match, A=["Meier", "A2", "A3"])

    name(match, A=["8", "7", "A3"])
    name(match, A=["Meier", "Meier", "A3", "A4"])
    places = match.sides.first().players.values_list("entrant__person", flat=True)
    assert list(places)[:2] == [son.person_id, father.person_id]


@pytest.mark.parametrize(
    ("line_ups", "cause"),
    [
        ({"A": ["A1", "New"]}, "but A has 2"),
        ({"A": ["New", "A2", "new"]}, "named twice"),
        ({"B": ["B1", "B2", "Meier"]}, "Meier plays for A"),
        ({"A": ["A1", "A2", "A3"], "B": ["B1", "B2", "Meier"]}, "Meier plays for A"),
    ],
)
def test_an_impossible_line_up_changes_nothing(club, league, line_ups, cause):
    member_create(club=club, last_name="Meier")
    league.teams.update(is_own=True)
    match = make_match(league)
    name(match, A=["A1", "A2", "Meier"])
    play(match)
    before = everything_stored()

    with pytest.raises(IllegalError, match=cause):
        name(match, **line_ups)
    assert everything_stored() == before


def test_only_a_match_is_seated_by_the_plan(club):
    with pytest.raises(IllegalError, match="no league match"):
        series_create(tournament=factories.make_tournament(club), seating="league")
