"""The networks for a declaration: how likely it is to win, and how usual it is."""

from math import exp, log

import numba
import numpy as np

from benchmarks.fitting.descent import blame
from skatcore.skat.solver.guessing import network
from skatcore.skat.solver.guessing.declaring import GRAND, features, rating, trumps_of
from skatcore.skat.solver.guessing.playouts import declared
from skatcore.skat.solver.kernel.jit import count, lowest
from skatcore.skat.solver.layout import ALL_CARDS

_RIVALS = 7


@numba.njit(error_model="numpy")
def learn_winning(weights, slopes, games, won, tally):
    """`tally[network]` gains the games, their log loss, and that of a coin."""
    for row in range(len(won)):
        seat, trumps = games.seats[row], trumps_of(games.games[row])
        world = declared(games.dealt[row], seat, games.games[row], games.pairs[row])
        hand, laid_away = world[seat], world[3] if games.pairs[row] else 0
        chance = 1 / (1 + exp(-rating(weights, network.WINNING, hand, laid_away, seat, trumps)))
        which = network.WINNING + (trumps == 0)
        blame(weights, slopes, which, 0, features(hand, laid_away, seat, trumps), chance - won[row])
        tally[which, 0] += 1
        tally[which, 1] -= log(chance if won[row] else 1 - chance)
        tally[which, 2] += log(2)


@numba.njit(error_model="numpy")
def _any_card(cards, rng):
    for _ in range(int(rng.random() * count(cards))):
        cards &= cards - 1
    return 1 << lowest(cards)


@numba.njit(error_model="numpy")
def _prefer_first(weights, slopes, options, seat, tally):
    """Each option is a hand, the cards laid away and the trumps."""
    scores = np.empty(len(options))
    for index, (hand, laid_away, trumps) in enumerate(options):
        scores[index] = rating(weights, network.DECLARING, hand, laid_away, seat, trumps)
    errors = np.exp(scores - scores.max())
    errors /= errors.sum()
    which = network.DECLARING + (options[0][2] == 0)
    tally[which, 0] += 1
    tally[which, 1] -= log(errors[0])
    tally[which, 2] += log(len(options))
    errors[0] -= 1
    for index, (hand, laid_away, trumps) in enumerate(options):
        blame(weights, slopes, which, 0, features(hand, laid_away, seat, trumps), errors[index])


@numba.njit(error_model="numpy")
def _with_rivals(hand, laid_away, trumps, one_of, others, rng):
    """The declaration, and others in which one card has changed places, as in Hard's sampling."""
    card, options = _any_card(one_of, rng), [(hand, laid_away, trumps)]
    for _ in range(_RIVALS):
        other = _any_card(others, rng)
        others ^= other
        swap = card | other
        swapped = (hand ^ swap * (hand & swap != 0), laid_away ^ swap * (laid_away & swap != 0))
        options.append((swapped[0], swapped[1], trumps))
    return options


@numba.njit(error_model="numpy")
def learn_usual(weights, slopes, games, rng, tally):
    """`tally[network]` gains the choices, their log loss, and that of guessing."""
    for row in range(len(games.dealt)):
        seat, game, pair = games.seats[row], games.games[row], games.pairs[row]
        world, trumps = declared(games.dealt[row], seat, game, pair), trumps_of(game)
        hand, skat = world[seat], world[3]
        outside = ALL_CARDS ^ hand ^ skat
        for laid_away, one_of, others in (
            (skat, hand, outside),
            (skat, hand, outside),
            (skat, skat, outside),
            (skat, skat, hand),
            (0, hand, outside | skat),  # the ten cards that were kept stand in for a Hand game
        ):
            options = _with_rivals(hand, laid_away, trumps, one_of, others, rng)
            _prefer_first(weights, slopes, options, seat, tally)
        if trumps:
            options = [(hand, skat, trumps)]
            for other in range(GRAND + 1):
                if other != game:
                    world = declared(games.dealt[row], seat, other, pair)
                    options.append((world[seat], world[3], trumps_of(other)))
            _prefer_first(weights, slopes, options, seat, tally)
