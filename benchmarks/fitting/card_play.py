"""The networks learn to play cards against themselves, starting from random weights.

At each choice every legal card is played out in the true world. The network, which sees only its
seat's cards, moves toward those that ended better: a policy gradient, with a bonus for doubt.
"""

import numba
import numpy as np

from benchmarks.fitting.descent import blame
from skatcore.skat.result import SCHNEIDER_POINTS, WINNING_POINTS
from skatcore.skat.solver.guessing import null_play, playing
from skatcore.skat.solver.guessing.declaring import trumps_of
from skatcore.skat.solver.guessing.history import first_turn, next_turn
from skatcore.skat.solver.guessing.playouts import declared, is_over, play_out
from skatcore.skat.solver.guessing.turns import GONE, SEAT
from skatcore.skat.solver.kernel.jit import count, lowest
from skatcore.skat.solver.target import SCHNEIDER

_ENDS = np.arange(121)
# What each end is worth to the declarer; a won game is 1. The first line is for a Null.
WORTH = np.array(
    [
        np.where(_ENDS >= WINNING_POINTS, 1.1, 0.01 * _ENDS),
        (_ENDS >= WINNING_POINTS)
        + 0.04 * (_ENDS > SCHNEIDER_POINTS)
        + 0.04 * (_ENDS >= SCHNEIDER)
        + 0.003 * _ENDS,
    ]
)


@numba.njit(error_model="numpy")
def _blame_card(weights, slopes, turn, card, hand, known, declarer, trumps, error):
    network = playing.network_in(turn, declarer, trumps)
    if trumps:
        seen = playing.features(turn, card, hand, known, declarer, trumps)
        blame(weights, slopes, network, playing.STRIDE, seen, error)
    else:
        in_null = null_play.features(turn, card, hand, known, declarer)
        blame(weights, slopes, network, playing.STRIDE, in_null, error)


@numba.njit(error_model="numpy")
def practise(weights, slopes, games, dice, doubt, tally):
    """Plays each game once, drawing cards by `dice[game, cards gone]`, and adds to `slopes`.

    `tally[network]` gains the choices, and the worth lost against the best card in hindsight by
    the network's favourite and by a card at random.
    """
    cards, ends = np.zeros(10, np.int64), np.zeros(10, np.int64)
    likings, worths = np.zeros(10), np.zeros(10)
    for row in range(len(games.dealt)):
        declarer, trumps = games.seats[row], trumps_of(games.games[row])
        world = declared(games.dealt[row], declarer, games.games[row], games.pairs[row])
        laid_away, turn, foreseen = world[3] if games.pairs[row] else 0, first_turn(), -1
        while not is_over(turn, declarer, trumps):
            declares = turn[SEAT] == declarer
            hand, known = world[turn[SEAT]] & ~turn[GONE], laid_away * declares
            legal = playing.legal_cards(turn, hand, trumps)
            size = count(legal)
            if size == 1:
                turn = next_turn(turn, lowest(legal), declarer, trumps)
                continue
            for index in range(size):
                card = cards[index] = lowest(legal)
                legal &= legal - 1
                likings[index] = playing.liking(weights, turn, card, hand, known, declarer, trumps)
            favourite = likings[:size].argmax()
            for index in range(size):
                ends[index] = foreseen  # the last choice's playout went on with the favourite
                if index != favourite or foreseen < 0:
                    after = next_turn(turn, cards[index], declarer, trumps)
                    ends[index] = play_out(weights, world, after, declarer, trumps, laid_away)
                worths[index] = WORTH[min(trumps, 1), ends[index]] * (1 if declares else -1)

            network, best = playing.network_in(turn, declarer, trumps), worths[:size].max()
            tally[network, 0] += 1
            tally[network, 1] += best - worths[favourite]
            tally[network, 2] += best - worths[:size].mean()

            chances = np.exp(likings[:size] - likings[:size].max())
            chances /= chances.sum()
            mean = 0.0
            for index in range(size):
                worths[index] -= doubt * likings[index]
                mean += chances[index] * worths[index]
            die, chosen = dice[row, count(turn[GONE])], cards[0]
            for index in range(size):
                card, error = cards[index], chances[index] * (mean - worths[index])
                _blame_card(weights, slopes, turn, card, hand, known, declarer, trumps, error)
                if die >= 0:
                    chosen, foreseen = card, ends[index]
                die -= chances[index]
            turn = next_turn(turn, chosen, declarer, trumps)
