import json

import pytest

from skatcore.competition.lineup import Span, schedule
from skatcore.competition.settlement import payments
from skatcore.errors import IllegalError, RuleError
from skatcore.skat import paper
from skatcore.skat.bierlachs import payers
from skatcore.skat.hand import read_hand
from skatcore.skat.listing import HOUSE_RULES, book_hand
from skatcore.skat.terms import Terms, read_terms

THREE, FOUR = (schedule(tuple(map(Span, range(1, size + 1))), None) for size in (3, 4))
CLUBS = {"game": "clubs", "declarer": 2, "matadors": 2, "won": True}
UNO = {"game": "own", "name": "Uno", "worth": 20, "declarer": 1, "won": True}
FREE = {"game": "free", "entries": [0, 20, 0], "note": "lowest"}
TERMS = Terms(own_games={"Uno": 20})


def ramsch(*points, **more):
    return {"game": "ramsch", "points": points, **more}


def entries(said, turn=THREE[0], house_rules=HOUSE_RULES, terms=TERMS, **rules):
    seats = len(turn.present)
    booking = book_hand(
        read_hand(said), turn, seats=seats, house_rules=house_rules, terms=terms, **rules
    )
    return [booking.effects[s].points if s in booking.effects else 0 for s in turn.present]


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        (ramsch(0, 30, 90, no_trick=[1], pushes=2), [0, 0, -720]),
        (ramsch(None, None, 90, no_trick=[1], pushes=2), [0, 0, -720]),
        (ramsch(0, 41, 0), [0, -41, 0]),
        (ramsch(50, 50, 0, pushes=1, bock=True), [-200, -200, 0]),
        (ramsch(120, 0, 0, no_trick=[2, 3], pushes=1), [240, 0, 0]),
        (UNO, [20, 0, 0]),
        (UNO | {"won": False, "kontra": True}, [-80, 0, 0]),
        (FREE, [0, 20, 0]),
    ],
)
def test_entries(said, expected):
    assert entries(said) == expected


def test_a_cap_holds_after_all_doubling():
    said = ramsch(0, 0, 90, pushes=2, bock=True)
    assert entries(said, terms=Terms(ramsch_cap=250)) == [0, 0, -250]


@pytest.mark.parametrize(
    ("said", "rules", "words"),
    [
        (ramsch(130, -10, 0), HOUSE_RULES, "0 to 120"),
        (ramsch(40, 0, 0), HOUSE_RULES, "at least 41"),
        (ramsch(60, 0, 0, no_trick=[2]), HOUSE_RULES, "at least 61"),
        (ramsch(50, 45, 0), HOUSE_RULES, "add up to 95"),
        (ramsch(70, 0, 0, pushes=4), HOUSE_RULES, "3 times"),
        (ramsch(70, 0, 0, pushes=1), ["ramsch"], "without Schieberamsch"),
        (CLUBS | {"hand": True, "redeal": True}, HOUSE_RULES, "Only a Grand Hand"),
        (UNO | {"worth": 21}, HOUSE_RULES, "no game"),
        (CLUBS | {"worth": 20}, HOUSE_RULES, "does not belong"),
        (FREE, ["ramsch"], "without free lines"),
        (FREE | {"note": " "}, HOUSE_RULES, "needs a text"),
        (FREE | {"entries": [0, 0, 0, 5]}, HOUSE_RULES, "not on the list"),
    ],
)
def test_refusals_name_their_cause(said, rules, words):
    with pytest.raises(RuleError, match=words):
        entries(said, house_rules=rules)


@pytest.mark.parametrize(
    "data", [{"limit": 0}, {"limit": True}, {"cap": 5}, {"own_games": {"": 5}}, {"own_games": [1]}]
)
def test_unreadable_terms(data):
    with pytest.raises(RuleError):
        read_terms(data)


def test_bierlachs_has_minus_points_only():
    assert entries(CLUBS, bierlachs=True) == [-36, 0, -36]
    assert entries(CLUBS | {"won": False}, bierlachs=True) == [0, -72, 0]
    assert entries(CLUBS, FOUR[0], bierlachs=True) == [0, 0, -36, -36]
    assert entries(ramsch(120, 0, 0, no_trick=[2, 3]), bierlachs=True) == [0, -120, -120]
    with pytest.raises(IllegalError):
        entries(FREE, bierlachs=True)
    assert payers({"A": -300, "B": -12}, 301) == []
    assert payers({"A": -301, "B": -330, "C": -330}, 301) == ["B", "C"]


def test_real_lists_as_bierlachs_charge_the_values_that_the_players_booked(corpus):
    for line in (corpus / "human_lists.jsonl").read_text().splitlines():
        real = json.loads(line)
        for hand, value in zip(real["hands"], real["values"], strict=True):
            own, other = (0, -value) if value > 0 else (value, 0)
            expected = [own if seat == hand["declarer"] else other for seat in (1, 2, 3)]
            assert entries(hand, bierlachs=True) == expected


def test_the_same_dealer_deals_again_and_the_list_grows():
    spans = tuple(map(Span, (1, 2, 3)))
    for length in ((1, None), (None, 3)):
        assert [turn.dealer for turn in schedule(spans, *length, (2, 4))] == [1, 2, 2, 3, 3]


@pytest.mark.parametrize(("value", "cap"), [(-68, None), (-720, None), (480, None), (-333, 333)])
def test_a_pushed_ramsch_from_paper_keeps_its_value(value, cap):
    hand = paper.line_as_ramsch([2], value, THREE[0], may_push=True, cap=cap)
    assert entries(hand.to_data(), terms=Terms(ramsch_cap=cap)) == [0, value, 0]


def test_payments_clear_the_balances():
    assert payments([500, -200, -400, 100]) == [(2, 0, 400), (1, 0, 100), (1, 3, 100)]
    assert payments([0, 0, 0]) == []
