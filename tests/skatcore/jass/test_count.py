from skatcore.jass.cards import RANKS
from skatcore.jass.count import Share, count_deal
from skatcore.jass.options import read_options
from skatcore.jass.weis import Weis
from skatcore.tricks import Trick

CLASSIC = read_options({"scoring": "classic"})
WEIS = [Weis(0, "run", (), 50), Weis(2, "run", (), 20)]


def tricks(winners):
    """One rank to a trick, from the sixes up."""
    return [
        Trick(0, tuple(suit + rank for suit in "HDSC"), int(winner))
        for rank, winner in zip(RANKS, winners, strict=False)
    ]


# With Schellen as trumps, team 1 takes the tens (40) and the kings (16).
PLAYED = tricks("000010010")


def count(scores, played=PLAYED, stoeck=0, weis=WEIS, mode="D"):
    return count_deal(mode, played, stoeck=stoeck, weis=weis, options=CLASSIC, scores=scores)


def test_a_whole_deal_is_multiplied_with_weis_and_stoeck():
    assert count((0, 0)).shares == (Share(20, 70, 101, 0, 382), Share(0, 0, 56, 0, 112))


def test_stoeck_and_weis_come_before_the_tricks():
    result = count((2340, 2420))
    assert (result.winner, result.scores, result.complete) == (0, (2520, 2420), False)


def test_stoeck_come_before_the_opponents_weis():
    result = count((2490, 2460), stoeck=1)
    assert (result.winner, result.scores) == (1, (2490, 2500))


def test_tricks_count_in_their_order():
    result = count((2400, 2420), stoeck=None, weis=[])
    assert (result.winner, result.scores) == (1, (2428, 2500))


def test_a_classic_obenabe_match():
    result = count((0, 0), tricks("020202020"), None, [], "obenabe")
    assert (result.scores, result.match) == ((771, 0), 0)


def test_weis_count_without_a_trick():
    assert count((0, 0), tricks("1" * 9), None, mode="H").scores == (70, 257)


def test_the_match_bonus_is_discarded_once_the_game_is_won():
    result = count((2343, 0), tricks("0" * 9), None, [], "H")
    assert (result.scores, result.match, result.complete) == ((2500, 0), None, True)


def test_all_157_points_are_no_match_without_all_tricks():
    assert count((0, 0), tricks("100000000"), None, [], "H").scores == (157, 0)
