"""The same cards everywhere, and when a deal is let out."""

import pytest

from play.selectors.scene import scene_of
from play.services.tables import seat_give_to_computer, table_go_offline, table_go_online
from skatcore.errors import IllegalError
from tests import factories
from tests.api_clients import API, ok, results_stored, table_url
from tests.play.duplicate.scenes import (
    all_pass,
    deal,
    duplicate_rooms,
    forehand_gives_up,
    held,
    play,
    release,
)
from tests.play.scenes import advance, arrive, seats_of
from tournaments.lists.services.closing import list_close
from tournaments.lists.services.verification import list_differences
from tournaments.series.selectors.duplicate import comparison_of
from tournaments.series.services.duplicate import duplicates_sweep
from tournaments.series.services.seat_changes import seats_change, series_refit
from tournaments.series.services.series import series_finish, series_reopen

# In game 1 seat 1 deals, so seat 2 is forehand.
LOST_BY_SEAT_2 = [40, -120, 40]


def totals(room):
    return factories.totals(room.score_list)


def compared(series):
    series.refresh_from_db()
    return {
        each.number: [outcome.sheet.table.number for outcome in each.outcomes]
        for each in comparison_of(series).deals
    }


@pytest.mark.parametrize("size", [3, 4])
def test_every_table_gets_the_same_cards_in_the_same_seats(club, size):
    _, (one, two) = duplicate_rooms(club, [size] * 2)
    play(one, all_pass)
    play(two, all_pass, all_pass, all_pass)
    play(one, all_pass, all_pass)

    dealt = [list(room.deals.values_list("dealer", "seats", "cards")) for room in (one, two)]
    assert dealt[0] == dealt[1]
    assert len({str(cards) for _, _, cards in dealt[0]}) == 3


def test_a_deal_counts_when_the_last_table_has_played_it(club):
    series, (one, two, three) = duplicate_rooms(club, [3] * 3)
    play(one, forehand_gives_up, forehand_gives_up)
    play(two, all_pass)
    deal(three)
    assert (totals(one), held(one), held(two), compared(series)) == ([0] * 3, [1, 2], [1], {})
    assert (two.score_list.played, two.score_list.passed) == (1, 0)
    assert list(list_differences()) == []

    play(three, all_pass)
    assert (totals(one), held(one), held(two)) == (LOST_BY_SEAT_2, [2], [])
    assert (two.score_list.passed, compared(series)) == (1, {1: [1, 2, 3]})
    assert [table.number for table in comparison_of(series).waiting_for] == [2, 3]


def test_the_sweep_makes_up_for_a_lost_task(club):
    _, (one, two) = duplicate_rooms(club)
    play(one, forehand_gives_up)
    table_go_offline(table=two.score_list.table)
    assert held(one) == [1]
    duplicates_sweep()
    assert totals(one) == LOST_BY_SEAT_2


def test_a_table_in_hand_entry_holds_nobody_up_and_never_gets_cards_that_were_shown(club):
    series, (one, two) = duplicate_rooms(club)
    play(one, forehand_gives_up, all_pass)
    table_go_offline(table=two.score_list.table)
    release(two)
    factories.enter(two.score_list, factories.game(1))
    assert (totals(one), totals(two)) == (LOST_BY_SEAT_2, [86, 0, 0])

    table_go_online(table=two.score_list.table)
    play(two, all_pass, all_pass)
    play(one, all_pass)
    assert two.deals.get(number=2).cards != one.deals.get(number=2).cards
    assert two.deals.get(number=3).cards == one.deals.get(number=3).cards
    assert compared(series) == {1: [1], 2: [1], 3: [1, 2]}


def test_a_table_that_is_ahead_goes_on_by_hand_while_its_deals_stay_held(club):
    _, (one, two) = duplicate_rooms(club)
    play(one, forehand_gives_up)
    table_go_offline(table=one.score_list.table)
    factories.enter(one.score_list, factories.game(1), start=2)
    release(one)
    assert (held(one), totals(one)) == ([1], [86, 0, 0])

    play(two, all_pass)
    assert totals(one) == [86 + 40, -120, 40]


def test_a_deal_that_was_thrown_in_is_not_dealt_to_that_table_again(club):
    series, (one, two) = duplicate_rooms(club)
    seen = deal(one).cards
    table_go_offline(table=one.score_list.table, at_once=True)
    table_go_online(table=one.score_list.table)
    assert deal(one).cards != seen == deal(two).cards

    play(one, all_pass)
    play(two, all_pass)
    assert compared(series) == {1: [2]}


def test_closing_a_list_early_keeps_its_held_games_and_ends_the_wait_for_it(club):
    series, (one, two) = duplicate_rooms(club)
    play(one, forehand_gives_up)
    table_go_offline(table=one.score_list.table)
    list_close(score_list=one.score_list, author=factories.DESK)
    table_go_online(table=one.score_list.table)
    release(one)
    assert (held(one), one.score_list.closed_after) == ([1], 1)

    play(two, all_pass, all_pass)
    assert (totals(one), compared(series)) == (LOST_BY_SEAT_2, {1: [1, 2], 2: [2]})


def test_finishing_releases_at_once_and_voids_a_deal_whose_cards_are_then_known(club):
    series, (one, two) = duplicate_rooms(club)
    play(one, forehand_gives_up)
    shown = deal(two).cards
    series_finish(series=series, despite_missing=True)
    assert totals(one) == LOST_BY_SEAT_2

    series_reopen(series=series)
    assert scene_of(two.pk).running is None
    assert (deal(two).number, deal(two).cards == shown) == (1, False)


def test_computers_play_on_for_a_table_that_has_left_and_take_no_rank(club):
    series, (one, two) = duplicate_rooms(club)
    play(one, forehand_gives_up)
    for seat in (1, 2, 3):
        seat_give_to_computer(table=two.score_list.table, number=seat, level="easy")
    for _ in range(100):
        if not held(two):
            advance(two)
    release(two)

    assert compared(series) == {1: [1, 2]}
    rows = comparison_of(series).rows
    assert {row.occupant.score_list_id for row in rows} == {one.score_list_id}
    assert [sum(row.mark[:3]) for row in rows] == [1, 1, 1]


def test_a_substitute_plays_on_in_the_comparison_but_a_smaller_table_leaves_it(club):
    series, rooms = duplicate_rooms(club, [4] * 3)
    for room in rooms:
        play(room, all_pass)
    for room, comer in zip(rooms[1:], [{"stand_in": "Gast"}, {}], strict=True):
        table, leaver = room.score_list.table, room.score_list.occupants.get(seat=4).pk
        table_go_offline(table=table)
        seats_change(
            score_list=room.score_list, from_game=2, author=factories.DESK, leaver=leaver, **comer
        )
        table_go_online(table=table)
        for seat in seats_of(room):
            arrive(seat)
    play(rooms[0], all_pass)
    play(rooms[1], all_pass)

    assert compared(series) == {1: [1, 2, 3], 2: [1, 2]}
    assert deal(rooms[2]).cards != rooms[0].deals.get(number=2).cards


def test_nobody_changes_seats_once_the_cards_may_be_out(club):
    series, (one, _) = duplicate_rooms(club)
    deal(one)
    with pytest.raises(IllegalError, match="The cards may be out"):
        series_refit(series=series)


def test_the_desk_can_neither_change_a_held_game_nor_learn_it_from_the_refusal(api, club):
    _, (one, _) = duplicate_rooms(club)
    play(one, forehand_gives_up)
    table_go_offline(table=one.score_list.table)
    url, stored = table_url(one.score_list), one.score_list.entries.get()
    before, why = results_stored(), {"reason": "Typo"}
    nothing = {"points": 0, "won": 0, "lost": 0}

    for answer in [
        api.put(f"{url}hands/1/", factories.PASSED | why),
        api.put(f"{url}hands/1/", stored.data | why),
        api.put(f"{url}hands/2/", factories.PASSED | {"entry_id": stored.entry_id}),
        api.post(f"{url}hands/1/insert/", factories.PASSED | why),
        api.delete(f"{url}hands/1/", {"replaces": 1} | why),
        api.put(f"{url}totals/", {"seats": [nothing] * 3, "passed": 12}),
        api.post(f"{url}players/", {"from_game": 1, "stand_in": "Gast"}),
    ]:
        assert "Game 1 is held back" in str(ok(answer, 400))
    assert results_stored() == before


def test_a_correction_after_the_release_changes_the_comparison(api, club):
    series, (one, two) = duplicate_rooms(club)
    play(one, forehand_gives_up)
    play(two, forehand_gives_up)
    won = factories.game(2, "null", 0, hand=True, replaces=1, reason="Misclick")
    ok(api.put(f"{table_url(one.score_list)}hands/1/", won))

    best = ok(api.get(f"{API}/series/{series.pk}/duplicate/"))["rows"][0]
    assert (best["name"], best["points"], best["lead"]) == ("Player 2", 1, 35 + 50 + 120)
