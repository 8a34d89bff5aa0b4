"""How likely a player is to choose a card, judging by all that the player could see.

Every feature is a number below `STRIDE`. Changing one means fitting the weights again.
"""

from math import exp, inf

from skatcore.skat.solver.guessing import network, null_play
from skatcore.skat.solver.guessing.history import any_of, by_seat, following
from skatcore.skat.solver.guessing.turns import (
    CARD,
    DECLARER_POINTS,
    DEFENDER_POINTS,
    GONE,
    LACKS,
    LAST_LED,
    LEAD,
    LED,
    NO_CARD,
    SEAT,
    SECOND,
    SHED,
)
from skatcore.skat.solver.kernel.cards import (
    ACES,
    JACKS,
    POINTS,
    SUIT,
    TENS,
    beaters,
    playable,
    points,
    suit_of,
)
from skatcore.skat.solver.kernel.jit import Memory, above, count, inlined, int64, lowest, shared
from skatcore.skat.solver.layout import ALL_CARDS

STRIDE = 32
# People play unlike any model, so each legal card keeps its share of this chance.
_WHIM = 0.03
_LIKENESS = 0.5  # and they share the network's likings only in part


@inlined
def _rank(card: int, trumps: int) -> int:
    """Side cards 0 to 6, trumps 7 to 13, jacks 14 to 17, and 18 for no card."""
    return card - 14 if card >= 28 else card % 7 + 7 * (trumps >> card & 1)


@inlined
def legal_cards(turn: Memory, hand: int, trumps: int) -> int:
    return hand if turn[LEAD] == NO_CARD else playable(hand, following(turn[LEAD], trumps))


@inlined
def network_for(turn: Memory, declarer: int) -> int:
    return 2 * int(turn[SEAT] != declarer) + int(turn[LEAD] != NO_CARD)


@inlined
def _table(turn: Memory, trumps: int) -> tuple[int, int, int, int, int]:
    """The best card so far, the cards that beat it, the suit led, the points, and the state."""
    lead, second = turn[LEAD], turn[SECOND]
    if lead == NO_CARD:
        return lead, 0, 0, 0, 0
    best, pot, state = lead, POINTS[lead], 1
    if second != NO_CARD:
        taken = beaters(lead, trumps) >> second & 1
        best, pot, state = second if taken else lead, pot + POINTS[second], 2 + taken
    return best, beaters(best, trumps), suit_of(lead, trumps), pot, state


@inlined
def _points(turn: Memory, laid_away: int, declarer: int) -> tuple[int, int]:
    """This side's and the other's, shifted so that each wins with 61."""
    declarers, defenders = turn[DECLARER_POINTS] + points(laid_away), turn[DEFENDER_POINTS]
    return (declarers, defenders) if turn[SEAT] == declarer else (defenders + 1, declarers - 1)


@inlined
def _situation(
    turn: Memory, hand: int, laid_away: int, declarer: int, trumps: int
) -> tuple[int, ...]:
    """The sixteen features that are the same for every card of the hand."""
    out = ALL_CARDS & ~(turn[GONE] | hand | laid_away)
    best, higher, led, pot, state = _table(turn, trumps)
    ours, theirs = _points(turn, laid_away, declarer)
    grand, my_trumps, trumps_out = int(trumps == JACKS), hand & trumps, out & trumps
    top_trumps = min(count(my_trumps & above(trumps_out)), 3)
    side_tops = 0
    for shift in range(0, 28, 7):
        side = SUIT << shift & ~trumps
        side_tops += count(hand & side & above(out & side))
    followers_that_beat = min(count(out & led & higher), 3)
    mine_that_beat = min(count(legal_cards(turn, hand, trumps) & higher), 3)

    place_and_state_of_trick = (declarer - turn[SEAT]) % 3 * 8 + state * 2 + grand
    cards_left = count(hand) + 11 * grand
    trumps_held = count(my_trumps) + 12 * grand
    trumps_unseen = count(trumps_out) + 12 * grand
    jacks_held = hand >> 28
    jacks_unseen = out >> 28
    top_trumps_and_who_has_none = top_trumps * 8 + by_seat(turn, LACKS, trumps)
    trump_ace_and_ten = (my_trumps >> 26 & 3) * 4 + (trumps_out >> 26 & 3)
    side_strength = min(side_tops, 5) * 5 + count(hand & (ACES | TENS) & ~trumps) // 2
    our_points = min(max(ours, 0) // 6, 11)
    their_points = min(max(theirs, 0) // 6, 11)
    card_led = _rank(turn[LEAD], trumps)
    card_ahead = _rank(best, trumps)
    points_on_table = pot
    who_can_follow = min(count(out & led), 7) * 4 + by_seat(turn, LACKS, led) // 2
    who_can_beat = followers_that_beat * 8 + mine_that_beat * 2 + any_of(hand & led)
    return (
        place_and_state_of_trick,
        cards_left,
        trumps_held,
        trumps_unseen,
        jacks_held,
        jacks_unseen,
        top_trumps_and_who_has_none,
        trump_ace_and_ten,
        side_strength,
        our_points,
        their_points,
        card_led,
        card_ahead,
        points_on_table,
        who_can_follow,
        who_can_beat,
    )


@inlined
def _card(
    turn: Memory, card: int, hand: int, laid_away: int, declarer: int, trumps: int
) -> tuple[int, ...]:
    """The fourteen features of one card and its suit."""
    out = ALL_CARDS & ~(turn[GONE] | hand | laid_away)
    _, higher, led, pot, _ = _table(turn, trumps)
    ours, theirs = _points(turn, laid_away, declarer)
    legal, suit, trump = legal_cards(turn, hand, trumps), suit_of(card, trumps), trumps >> card & 1
    mine, unseen = hand & suit, out & suit
    up, down, queen = -2 << card, (1 << card) - 1, min(card, 27) // 7 * 7 + 3
    stake, takes = pot + POINTS[card], higher >> card & 1
    cheaper_takers = min(count(legal & higher & down), 3)
    full_cards_elsewhere = min(count(hand & ~trumps & ~suit & (ACES | TENS)), 3)
    shorter = longer = 0
    for shift in range(0, 28, 7):
        length = count(hand & SUIT << shift & ~trumps)
        shorter += 0 < length < count(mine)
        longer += length > count(mine)

    rank = _rank(card, trumps)
    pictures_held = (mine >> queen & 15) + 16 * trump  # queen, king, ten and ace
    pictures_unseen = (unseen >> queen & 15) + 16 * trump
    length_held = count(mine) + 12 * trump
    length_unseen = count(unseen) + 12 * trump
    place_among_unseen = min(count(unseen & up), 3) * 4 + min(count(unseen & down), 3) + 16 * trump
    place_among_mine = min(count(mine & up), 3) * 4 + min(count(mine & down), 3) + 16 * trump
    tops_and_who_lacks_it = min(count(mine & above(unseen)), 3) * 8 + by_seat(turn, LACKS, suit)
    led_or_laid_away = (
        by_seat(turn, LED, suit) * 4 + 2 * any_of(turn[LAST_LED] & suit) + any_of(laid_away & suit)
    )
    who_shed_it = by_seat(turn, SHED, suit) + 8 * trump
    how_it_takes = takes * 16 + any_of(suit & led) * 8 + trump * 4 + cheaper_takers
    decides_game = (
        takes * 4 + int(ours < 61 <= ours + stake) * 2 + int(theirs < 61 <= theirs + stake)
    )
    length_among_suits = min(shorter, 2) * 8 + min(longer, 3) * 2 + trump
    other_choices = full_cards_elsewhere * 8 + min(count(legal), 7)
    return (
        rank,
        pictures_held,
        pictures_unseen,
        length_held,
        length_unseen,
        place_among_unseen,
        place_among_mine,
        tops_and_who_lacks_it,
        led_or_laid_away,
        who_shed_it,
        how_it_takes,
        decides_game,
        length_among_suits,
        other_choices,
    )


@inlined
def features(
    turn: Memory, card: int, hand: int, laid_away: int, declarer: int, trumps: int
) -> tuple[int, ...]:
    """For a suit or Grand game. `laid_away` is what this player knows of the skat."""
    situation = _situation(turn, hand, laid_away, declarer, trumps)
    return situation + _card(turn, card, hand, laid_away, declarer, trumps)


@inlined
def network_in(turn: Memory, declarer: int, trumps: int) -> int:
    with_trumps = network.GRAND_CARDS if trumps == JACKS else network.SUIT_CARDS
    return (with_trumps if trumps else network.NULL_CARDS) + network_for(turn, declarer)


@inlined
def liking(
    weights: Memory, turn: Memory, card: int, hand: int, laid_away: int, declarer: int, trumps: int
) -> float:
    """The log-odds of playing this card, up to a constant."""
    which = network_in(turn, declarer, trumps)
    if not trumps:
        in_null = null_play.features(turn, card, hand, laid_away, declarer)
        return network.score(weights, which, STRIDE, in_null)
    seen = features(turn, card, hand, laid_away, declarer, trumps)
    return network.score(weights, which, STRIDE, seen)


@inlined
def _most_liked(
    weights: Memory, turn: Memory, hand: int, laid_away: int, declarer: int, trumps: int
) -> int:
    legal = legal_cards(turn, hand, trumps)
    best, most = lowest(legal), -inf
    if count(legal) == 1:
        return best
    while legal:
        card = lowest(legal)
        legal &= legal - 1
        liked = liking(weights, turn, card, hand, laid_away, declarer, trumps)
        best, most = card if liked > most else best, max(liked, most)
    return best


@shared
def favourite(
    weights: Memory, turn: Memory, hand: int, laid_away: int, declarer: int, trumps: int
) -> int:
    # With a loop for each kind of game, the compiler rates the situation once for all cards.
    if trumps:
        return _most_liked(weights, turn, hand, laid_away, declarer, trumps)
    return _most_liked(weights, turn, hand, laid_away, declarer, int64(0))


@shared
def chance_of(
    weights: Memory, turn: Memory, hand: int, laid_away: int, declarer: int, trumps: int
) -> float:
    """The chance that whoever held `hand` at this turn played the turn's card."""
    legal = legal_cards(turn, hand, trumps)
    choices = count(legal)
    if choices == 1:
        return 1.0
    chosen = total = 0.0
    while legal:
        card = lowest(legal)
        legal &= legal - 1
        odds = exp(_LIKENESS * liking(weights, turn, card, hand, laid_away, declarer, trumps))
        total += odds
        if card == turn[CARD]:
            chosen = odds
    return (1 - _WHIM) * chosen / total + _WHIM / choices
