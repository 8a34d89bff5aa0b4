"""What the auction and the declaration say about a hand."""

from math import exp

from skatcore.skat.solver.guessing import network
from skatcore.skat.solver.guessing.null_play import gaps
from skatcore.skat.solver.kernel.cards import ACES, JACKS, SUIT, TENS
from skatcore.skat.solver.kernel.jit import Memory, count, inlined, int64, lowest, shared
from skatcore.skat.value import NULL_VALUES

GRAND, NULL = 4, 5  # games 0 to 3 are the four suits, from the lowest bits up
_NULL_VALUE = NULL_VALUES[False, False]
_TRUMP_SUIT = SUIT << 21
# Where the rows of each feature begin. Changing a feature means fitting the weights again.
_SUITS, _LAID_AWAY, _JACKS, _COUNTS, _SEAT, _PAIR = 0, 192, 576, 608, 728, 740
_NULL_LAID_AWAY, _NULL_GAPS, _NULL_VOIDS, _NULL_UNSAFE, _NULL_SEAT = 768, 848, 880, 888, 896


@inlined
def as_game(cards: int, game: int) -> int:
    """From the bits of a Grand: the trump suit moves to the top, or each jack into its suit."""
    if game == NULL:
        null = 0
        for index in range(4):
            suit, jack = cards >> 7 * index & SUIT, cards >> 28 + index & 1
            low, queen_and_king, ten, ace = suit & 7, suit >> 3 & 3, suit >> 5 & 1, suit >> 6
            null |= (low | ten << 3 | jack << 4 | queen_and_king << 5 | ace << 7) << 8 * index
        return null
    shift = 7 * min(game, 3)
    between = cards & ~JACKS & -1 << shift + 7
    return cards & (JACKS | (1 << shift) - 1) | between >> 7 | (cards >> shift & SUIT) << 21


@inlined
def trumps_of(game: int) -> int:
    return 0 if game == NULL else JACKS if game == GRAND else JACKS | _TRUMP_SUIT


@inlined
def _suit(hand: int, shift: int, trumps: int) -> int:
    role = 2 if trumps == JACKS else trumps >> shift & 1
    return _SUITS + 64 * role + (hand >> shift + 3 & 15) * 4 + count(hand >> shift & 7)


@inlined
def _laid_away(card: int, hand: int, trumps: int) -> int:
    """A card in the skat, with what was kept of its suit."""
    if card >= 28 or trumps >> card & 1:
        return _LAID_AWAY + 336 + min(card - 20, 12)
    kept = hand >> card // 7 * 7 & SUIT
    ranks_kept = min(count(kept), 5) * 4 + (kept >> 5)
    return _LAID_AWAY + (card % 7 * 2 + int(trumps == JACKS)) * 24 + ranks_kept


@inlined
def _null_suit(hand: int, laid_away: int, shift: int) -> int:
    return (hand >> shift & 0xFF) + 256 * count(laid_away >> shift & 0xFF)


@inlined
def _null_laid_away(card: int, hand: int) -> int:
    kept = count(hand >> (card & 24) & 0xFF)
    return _NULL_LAID_AWAY + (72 if card == 32 else (card & 7) * 9 + kept)


@inlined
def _null_features(hand: int, laid_away: int, low: int, high: int, seat: int) -> tuple[int, ...]:
    all_gaps = voids = unsafe = 0
    for shift in range(0, 32, 8):
        suit = hand >> shift & 0xFF
        in_suit = gaps(suit, 0xFF & ~suit & ~(laid_away >> shift))
        all_gaps += in_suit
        voids += suit == 0
        unsafe += in_suit > 0
    return (
        _null_suit(hand, laid_away, int64(0)),
        _null_suit(hand, laid_away, int64(8)),
        _null_suit(hand, laid_away, int64(16)),
        _null_suit(hand, laid_away, int64(24)),
        _null_laid_away(low, hand),
        _null_laid_away(high, hand),
        _NULL_GAPS + min(all_gaps, 31),
        _NULL_VOIDS + voids,
        _NULL_UNSAFE + unsafe,
        _NULL_SEAT + 2 * seat + int(laid_away == 0),
    )


@shared
def features(hand: int, laid_away: int, seat: int, trumps: int) -> tuple[int, ...]:
    """`laid_away` is 0 in a Hand game."""
    grand, hand_game = int(trumps == JACKS), int(laid_away == 0)
    low, high = min(lowest(laid_away), 32), min(lowest(laid_away & laid_away - 1), 32)
    if not trumps:
        return _null_features(hand, laid_away, low, high, seat)
    return (
        _suit(hand, int64(0), trumps),
        _suit(hand, int64(7), trumps),
        _suit(hand, int64(14), trumps),
        _suit(hand, int64(21), trumps),
        _laid_away(low, hand, trumps),
        _laid_away(high, hand, trumps),
        _JACKS + 16 * grand + (hand >> 28),
        _COUNTS + 60 * grand + 5 * count(hand & trumps) + count(hand & ACES & ~trumps),
        _SEAT + 4 * seat + 2 * grand + hand_game,
        _PAIR + int(low // 7 == high // 7),
    )


@inlined
def rating(weights: Memory, kind: int, hand: int, laid_away: int, seat: int, trumps: int) -> float:
    """`kind` is `network.DECLARING` or `network.WINNING`."""
    seen = features(hand, laid_away, seat, trumps)
    return network.score(weights, kind + int(trumps == 0), 0, seen)


@inlined
def usualness(weights: Memory, hand: int, laid_away: int, seat: int, trumps: int) -> float:
    """The log of how often a declarer plays this game with these cards, up to a constant."""
    return rating(weights, int64(network.DECLARING), hand, laid_away, seat, trumps)


@inlined
def null_usualness(hand: int) -> float:
    """A rough guess for a Null, from how far the cards lie above the safe 7, 9, jack, king."""
    total = 0
    for shift in range(0, 32, 8):
        suit = hand >> shift & 0xFF
        total += gaps(suit, 0xFF & ~suit)
    return -1.0 * total


@shared
def bids_up_to(hand: int, bid: int, values: Memory) -> float:
    """The chance that a club player goes as far as `bid`. `values` are by game and jacks held."""
    if not bid:
        return 1.0
    best = -9.0
    for game in range(GRAND + 1):
        if values[game, hand >> 28] >= bid:
            trumps = JACKS if game == GRAND else JACKS | SUIT << 7 * game
            side = hand & ~trumps
            strength = count(hand & trumps) + count(side & ACES) + 0.5 * count(side & TENS)
            best = max(best, strength + (0.6 if game == GRAND else 0.4) * count(hand & JACKS))
    if bid <= _NULL_VALUE:
        best = max(best, 10.0 + 0.6 * null_usualness(as_game(hand, int64(NULL))))
    return 1 / (1 + exp(2.0 * (7.3 - best)))
