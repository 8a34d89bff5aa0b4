"""Fits Hard's networks. Every deal is new and is used once."""

from collections.abc import Callable

import numpy as np

from benchmarks.fitting.card_play import practise
from benchmarks.fitting.declarations import learn_usual, learn_winning
from benchmarks.fitting.descent import Learner
from benchmarks.fitting.games import Deals, joined
from skatcore.skat.bots.hard.outcomes import ends_of
from skatcore.skat.result import WINNING_POINTS
from skatcore.skat.solver.guessing import network

BATCH = 128
_RATE, _DECLARATION_RATE = 0.005, 0.003
_DOUBT = (0.04, 0.012)  # at first and at last: a card that is this much better is e times as likely
_HAND_SHARE, _ODD_SHARE, _PASSED_SHARE = 0.08, 0.08, 0.1

_ROLES = ("declarer leads", "declarer follows", "defender leads", "defender follows")
_FIRST = {"suit": network.SUIT_CARDS, "Grand": network.GRAND_CARDS, "Null": network.NULL_CARDS}
_CARDS = {
    first + index: f"{game}, {role}"
    for game, first in _FIRST.items()
    for index, role in enumerate(_ROLES)
}
_WINNING = {network.WINNING: "winning", network.WINNING + 1: "winning a Null"}
_USUAL = {network.DECLARING: "usual declaration", network.DECLARING + 1: "usual Null"}


def _play(learner: Learner, rng: np.random.Generator, done: float, tally: np.ndarray) -> None:
    deals, share = Deals(learner.weights, BATCH, rng), rng.random(BATCH)
    games = joined(
        deals.from_hand().where(share < _HAND_SHARE),
        deals.with_skat(8, 2).where(share > 1 - _ODD_SHARE),
        deals.with_skat().where((share >= _HAND_SHARE) & (share <= 1 - _ODD_SHARE)),
    )
    doubt = _DOUBT[0] * (_DOUBT[1] / _DOUBT[0]) ** done
    practise(learner.weights, learner.slopes, games, rng.random((BATCH, 30)), doubt, tally)
    # Poor declarations too, or nothing would correct the network where it overrates them.
    noises = ((1, 0.3), (1, 1), (1, 2), (4, 1), (4, 4), (20, 1), (20, 20))
    tried = joined(*(deals.with_skat(*noise) for noise in noises), *map(deals.from_hand, (1, 10)))
    won = ends_of(learner.weights, *tried) >= WINNING_POINTS
    learn_winning(learner.weights, learner.slopes, tried, won, tally)


def _declare(learner: Learner, rng: np.random.Generator, tally: np.ndarray) -> None:
    deals = Deals(learner.weights, BATCH, rng)
    bid_on = deals.eagerness > np.quantile(deals.eagerness, _PASSED_SHARE)
    learn_usual(learner.weights, learner.slopes, deals.with_skat().where(bid_on), rng, tally)


def fit(
    playing: int, declaring: int, rng: np.random.Generator, say: Callable[[str], None]
) -> Learner:
    """`playing` and `declaring` are numbers of batches."""
    learner, tally = Learner(rng), np.zeros((network.NETWORKS, 3))
    for batch in range(playing):
        done = batch / playing
        _play(learner, rng, done, tally)
        learner.step(list(_CARDS), _RATE * (1 - done))
        learner.step(list(_WINNING), _DECLARATION_RATE * (1 - done))
        if (batch + 1) % max(1, playing // 10) == 0:
            losses = tally[:, 1] / np.maximum(tally[:, 0], 1)
            say(f"{(batch + 1) * BATCH:,} deals played; losses {losses.round(3).tolist()}")
            tally[:] = 0
    for batch in range(declaring):
        _declare(learner, rng, tally)
        learner.step(list(_USUAL), _DECLARATION_RATE * (1 - batch / declaring))
    return learner


def held_out(learner: Learner, batches: int, rng: np.random.Generator) -> dict[str, object]:
    """Takes no step."""
    tally = np.zeros((network.NETWORKS, 3))
    for _ in range(batches):
        _play(learner, rng, 1, tally)
        _declare(learner, rng, tally)

    def losses(names: dict[int, str]) -> dict[str, object]:
        return {
            name: {
                "choices": int(tally[index, 0]),
                "loss": round(tally[index, 1] / max(1, tally[index, 0]), 4),
                "by_chance": round(tally[index, 2] / max(1, tally[index, 0]), 4),
            }
            for index, name in names.items()
        }

    return {"worth_lost_in_hindsight": losses(_CARDS), "log_loss": losses(_WINNING | _USUAL)}
