import pytest

from clubs.services.members import member_create
from skatcore.errors import IllegalError
from tests import factories
from tests.api_clients import everything_stored
from tests.factories import DESK, PASSED, game
from tournaments.entrants.services.entrants import entrants_add
from tournaments.lists.services.closing import list_close, list_sign
from tournaments.lists.services.hands import hand_insert, hand_remove
from tournaments.lists.services.verification import list_differences
from tournaments.models import ScoreList
from tournaments.series.selectors.seating import seating_of
from tournaments.series.services.seat_changes import seats_change, series_refit
from tournaments.standings.selectors.ranking import overall_ranking

LOST = {"won": False}  # Clubs with 2: −72, and −50


def change(score_list, from_game, seat=None, **said):
    leaver = seat and score_list.occupants.get(seat=seat, last_game=None).pk
    seats_change(score_list=score_list, from_game=from_game, author=DESK, leaver=leaver, **said)
    score_list.refresh_from_db()


def latecomer(series):
    return entrants_add(tournament=series.tournament, people=[{"name": "Late"}])[0]


def test_a_latecomer_joins_at_the_start_of_a_round_and_the_bonus_follows_the_table(club):
    score_list = factories.make_list(club, 3)
    late = latecomer(score_list.table.series)
    factories.enter(score_list, game(2, **LOST), PASSED)
    with pytest.raises(IllegalError, match="next at game 4"):
        change(score_list, 3, entrant=late.pk)
    change(score_list, 4, entrant=late.pk)
    factories.enter(score_list, PASSED, game(2, **LOST), start=3)

    assert score_list.games == 3 + 3 * 4
    assert factories.totals(score_list) == [40 + 30, -244, 40 + 30, 30]


def test_a_table_of_four_goes_on_as_three_and_the_leaver_keeps_the_points(club):
    score_list = factories.make_list(club, 4)
    tournament = score_list.table.series.tournament
    factories.enter(score_list, game(2), PASSED, PASSED, PASSED)
    change(score_list, 5, seat=2)
    factories.enter(score_list, game(1, **LOST), start=5)

    assert score_list.games == 4 + 3 * 3
    assert factories.totals(score_list) == [-122, 86, 40, 40]
    assert overall_ranking(tournament.pk)[0].total == 86
    assert factories.make_series(tournament, start=False).occupants.count() == 3


def test_a_substitution_entered_late_hands_the_later_games_over(club):
    score_list = factories.make_list(club, 3)
    factories.enter(score_list, game(1), game(1, "grand"))
    change(score_list, 2, seat=1, stand_in="Wirt")

    assert factories.totals(score_list) == [86, 122, 0, 0]
    ranked = overall_ranking(score_list.table.series.tournament_id)
    assert [place.total for place in ranked] == [86, 0, 0]


def test_a_table_left_with_two_ends_there(club):
    score_list = factories.make_list(club, 3)
    factories.enter(score_list, PASSED, PASSED)
    change(score_list, 3, seat=3)
    assert score_list.is_complete


def test_a_change_that_does_not_fit_the_entered_games_changes_nothing(club):
    score_list = factories.make_list(club, 4)
    factories.enter(score_list, PASSED, game(3))
    before = everything_stored()
    with pytest.raises(IllegalError, match="Game 2, already on the list"):
        change(score_list, 2, seat=3)
    assert everything_stored() == before


def test_before_the_first_hand_a_latecomer_moves_nobody_needlessly(club):
    series = factories.make_series(factories.make_tournament(club, 7), [4, 3])
    first, second = seating_of(series)
    late = latecomer(series)
    series_refit(series=series)
    assert seating_of(series) == [first, [*second, late.pk]]

    factories.enter(factories.list_at(series), PASSED)
    with pytest.raises(IllegalError, match="Games have been entered"):
        series_refit(series=series)


def test_a_list_closed_before_its_first_hand_is_open_to_those_seated_there_anew(club):
    series = factories.make_series(factories.make_tournament(club, 6), [3, 3])
    deserted = factories.list_at(series, 1)
    list_close(score_list=deserted, author=DESK)
    list_sign(score_list=deserted, author=DESK)
    series.tournament.entrants.filter(start_number__lte=3).update(status="left")

    series_refit(series=series)

    factories.enter(factories.list_at(series, 1), game(2))
    assert factories.totals(factories.list_at(series, 1)) == [0, 86, 0]
    assert list(list_differences()) == []


@pytest.mark.parametrize(("size", "from_game"), [(4, 2), (4, 5), (4, 7), (3, 4), (3, 10)])
def test_exactly_twelve_deals_stay_twelve(club, size, from_game):
    score_list = factories.make_list(club, size, count="per_table")
    said = {"seat": 2} if size == 4 else {"stand_in": "Wirt"}
    change(score_list, from_game, **said)
    assert score_list.games == 12
    factories.pass_the_rest(score_list)
    assert list(list_differences()) == []


def test_a_list_stored_without_its_deals_keeps_its_rounds(club):
    score_list = factories.make_list(club, 4, count="per_table")
    ScoreList.objects.update(deals=None)
    change(score_list, 5, seat=2)
    assert score_list.games == 4 + 3 + 3


def test_nobody_joins_after_the_last_game(club):
    with pytest.raises(IllegalError, match="No game is left"):
        change(factories.make_list(club, 3), 13, stand_in="Wirt")


def test_a_paper_list_that_ended_early_has_been_played(club):
    score_list = factories.make_list(club, 4)
    list_close(score_list=score_list, author=DESK, after=8)
    with pytest.raises(IllegalError, match="Change the players at one table"):
        series_refit(series=score_list.table.series)


def test_a_stand_in_takes_no_second_seat_at_the_table_but_may_return(club):
    member_create(club=club, first_name="Udo", last_name="Link")
    score_list = factories.make_list(club, 4)
    change(score_list, 2, seat=1, stand_in="Udo Link")
    for from_game in (1, 3):
        with pytest.raises(IllegalError, match="Udo Link already sits at this table"):
            change(score_list, from_game, seat=2, stand_in="Udo Link")
    change(score_list, 3, seat=1, stand_in="Eva Quandt")
    change(score_list, 3, seat=2, stand_in="Udo Link")
    assert score_list.occupants.filter(person__last_name="Link").count() == 2


def test_a_game_that_moves_does_not_pass_between_a_player_and_the_substitute(club):
    score_list = factories.make_list(club, 3)
    factories.enter(score_list, PASSED, game(2))
    change(score_list, 3, seat=2, stand_in="Udo Link")
    factories.enter(score_list, game(2, "grand"), start=3)
    first = {"score_list": score_list, "number": 1, "replaces": 1, "author": DESK}
    with pytest.raises(IllegalError, match="game 3, and count for Udo Link instead of Player 2"):
        hand_insert(data=game(1), **first)
    with pytest.raises(IllegalError, match="game 2, and count for Player 2 instead of Udo Link"):
        hand_remove(close_gap=True, **first)
    assert factories.totals(score_list) == [0, 86, 122, 0]
