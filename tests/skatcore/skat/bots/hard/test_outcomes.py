from random import Random

import numpy as np
import pytest

from skatcore.skat.bots.hard import outcomes, plans, prospects
from skatcore.skat.cards import DECK
from skatcore.skat.contract import Game
from skatcore.skat.declaration import CODE_OF
from skatcore.skat.solver.layout import bits

WITH_TWO = "CJ SJ HA HT HK H9 H8 SA S7 D7 D8 C7"
WITH_SIX = "CJ SJ HJ DJ HA HT H9 SA S7 D7 D8 C7"
WITHOUT_FIVE = "DT DK DQ D9 D8 D7 SA ST HA HT CA CT"


@pytest.mark.parametrize(
    ("cards", "code", "bid", "end", "points"),
    [
        # A win brings 50 more. A loss counts twice, costs 50, and gives each of the others 40.
        (WITH_TWO, "H", 18, 61, 30 + 50),
        (WITH_TWO, "H", 18, 60, -60 - 90),
        (WITH_TWO, "H", 18, 30, -80 - 90),
        (WITH_TWO, "H", 18, 90, 40 + 50),
        (WITH_TWO, "H", 33, 89, -80 - 90),
        (WITH_TWO, "H", 33, 90, 40 + 50),
        (WITH_TWO, "GH", 18, 61, 96 + 50),
        (WITH_SIX, "H", 18, 61, 70 + 50),
        (WITH_SIX, "C", 18, 61, 60 + 50),
        (WITHOUT_FIVE, "D", 18, 61, 54 + 50),
        (WITH_TWO, "N", 23, 120, 23 + 50),
        (WITH_TWO, "NHO", 23, 9, -118 - 90),
    ],
)
def test_what_an_end_is_worth(cards, code, bid, end, points):
    hand = "H" in code[1:]
    game = [CODE_OF[contract] for contract in outcomes.CONTRACTS[hand]].index(code)
    columns = map(np.array, ([end], [bits(cards.split(), Game.GRAND)], [game], [1.0]))
    assert outcomes.points_of(*columns, bid, hand=hand).tolist() == [points]


def test_a_null_below_the_bid_is_not_considered():
    codes = [CODE_OF[outcomes.CONTRACTS[False][game]] for game in outcomes.allowed(24, hand=False)]
    assert codes == ["D", "H", "S", "C", "G", "NO"]


def test_the_released_way_to_judge_a_plan_still_works():
    twelve = ("CJ", "SJ", "HJ", "DJ", "HA", "HT", "HK", "SA", "ST", "SK", "D7", "C7")
    rest = Random(1).sample([card for card in DECK if card not in twelve], 20)
    world = [twelve[:10], tuple(rest[:10]), tuple(rest[10:]), twelve[10:]]
    (((contract, laid_away),),) = plans.usual_plans([twelve], 0, 18, [1])
    assert (contract.game, set(laid_away)) == (Game.GRAND, {"D7", "C7"})
    trials = [[prospects.trial(contract, world, 0, laid_away)]]
    # With four, game and Schneider: 6 times 24, and 50 for the win.
    assert prospects.expected_points(trials, 0, 18, 10**6)[0, 0] == pytest.approx(194, abs=3)
