"""The compiled card play, against the rules of `Deal`."""

from random import Random

import numba
import numpy as np
import pytest

from skatcore.skat.bots.hard.outcomes import GAMES, ends_of
from skatcore.skat.bots.hard.worlds import WEIGHTS
from skatcore.skat.cards import DECK, card_points
from skatcore.skat.contract import Contract, Game
from skatcore.skat.deal import new_deal
from skatcore.skat.declaration import write_declaration
from skatcore.skat.solver.guessing import history, null_play, playing, turns
from skatcore.skat.solver.guessing.playouts import try_cards
from skatcore.skat.solver.layout import CARDS, TRUMPS, bits

AUCTIONS = ("pass pass 18", "18 pass pass", "pass 18 pass")


def declared(game, rng):
    deal = new_deal(rng.sample(DECK, 32))
    hand = rng.random() < 0.3
    for action in rng.choice(AUCTIONS).split() + ([] if hand else ["take"]):
        deal = deal.apply(deal.to_act, action)
    pair = () if hand else tuple(rng.sample(deal.hand(deal.declarer), 2))
    return deal.apply(deal.declarer, write_declaration(Contract(game, hand), pair))


def turn_of(deal):
    play = deal.play
    turn = turns.turns_so_far(play.game, deal.declarer, play.tricks, play.leader, play.trick)[-1]
    if play.game is Game.NULL:
        turn[turns.DECLARER_POINTS] = turn[turns.DEFENDER_POINTS] = 0
    return np.array(turn)


def favourite(deal, rng):
    """Asked in a world where the other seats hold nonsense, so it cannot have looked."""
    game, seat = deal.play.game, deal.to_act
    world = [rng.getrandbits(32) for _ in range(4)]
    world[seat] = bits(deal.hand(seat), game)
    if seat == deal.declarer and deal.took_skat:
        world[3] = bits(deal.skat, game)
    facts = (deal.declarer, TRUMPS[game], int(deal.took_skat))
    no_cards, no_ends = np.zeros(0, np.int64), np.zeros((1, 0), np.int64)
    return CARDS[game][
        try_cards(WEIGHTS, np.array([world]), turn_of(deal), no_cards, facts, no_ends)
    ]


@pytest.mark.parametrize("game", Game)
def test_a_playout_ends_as_the_deal_does_when_each_sees_only_its_own_cards(game):
    rng = Random(game)
    for _ in range(15):
        deal = declared(game, rng)
        dealt = [bits(deal.cards[start : start + 10], Game.GRAND) for start in range(0, 32, 10)]
        plan = ([deal.declarer], [GAMES.index(game)], [bits(deal.discards, Game.GRAND)])
        (end,) = ends_of(WEIGHTS, np.array([dealt]), *plan)
        while deal.to_act is not None:
            deal = deal.apply(deal.to_act, favourite(deal, rng))
        taken = [trick.cards for trick in deal.play.tricks if trick.winner == deal.declarer]
        if game is Game.NULL:
            assert end == (len(deal.play.tricks) - 1 if taken else 120)
        else:
            assert end == card_points(sum(taken, deal.skat))


@numba.njit
def step(row, card, hand, laid_away, declarer, trumps):
    """The next turn, and the least and greatest feature of the card."""
    turn = history.as_turn(row)
    if trumps:
        seen = np.array(playing.features(turn, card, hand, laid_away, declarer, trumps))
    else:
        seen = np.array(null_play.features(turn, card, hand, laid_away, declarer))
    return history.next_turn(turn, card, declarer, trumps), seen.min(), seen.max()


@pytest.mark.parametrize("game", Game)
def test_each_turn_follows_from_the_last_and_no_feature_leaves_its_rows(game):
    rng = Random(game)
    for _ in range(15):
        deal = declared(game, rng)
        while (seat := deal.to_act) is not None:
            card, known = rng.choice(deal.play.legal), bits(deal.view(seat).discards, game)
            facts = (bits(deal.hand(seat), game), known, deal.declarer, TRUMPS[game])
            after, least, most = step(turn_of(deal), CARDS[game].index(card), *facts)
            deal = deal.apply(seat, card)
            assert list(after) == turn_of(deal).tolist()
            assert 0 <= least <= most < playing.STRIDE
