"""Schieberamsch and Ramsch rounds, played card by card."""

from dataclasses import asdict
from random import Random

import pytest

from skatcore.competition.lineup import Turn
from skatcore.errors import IllegalError
from skatcore.skat.bots.giving_up import join_partner
from skatcore.skat.cards import DECK, JACKS
from skatcore.skat.deal import new_deal
from skatcore.skat.game import SKAT
from skatcore.skat.listing import book_hand
from skatcore.skat.records import read_record, replay_lines, write_record
from skatcore.skat.solver.target import winning_target
from skatcore.skat.terms import Terms
from skatcore.skat.view import Options

ROUND = Options(schieberamsch=True, ramsch_round=True)
# Forehand takes every trick, in whatever order the cards are played.
STRONG = ["CJ", "SJ", "HJ", "DJ", "CA", "CT", "SA", "ST", "HA", "HT"]
WEAK = ["C7", "C8", "C9", "S7", "S8", "S9", "H7", "H8", "H9", "D7"]
MIDDLING = ["CK", "CQ", "SK", "SQ", "HK", "HQ", "DK", "DQ", "D9", "D8"]
CARDS = [*STRONG, *WEAK, *MIDDLING, "DA", "DT"]
DECLINED = ("pass",) * 3


def after(*actions, options=ROUND):
    deal = new_deal(CARDS, options)
    for action in actions:
        deal = deal.apply(deal.to_act, action)
    return deal


def played_out(deal):
    while not deal.result:
        deal = deal.apply(deal.to_act, deal.legal_actions(deal.to_act)[0])
    return deal


def replayed(deal):
    return next(replay_lines([write_record(deal, "x", "ABC")])).split("\t")[1]


@pytest.mark.parametrize(("cap", "entry"), [(None, 480), (300, 300)])
def test_a_durchmarsch_that_was_pushed_twice_counts_four_times(cap, entry):
    options = Options(schieberamsch=True, ramsch_cap=cap)
    deal = played_out(after(*DECLINED, "push", "take", "DA.DT", "push", options=options))
    assert (deal.result.entries, deal.result.hand.pushes) == ((entry, 0, 0), 2)
    assert replayed(deal) == f"{entry} 0 0"


def test_the_skat_goes_round_and_only_its_holder_sees_it():
    deal = after(*DECLINED, "take", "CA.SA", "take")
    assert deal.view(1).skat == ("CA", "SA")
    assert {"DA", "DT"} <= set(deal.view(0).cards)
    deal = deal.apply(1, "C7.CA").apply(2, "push")
    assert deal.view(1).discards == deal.skat == ("C7", "CA")
    for seat in (0, 2, None):
        assert "C7" not in str(asdict(deal.view(seat)))


@pytest.mark.parametrize(
    ("actions", "reason"),
    [
        ((*DECLINED, "take", "CA.CJ"), "jack cannot"),
        ((*DECLINED, "take", "C7.CA"), "from the hand"),
        ((*DECLINED, "take", "CA.CA"), "Exactly two"),
        ((*DECLINED, "take", "push"), "Exactly two"),
        ((*DECLINED, "CA.SA"), "or push"),
        (("18",), "Only a Grand Hand"),
        (("CH",), "Only a Grand Hand"),
    ],
)
def test_what_is_not_allowed(actions, reason):
    with pytest.raises(IllegalError, match=reason):
        after(*actions)


def test_a_grand_hand_replaces_the_ramsch_and_is_dealt_again():
    deal = played_out(after("GH"))
    # With 4, game 5, Hand 6, Schneider 7, Schwarz 8, times 24.
    assert (deal.result.entries, deal.result.hand.redeal) == ((192, 0, 0), True)
    assert replayed(deal) == "192"


@pytest.mark.parametrize("level", SKAT.levels)
def test_computers_play_deals_that_book_and_replay(level):
    rng, player = Random(22), SKAT.player(level)
    options = {"schieberamsch": True, "ramsch_round": True, "ramsch_cap": 200}
    for _ in range(8):
        deal = SKAT.deal(rng.sample(DECK, 32), options, [0] * 3)
        for _ in DECLINED:
            deal = deal.apply(deal.to_act, "pass")
        while not deal.result:
            deal = deal.apply(deal.to_act, player(deal.view(deal.to_act), rng))
        assert not (deal.pushing.exchanged and set(deal.skat) & set(JACKS))
        assert sum(deal.result.points) == 120
        assert read_record(write_record(deal, "x", "ABC")).deal == deal
        booking = book_hand(
            deal.result.hand,
            Turn(1, 1, 3, (1, 2, 3), (1, 2, 3)),
            seats=3,
            house_rules=["schieberamsch"],
            terms=Terms(ramsch_cap=200),
        )
        assert booking.value == max(deal.result.entries, key=abs)


@pytest.mark.parametrize("level", SKAT.levels)
def test_computers_judge_their_cards_before_a_ramsch(level):
    def choice(*actions):
        deal = after(*actions)
        return SKAT.player(level)(deal.view(deal.to_act), Random(1))

    assert (choice(), choice("pass")) == ("GH", "pass")
    assert (choice(*DECLINED), choice(*DECLINED, "push")) == ("take", "push")
    assert choice(*DECLINED, "push", "take") == "DA.DT"


def test_only_the_other_defender_joins_in_giving_up():
    deal = after("GH")
    assert join_partner(deal.view(2)) is None
    deal = deal.apply(1, "give_up")
    assert [join_partner(deal.view(seat)) for seat in range(3)] == [None, None, "give_up"]


def test_a_card_that_is_hidden_before_someone_leaves_changes_nothing():
    def answer(ending):
        moves = f"w {'.'.join(CARDS)} 1 p 2 p 0 18 0 s w DA.DT 0 G.DA.DT {ending}"
        return next(replay_lines([f"(;ID[x]MV[{moves} ] ;)"]))

    # With 4, game 5, Schneider 6, Schwarz 7, times 24.
    assert answer("w LE.1") == answer("0 ?? w LE.1") == answer("0 ?? 1 ?? w TI.2") == "x\t168"
    assert "illegal" in answer("0 ?? 1 C7 w LE.1")


def test_a_grand_hand_without_a_bid_needs_61_card_points():
    deal = after("GH")
    assert winning_target(deal.contract, 4, deal.view(0).bid) == (61, False)
