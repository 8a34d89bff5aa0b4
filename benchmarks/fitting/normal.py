"""Fits Normal's weights to games that Hard's networks play among themselves."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random

import numpy as np

from benchmarks.fitting.card_play import WORTH
from benchmarks.fitting.games import Deals, Games, joined
from benchmarks.fitting.networks import BATCH
from skatcore.skat.auction import FOREHAND
from skatcore.skat.bots.habits import advice_on
from skatcore.skat.bots.hard.outcomes import CONTRACTS, GAMES, ends_of
from skatcore.skat.bots.outlook import outlooks
from skatcore.skat.bots.strength import SKAT_POINTS, count_merits
from skatcore.skat.bots.tracking import Tracking
from skatcore.skat.cards import card_points
from skatcore.skat.contract import Game
from skatcore.skat.deal import TAKE, Deal, new_deal
from skatcore.skat.declaration import write_declaration
from skatcore.skat.result import WINNING_POINTS
from skatcore.skat.solver.guessing.declaring import NULL
from skatcore.skat.solver.guessing.playouts import try_cards
from skatcore.skat.solver.guessing.turns import turns_so_far
from skatcore.skat.solver.layout import CARDS, TRUMPS, bits, cards_in

_AUCTIONS = ("pass pass 18", "18 pass pass", "pass 18 pass")  # by the seat that wins them
_HELD_OUT_SHARE = 0.15
_RIDGE = 1.0  # keeps a merit that never varies, or repeats another, from growing
_STEPS, _RATE, _DOUBT = 300, 0.05, 0.02
_ODD_CARDS = 0.1  # so that the positions are not only those that good play leads to


def _hands(weights: np.ndarray, batches: int, rng: np.random.Generator) -> dict[str, list]:
    """For suit games and Grands: the merits of ten cards, and whether they won."""
    found = defaultdict(list)
    for _ in range(batches):
        deals = Deals(weights, BATCH, rng)
        games = joined(deals.with_skat(2, 4), deals.from_hand(2))
        games = games.where(games.games != NULL)
        ends = ends_of(weights, *games)
        for dealt, seat, index, pair, end in zip(
            *(c.tolist() for c in (*games, ends)), strict=True
        ):
            kept = (dealt[seat] | dealt[3]) ^ pair if pair else dealt[seat]
            banked = card_points(cards_in(pair, Game.GRAND)) if pair else SKAT_POINTS
            cards, game = set(cards_in(kept, Game.GRAND)), GAMES[index]
            merits = count_merits(cards, game, seat == FOREHAND, banked)
            found["Grand" if game is Game.GRAND else "suit"].append((merits, end >= WINNING_POINTS))
    return found


def _fit_strength(fitted: list, held_out: list) -> tuple[dict[str, float], dict[str, float]]:
    """Logistic regression, by Newton's method."""

    def arrays(hands: list) -> tuple[np.ndarray, np.ndarray]:
        counts = np.array([list(merits.values()) for merits, _ in hands], float)
        return counts, np.array([won for _, won in hands], float)

    counts, won = arrays(fitted)
    weights = np.zeros(counts.shape[1])
    for _ in range(12):
        chances = 1 / (1 + np.exp(-counts @ weights))
        curvature = (counts.T * chances * (1 - chances)) @ counts + _RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, counts.T @ (won - chances) - _RIDGE * weights)
    weights = weights.round(3)

    counts, won = arrays(held_out)
    loss = np.logaddexp(0, (1 - 2 * won) * (counts @ weights)).mean()
    losses = {"choices": len(won), "loss": round(loss, 4), "by_chance": round(np.log(2), 4)}
    return dict(zip(fitted[0][0], weights.tolist(), strict=True)), losses


def _declared(games: Games) -> Iterator[Deal]:
    for dealt, seat, game, pair in zip(*(column.tolist() for column in games), strict=True):
        deal = new_deal([card for held in dealt for card in cards_in(held, Game.GRAND)])
        declaration = write_declaration(CONTRACTS[False][game], cards_in(pair, Game.GRAND))
        for action in (*_AUCTIONS[seat].split(), TAKE, declaration):
            deal = deal.apply(deal.to_act, action)
        yield deal


def _choices(weights: np.ndarray, number: int, rng: np.random.Generator) -> dict[str, list]:
    """For each role: the advice on each legal card, and what it was worth when played out."""
    games, dice = Deals(weights, number, rng).with_skat(), Random(int(rng.integers(1 << 62)))
    found = defaultdict(list)
    for deal in _declared(games.where(games.games != NULL)):
        game, declarer = deal.play.game, deal.declarer
        world = np.array([[bits(cards, game) for cards in (*deal.play.hands, deal.skat)]])
        while (seat := deal.to_act) is not None:
            play, cards = deal.play, list(deal.play.legal)
            now = np.array(turns_so_far(game, declarer, play.tricks, play.leader, play.trick)[-1])
            numbers = np.array([CARDS[game].index(card) for card in cards])
            ends = np.zeros((1, len(cards)), np.int64)
            favourite = try_cards(weights, world, now, numbers, (declarer, TRUMPS[game], 1), ends)
            if ends.min() < ends.max():
                tracking = Tracking(deal.view(seat))
                ahead = outlooks(tracking, cards, dice)
                roles, advice = zip(*(advice_on(tracking, c, ahead[c]) for c in cards), strict=True)
                found[roles[0]].append(
                    (advice, WORTH[1, ends[0]] * (1 if seat == declarer else -1))
                )
            odd = dice.random() < _ODD_CARDS
            deal = deal.apply(seat, dice.choice(cards) if odd else CARDS[game][favourite])
    return found


def _fit_habits(fitted: list, held_out: list) -> tuple[dict[str, float], dict[str, float]]:
    """The same policy gradient as for the networks, on all choices at once, with Adam."""
    extents = np.array([list(card.values()) for advice, _ in fitted for card in advice], float)
    worths = np.concatenate([worth for _, worth in fitted])
    sizes = [len(worth) for _, worth in fitted]
    starts, spread = np.cumsum([0, *sizes[:-1]]), extents.std(axis=0) + 1e-3

    def in_choice(values: np.ndarray) -> np.ndarray:
        return np.repeat(np.add.reduceat(values, starts), sizes)

    weights, mean, square = np.zeros((3, len(spread)))
    for step in range(_STEPS):
        likings = extents @ weights
        chances = np.exp(likings) / in_choice(np.exp(likings))
        gains = worths - _DOUBT * likings
        slope = (chances * (gains - in_choice(chances * gains))) @ extents
        mean, square = 0.9 * mean + 0.1 * slope, 0.99 * square + 0.01 * slope**2
        weights += _RATE * (1 - step / _STEPS) * mean / (np.sqrt(square) + 1e-9) / spread
    named = dict(zip(fitted[0][0][0], weights.round(3).tolist(), strict=True))

    def choice(advice: list[dict[str, float]]) -> int:
        return np.argmax([sum(named[name] * card[name] for name in named) for card in advice])

    return named, {
        "choices": len(held_out),
        "loss": round(np.mean([w.max() - w[choice(advice)] for advice, w in held_out]), 4),
        "by_chance": round(np.mean([w.max() - w.mean() for _, w in held_out]), 4),
    }


def fit(
    networks: np.ndarray, strength: int, habits: int, rngs: tuple[np.random.Generator, ...]
) -> tuple[dict[str, dict], dict[str, dict]]:
    """The weights and their held-out losses. `strength` counts batches, and `habits` deals."""
    weights, losses = defaultdict(dict), defaultdict(dict)
    for module, measure, amount, collect, fit_case in (
        ("strength", "log_loss", strength, _hands, _fit_strength),
        ("habits", "worth_lost_in_hindsight", habits, _choices, _fit_habits),
    ):
        fitted = collect(networks, amount, rngs[0])
        held_out = collect(networks, max(5, round(_HELD_OUT_SHARE * amount)), rngs[1])
        for case in sorted(fitted):
            weights[module][case], losses[measure][case] = fit_case(fitted[case], held_out[case])
    return weights, losses
