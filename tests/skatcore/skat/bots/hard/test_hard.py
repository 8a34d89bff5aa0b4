from random import Random

import pytest

from skatcore.skat import solver
from skatcore.skat.bots import hard, normal
from skatcore.skat.bots.hard.worlds import imagine
from skatcore.skat.cards import DECK, SUIT_OF
from skatcore.skat.contract import Game
from skatcore.skat.deal import new_deal
from skatcore.skat.game import SKAT
from skatcore.skat.solver.layout import cards_in
from skatcore.skat.view import Options, Phase

QUICK = 0.03


@pytest.fixture(scope="module", autouse=True)
def _ready():
    solver.warm_up()


def dealt(*hands, moves="", seed=0):
    """The hands that are given, from forehand on, and the other cards at random."""
    cards = " ".join(hands).split()
    rest = [card for card in DECK if card not in cards]
    deal = new_deal(cards + Random(seed).sample(rest, len(rest)))
    for move in moves.split():
        deal = deal.apply(deal.to_act, move)
    return deal


def choice(deal, effort=0.3):
    return hard.choose(deal.view(deal.to_act), Random(1), effort)


def test_hard_is_on_offer():
    assert SKAT.levels == ("easy", "normal", "hard")


@pytest.mark.parametrize("effort", [QUICK, 0], ids=["quick", "no budget"])
def test_whole_deals_are_played_legally(effort):
    rng = Random(1)
    for _ in range(6):
        deal = new_deal(SKAT.shuffle(rng), Options(ramsch=True, kontra=True))
        while (seat := deal.to_act) is not None:
            action = hard.choose(deal.view(seat), rng, effort)
            assert action in deal.legal_actions(seat)
            deal = deal.apply(seat, action)


@pytest.mark.parametrize(
    "moves", ["pass pass", "pass pass 18", "pass 18 pass CH", "pass pass 18 NH"]
)
def test_the_choice_depends_on_view_and_seed_alone(moves):
    deals = [dealt("CJ HJ CA CK C9 SA S7 HT H8 D9", moves=moves, seed=seed) for seed in range(3)]
    assert len({deal.cards for deal in deals}) == 3
    assert len({deal.view(0) for deal in deals}) == 1
    rngs = [Random(7) for _ in deals]
    choices = {hard.choose(d.view(0), rng, QUICK) for d, rng in zip(deals, rngs, strict=True)}
    assert len(choices) == len({rng.random() for rng in rngs}) == 1


def test_it_plays_as_normal_until_the_solver_is_ready(monkeypatch):
    monkeypatch.setattr(solver, "is_ready", lambda: False)
    monkeypatch.delattr(solver.Solver, "climb")
    deal = dealt(moves="18 pass pass")
    while (seat := deal.to_act) is not None:
        action = hard.choose(deal.view(seat), Random(1))
        assert action == normal.choose(deal.view(seat), Random(1))
        deal = deal.apply(seat, action)


@pytest.mark.parametrize("code", ["take", "GH", "NH", "NHO", "CHO"])
def test_imagined_worlds_agree_with_all_that_was_seen(code):
    rng = Random(code)
    deal = dealt(moves=f"18 pass pass {code}", seed=code)
    if code == "take":
        deal = deal.apply(1, deal.legal_actions(1)[0])
    while deal.phase is Phase.PLAY:
        seat, game = deal.to_act, deal.play.game
        view = deal.view(seat)
        for world in imagine(view, rng, 5).tolist():
            hands = [cards_in(held, game) for held in world]
            assert set(hands[seat]) == deal.play.dealt_to(seat)
            assert set(view.discards) <= set(hands[3])
            assert set(view.open_cards) <= set(hands[1])
            # The same cards can be played in the imagined deal, so every void is respected.
            other = new_deal(sum(hands, ()))
            for actor, action in deal.actions:
                laid_away = action.split(".")[0] + "." + ".".join(hands[3])
                other = other.apply(actor, laid_away if "." in action else action)
        deal = deal.apply(seat, rng.choice(deal.play.legal))


def mean_held(deal, seat, cards, game):
    worlds = imagine(deal.view(deal.to_act), Random(1), 300).tolist()
    return sum(len(set(cards_in(world[seat], game)) & set(cards)) for world in worlds) / 300


WEAK = "C7 C8 S7 S8 S9 H7 HQ D8 D9 DK"


def test_the_declarer_is_credited_with_trumps():
    trumps = [card for card, suit in SUIT_OF[Game.HEARTS].items() if suit == "T"]
    deal = dealt(WEAK, moves="18 pass pass HH")
    assert mean_held(deal, 1, trumps, Game.HEARTS) > mean_held(deal, 2, trumps, Game.HEARTS) + 2


def test_a_bidder_is_credited_with_jacks():
    jacks = ["CJ", "SJ", "HJ", "DJ"]
    bid, passed = dealt(WEAK, moves="20"), dealt(WEAK, moves="pass 18")
    assert mean_held(bid, 1, jacks, Game.GRAND) > mean_held(passed, 1, jacks, Game.GRAND) + 0.3


def test_it_bids_on_strength_only():
    assert choice(dealt("CK CQ C8 SK S9 HQ H9 DK DQ D8", moves="18")) == "pass"
    assert choice(dealt("CJ DJ HA HK H9 H8 SA S8 D9 C7", moves="20")) == "hold"
    assert choice(dealt("CJ SJ HA HT HK H9 H8 SA ST D7", moves="30")) == "hold"
    assert choice(dealt("C7 C8 C9 S7 S9 SJ H7 H8 D7 D9", moves="23")) == "hold"


def test_it_plays_sure_games_from_the_hand():
    assert choice(dealt("CJ SJ HJ CA CT CK SA ST HA DA", moves="pass pass 18")).startswith("GH")
    assert choice(dealt("C7 C8 C9 S7 S9 SJ H7 H8 D7 D9", moves="18 hold pass pass")) == "NHO"


def test_it_lays_bare_tens_away():
    others = ["HJ C7 C8 C9 S7 S8 S9 D7 D8 H7", "DJ CK CQ SK SQ SA DA DK DQ D9"]
    deal = dealt("CJ SJ HA HT HK HQ H9 H8 ST DT", *others, "CA CT", moves="pass pass 18 take")
    assert set(choice(deal).split(".")[1:]) == {"ST", "DT"}


def test_a_defender_finds_the_gap_in_an_open_null():
    hands = ["C7 C9 CT CJ CQ CK CA SA HA DA", "C8 S7 S8 S9 H7 H8 H9 D7 D8 D9"]
    assert choice(dealt(*hands, moves="18 pass pass NHO")) == "C7"
