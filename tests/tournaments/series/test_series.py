import pytest

from skatcore.errors import IllegalError
from support.refusals import ConflictError
from tests.factories import enter, game, list_at, make_series, make_tournament, pass_the_rest
from tournaments.entrants.services.entrants import entrant_remove, entrant_update, entrants_add
from tournaments.events.services.tournaments import tournament_delete, tournament_finish
from tournaments.models import Entrant, ScoreList, Tournament
from tournaments.series.selectors.seating import seating_of
from tournaments.series.services.seating import seats_swap
from tournaments.series.services.series import (
    series_discard,
    series_finish,
    series_redraw,
    series_reopen,
    series_start,
)


def states(tournament):
    return list(tournament.series.values_list("state", flat=True))


def start_numbers(series):
    numbers = dict(series.tournament.entrants.values_list("pk", "start_number"))
    return [[numbers[pk] for pk in table] for table in seating_of(series)]


def lengths(series):
    return list(series.tables.values_list("score_list__games", flat=True))


def test_a_lot_seats_everyone_present_once_with_the_threes_last(club):
    tournament = make_tournament(club, 11)
    entrants_add(tournament=tournament, people=[{"name": "Absent", "status": "registered"}])
    series = make_series(tournament, games=36)
    seated = start_numbers(series)
    assert sorted(number for table in seated for number in table) == list(range(1, 12))
    assert (list(map(len, seated)), lengths(series)) == ([4, 4, 3], [48, 48, 36])


def test_seating_by_standings_ranks_afresh(club):
    tournament = make_tournament(club, 6)
    first = make_series(tournament, [3, 3])
    enter(list_at(first, 1), game(2, matadors=1), game(3, matadors=3))
    enter(list_at(first, 2), game(1, matadors=2), game(2, matadors=5), game(3, matadors=4))
    second = make_series(tournament, seating="standings", start=False)
    assert start_numbers(second) == [[5, 6, 3], [4, 2, 1]]


@pytest.mark.parametrize(
    ("entrants", "sizes", "settings", "cause"),
    [
        (2, None, {}, "at least three players, not 2"),
        (7, [4], {}, "Still without one: 3"),
        (6, [4, 2], {}, "table 2 has 2"),
        (4, None, {"games": 18, "count": "per_table"}, "whole rounds"),
    ],
)
def test_an_impossible_series_leaves_nothing_behind(club, entrants, sizes, settings, cause):
    tournament = make_tournament(club, entrants)
    with pytest.raises(IllegalError, match=cause):
        make_series(tournament, sizes, **settings)
    assert (states(tournament), ScoreList.objects.count()) == ([], 0)


def test_two_organizers_do_not_both_draw_the_same_series(club):
    tournament = make_tournament(club)
    make_series(tournament, number=1, start=False)
    with pytest.raises(ConflictError):
        make_series(tournament, number=1)


def test_a_swap_and_a_redraw_keep_the_printed_codes(club):
    series = make_series(make_tournament(club, 7), [4, 3], start=False)
    codes = list(series.tables.values_list("code", "score_list__token"))
    first, second = seating_of(series)
    seats_swap(series=series, entrant_ids=[first[0], second[2]])
    assert start_numbers(series) == [[7, 2, 3, 4], [5, 6, 1]]
    series_redraw(series=series, games=24, seating="lot")
    assert lengths(series) == [32, 24]
    assert list(series.tables.values_list("code", "score_list__token")) == codes


def test_a_draft_follows_who_comes_and_goes(club):
    tournament = make_tournament(club, 7)
    series = make_series(tournament, [4, 3], start=False)
    entrants_add(tournament=tournament, people=[{"name": "Late"}])
    assert (start_numbers(series), lengths(series)) == ([[1, 2, 3, 4], [5, 6, 7, 8]], [16, 16])
    entrant_remove(entrant=tournament.entrants.get(start_number=2))
    assert (start_numbers(series), lengths(series)) == ([[1, 3, 4], [5, 6, 7, 8]], [12, 16])


def test_a_started_series_keeps_its_seating(club):
    tournament = make_tournament(club, 3)
    series = make_series(tournament, [3])
    entrants_add(tournament=tournament, people=[{"name": "Late"}])
    leaver = tournament.entrants.first()
    entrant_update(entrant=leaver, status=Entrant.Status.LEFT)
    with pytest.raises(IllegalError, match="has played"):
        entrant_remove(entrant=leaver)
    for action in (series_redraw, series_discard, series_start):
        with pytest.raises(IllegalError, match="already started"):
            action(series=series)
    assert start_numbers(series) == [[1, 2, 3]]


def test_a_draft_takes_no_hands_and_waits_for_the_draft_before_it(club):
    tournament = make_tournament(club)
    first, second = make_series(tournament, start=False), make_series(tournament, start=False)
    with pytest.raises(IllegalError, match="not started"):
        enter(list_at(first), game(2))
    with pytest.raises(IllegalError, match="Start series 1 first"):
        series_start(series=second)
    with pytest.raises(IllegalError, match="later series first"):
        series_discard(series=first)


def test_starting_finishes_only_earlier_series_that_are_complete(club):
    tournament = make_tournament(club, 3)
    make_series(tournament)
    pass_the_rest(list_at(make_series(tournament)))
    make_series(tournament)
    assert states(tournament) == ["running", "finished", "running"]


def test_finishing_names_the_tables_with_missing_games(club):
    series = make_series(make_tournament(club, 9))
    pass_the_rest(list_at(series, 2))
    with pytest.raises(IllegalError, match="these tables: 1, 3"):
        series_finish(series=series)


def test_a_finished_tournament_drops_its_draft_and_reopens_with_a_series(club):
    tournament = make_tournament(club, 3)
    first = make_series(tournament)
    pass_the_rest(list_at(first))
    make_series(tournament, start=False)
    tournament_finish(tournament=tournament)
    assert states(tournament) == ["finished"]
    with pytest.raises(IllegalError, match="tournament is finished"):
        make_series(tournament)
    series_reopen(series=first)
    make_series(tournament, start=False)
    assert states(tournament) == ["running", "draft"]


def test_only_a_tournament_without_results_can_be_deleted(club):
    played, mistaken = make_tournament(club), make_tournament(club)
    make_series(mistaken)
    enter(list_at(make_series(played)), game(2))
    tournament_delete(tournament=mistaken)
    with pytest.raises(IllegalError, match="has results"):
        tournament_delete(tournament=played)
    assert list(Tournament.objects.all()) == [played]


def test_a_swap_passes_over_a_ticked_player_who_has_left_meanwhile(club):
    tournament = make_tournament(club, 4)
    gone, *stay = tournament.entrants.all()
    series = make_series(tournament, [4], start=False)
    entrant_update(entrant=gone, status=Entrant.Status.LEFT)

    seats_swap(series=series, entrant_ids=[gone.pk, stay[0].pk, stay[2].pk])

    assert start_numbers(series) == [[4, 3, 2]]
