"""Fits the networks with which Hard reads the play: python -m benchmarks.fit_guessing FILE...

The files hold ISS records, such as `benchmarks.self_play` and `benchmarks.xskat_records` write.
Each choice that was made is set against the others that were open.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numba
import numpy as np

from skatcore.skat.cards import SUIT_GAMES
from skatcore.skat.contract import Game
from skatcore.skat.deal import Deal
from skatcore.skat.records import read_record
from skatcore.skat.solver.guessing import declaring, network, playing, turns
from skatcore.skat.solver.kernel.jit import lowest
from skatcore.skat.solver.layout import ALL_CARDS, BIT, TRUMPS, bits

_GAMES = (*SUIT_GAMES.values(), Game.GRAND)
_EPOCHS, _RATE, _HELD_OUT = 8, 0.02, 0.03
_LARGEST = 127 / network.SCALE  # weights are stored in a byte


@numba.njit
def as_rows(features):
    return np.array(features)


@numba.njit
def card_choice(turn, hand, laid_away, declarer, trumps):
    """The network, and the rows that each legal card picks, the played card's first."""
    others = playing.legal_cards(turn, hand, trumps) ^ 1 << turn[turns.CARD]
    cards = [turn[turns.CARD]]
    while others:
        cards.append(lowest(others))
        others &= others - 1
    seen = [playing.features(turn, card, hand, laid_away, declarer, trumps) for card in cards]
    rows = as_rows(seen)
    rows += playing.STRIDE * np.arange(rows.shape[1])
    return playing.network_for(turn, declarer), rows.astype(np.int16)


@numba.njit
def declaration_choice(options, seat):
    seen = [declaring.features(option[0], option[1], seat, option[2]) for option in options]
    return as_rows(seen).astype(np.int16)


def declarations(deal: Deal, rng: Random) -> Iterator[list[tuple[int, int, int]]]:
    """The declarer's cards, each time beside all that differ from them in one respect."""
    game, kept = deal.play.game, deal.play.dealt_to(deal.declarer)
    hand, skat, trumps = bits(kept, game), bits(deal.discards, game), TRUMPS[game]
    actual = (hand, skat, trumps)

    def each(cards: int) -> list[int]:
        return [bit for bit in BIT[game].values() if bit & cards]

    outside = each(ALL_CARDS ^ hand ^ skat)
    yield [
        actual,
        *((bits(kept, g), bits(deal.discards, g), TRUMPS[g]) for g in _GAMES if g != game),
    ]
    for card in rng.sample(each(hand), 4):
        yield [actual, *((hand ^ card ^ other, skat, trumps) for other in outside)]
    if game is not Game.GRAND:
        # Suit games are seldom played Hand, so the ten cards that were kept stand in for one.
        card = rng.choice(each(hand))
        yield [(hand ^ card ^ other, 0, trumps) for other in (card, *each(ALL_CARDS ^ hand))]
    for card in each(skat):
        yield [actual, *((hand, skat ^ card ^ other, trumps) for other in outside)]
        yield [actual, *((hand ^ card ^ own, skat ^ card ^ own, trumps) for own in each(hand))]


def choices(deal: Deal, rng: Random) -> Iterator[tuple[int, np.ndarray]]:
    play, declarer = deal.play, deal.declarer
    for options in declarations(deal, rng):
        yield network.DECLARING, declaration_choice(np.array(options), declarer)
    hands = [bits(play.dealt_to(seat), play.game) for seat in range(3)]
    history = turns.turns_so_far(play.game, declarer, play.tricks, play.leader, play.trick)
    for turn in np.array(history[:-1]):
        seat = turn[turns.SEAT]
        laid_away = bits(deal.discards, play.game) if seat == declarer else 0
        hand = hands[seat] & ~turn[turns.GONE]
        which, rows = card_choice(turn, hand, laid_away, declarer, TRUMPS[play.game])
        if len(rows) > 1:
            yield which, rows


@numba.njit(fastmath=True)
def descend(weights, rows, starts, order, rate):
    """One pass of gradient descent on a softmax. Returns the mean loss and the share guessed."""
    output = weights[-1]
    hidden, odds = np.zeros((32, network.WIDTH), np.float32), np.zeros(32)
    step = np.zeros(network.WIDTH, np.float32)
    loss = guessed = 0.0
    for choice in order:
        options = rows[starts[choice] : starts[choice + 1]]
        size = len(options)
        for option in range(size):
            hidden[option] = 0
            for row in options[option]:
                for unit in range(network.WIDTH):
                    hidden[option, unit] += weights[row, unit]
            odds[option] = 0
            for unit in range(network.WIDTH):
                odds[option] += max(hidden[option, unit], 0) * output[unit]
        chances = np.exp(odds[:size] - odds[:size].max())
        chances /= chances.sum()
        loss -= np.log(chances[0] + 1e-9)
        guessed += chances.argmax() == 0
        chances[0] -= 1
        for option in range(size):
            error = np.float32(rate * chances[option])
            for unit in range(network.WIDTH):
                step[unit] = error * output[unit] * (hidden[option, unit] > 0)
                output[unit] -= np.float32(0.1) * error * max(hidden[option, unit], 0)
            for row in options[option]:
                for unit in range(network.WIDTH):
                    weights[row, unit] -= step[unit]
    return loss / len(order), guessed / len(order)


def fit(options: list[np.ndarray], rng: np.random.Generator) -> np.ndarray:
    rows, starts = np.concatenate(options), np.cumsum([0, *map(len, options)])
    held_out, used = np.split(np.arange(len(options)), [int(_HELD_OUT * len(options))])
    weights = np.zeros((network.ROWS, network.WIDTH), np.float32)
    seen = np.flatnonzero(np.bincount(rows.ravel()))
    weights[seen] = rng.normal(0, 0.05, (len(seen), network.WIDTH))
    weights[-1] = rng.choice([-0.3, 0.3], network.WIDTH)
    for epoch in range(_EPOCHS):
        descend(weights, rows, starts, rng.permutation(used), _RATE * (1 - epoch / _EPOCHS) ** 2)
        weights.clip(-_LARGEST, _LARGEST, out=weights)
    weights = np.round(weights * network.SCALE)
    loss, guessed = descend(weights / network.SCALE, rows, starts, held_out, 0.0)
    print(f"{len(used):,} choices; held out: loss {loss:.3f}, {guessed:.0%} guessed", flush=True)
    return weights.astype(np.int8)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    lines = [line for file in parser.parse_args().files for line in file.read_text().splitlines()]
    rng = Random(1)
    rng.shuffle(lines)
    options: list[list[np.ndarray]] = [[] for _ in range(network.NETWORKS)]
    for line in lines:
        deal = read_record(line).deal
        if deal.contract and deal.contract.game in _GAMES and deal.play.tricks:
            for which, rows in choices(deal, rng):
                options[which].append(rows)
    weights = [fit(made, np.random.default_rng(1)) for made in options]
    np.savez_compressed(Path(network.__file__).with_name(network.WEIGHTS_FILE), weights=weights)


if __name__ == "__main__":
    main()
