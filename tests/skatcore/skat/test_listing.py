import json

import pytest

from skatcore.competition.lineup import Span, schedule
from skatcore.competition.tally import Tally, add_up
from skatcore.errors import IllegalError
from skatcore.skat.hand import read_hand
from skatcore.skat.listing import HOUSE_RULES, book_hand, seeger_fabian, with_bock_round


def turns(seats, rounds=12):
    return schedule(tuple(Span(seat) for seat in range(1, seats + 1)), rounds)


def book(hand, seats=3, number=1, house_rules=HOUSE_RULES):
    turn = turns(seats)[number - 1]
    return book_hand(read_hand(hand), turn, seats=seats, house_rules=house_rules)


def clubs_with_2(declarer, won=True, **more):
    return {"game": "clubs", "matadors": 2, "declarer": declarer, "won": won, **more}


def ramsch(*points, **more):
    return {"game": "ramsch", "points": points, **more}


def test_a_won_game_touches_only_the_declarer():
    assert book(clubs_with_2(2)) == (36, {2: Tally(points=36, won=1, total=86)})


@pytest.mark.parametrize(("seats", "bonus"), [(3, 40), (4, 30), (5, 24)])
def test_a_lost_game_pays_all_others_including_those_who_sit_out(seats, bonus):
    effects = dict.fromkeys(range(1, seats + 1), Tally(bonus=bonus, total=bonus))
    effects[2] = Tally(points=-72, lost=1, total=-122)
    assert book(clubs_with_2(2, won=False), seats) == (-72, effects)


def test_kontra_doubles_the_entry_but_no_bonus():
    effects = book(clubs_with_2(2, won=False, kontra=True)).effects
    assert [effects[seat].total for seat in (1, 2, 3)] == [40, -194, 40]


def test_an_overbid_game_counts_as_lost_whatever_was_said():
    assert book(clubs_with_2(2, bid=40)).effects[2] == Tally(points=-96, lost=1, total=-146)


def test_a_passed_deal_changes_nothing():
    assert book({"game": "passed"}) == (0, {})


def test_the_worked_totals_at_a_table_of_four():
    points, won, lost = (412, -36, 250, 598), (9, 5, 8, 14), (1, 4, 2, 1)
    bonus = book(clubs_with_2(2, won=False), seats=4).effects[1].bonus
    seats = zip(points, won, lost, [bonus * (sum(lost) - own) for own in lost], strict=True)
    assert [seeger_fabian(*seat).total for seat in seats] == [1022, 134, 730, 1458]


@pytest.mark.parametrize(
    ("hand", "entries"),
    [
        (ramsch(0, 60, 60, no_trick=[1]), {2: -120, 3: -120}),
        (ramsch(0, 50, 70), {3: -70}),
        (ramsch(0, 120, 0), {2: -120}),
        (ramsch(0, 120, 0, no_trick=[1, 3]), {2: 120}),
        (ramsch(40, 40, 40), {1: -40, 2: -40, 3: -40}),
        (ramsch(20, 30, 70, bock=True), {3: -140}),
        (ramsch(None, 61, 30, 29), {2: -61}),
    ],
)
def test_a_ramsch_is_neither_won_nor_lost(hand, entries):
    effects = {seat: Tally(points=entry, total=entry) for seat, entry in entries.items()}
    assert book(hand, seats=len(hand["points"])).effects == effects


@pytest.mark.parametrize(
    ("hand", "seats", "field", "cause"),
    [
        (clubs_with_2(1), 4, "declarer", "deals game 1 and sits out"),
        (clubs_with_2(4), 5, "declarer", "does not play"),
        (clubs_with_2(4), 3, "declarer", "does not play"),
        (ramsch(40, 40, 39), 3, "points", "119, not 120"),
        (ramsch(130, 0, -10), 3, "points", "0 to 120"),
        (ramsch(60, 60), 3, "points", "all 3 seats"),
        (ramsch(30, 30, 30, 30), 4, "points", "sits out"),
        (ramsch(10, 50, 60, no_trick=[1]), 3, "no_trick", "no card points"),
    ],
)
def test_impossible_hands_are_refused(hand, seats, field, cause):
    with pytest.raises(IllegalError, match=cause) as refusal:
        book(hand, seats)
    assert refusal.value.field == field


@pytest.mark.parametrize(
    ("hand", "rule"),
    [
        (ramsch(40, 40, 40), "ramsch"),
        (clubs_with_2(2, re=True), "kontra"),
        (clubs_with_2(2, bock=True), "bock"),
    ],
)
def test_a_house_rule_must_be_switched_on(hand, rule):
    with pytest.raises(IllegalError, match=f"without {rule.capitalize()}"):
        book(hand, house_rules=set(HOUSE_RULES) - {rule, "schieberamsch"})


def test_bock_rounds_queue_up_and_end_with_the_list():
    twelve = turns(4, rounds=3)
    first = with_bock_round([], twelve, played=5)
    assert first == [6, 7, 8, 9]
    assert with_bock_round(first, twelve, played=6) == [6, 7, 8, 9, 10, 11, 12]
    assert with_bock_round([], twelve, played=12) == []


def test_real_lists_give_the_players_own_values_and_totals(corpus):
    lists = [json.loads(line) for line in (corpus / "human_lists.jsonl").read_text().splitlines()]
    assert len(lists) == 87
    for kept in lists:
        bookings = [book(hand, number=n) for n, hand in enumerate(kept["hands"], start=1)]
        totals = [add_up(b.effects.get(seat, Tally()) for b in bookings) for seat in (1, 2, 3)]
        assert [booking.value for booking in bookings] == kept["values"]
        assert [tally.total for tally in totals] == kept["totals"]
