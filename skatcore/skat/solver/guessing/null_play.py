"""What a player notices about a card in a Null, as `playing` has it for the other games.

Each suit has eight bits (7 8 9 10 J Q K A).
"""

from skatcore.skat.solver.guessing.history import any_of, by_seat
from skatcore.skat.solver.guessing.turns import (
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
from skatcore.skat.solver.kernel.jit import Memory, count, inlined, lowest, shared
from skatcore.skat.solver.layout import ALL_CARDS


@inlined
def gaps(mine: int, unseen: int) -> int:
    """Within one suit. A card is safe with no more of the others' cards below it than of mine."""
    total = own_below = 0
    while mine:
        total += max(0, count(unseen & (mine & -mine) - 1) - own_below)
        mine &= mine - 1
        own_below += 1
    return total


@inlined
def _from_below(mine: int, unseen: int) -> int:
    """A 1, and then a bit for each of the four lowest cards left: whether it is mine."""
    pattern, left = 1, mine | unseen
    while left and pattern < 16:
        pattern = 2 * pattern + (mine >> lowest(left) & 1)
        left &= left - 1
    return pattern


@shared
def features(turn: Memory, card: int, hand: int, laid_away: int, declarer: int) -> tuple[int, ...]:
    out = ALL_CARDS & ~(turn[GONE] | hand | laid_away)
    lead, second = turn[LEAD], turn[SECOND]
    led = 0 if lead == NO_CARD else 0xFF << (lead & 24)
    overtaken = int(second != NO_CARD and second > lead and led >> second & 1 == 1)
    best = second if overtaken else lead
    state = int(lead != NO_CARD) + int(second != NO_CARD) + overtaken
    suit = 0xFF << (card & 24)
    mine, unseen = hand & suit, out & suit
    up, down, rest = -2 << card, (1 << card) - 1, mine ^ 1 << card
    follows = any_of(suit & led)
    voids = worst = 0
    for shift in range(0, 32, 8):
        other = 0xFF << shift
        if other != suit:
            voids += hand & other == 0
            worst = max(worst, gaps(hand & other, out & other))

    place_and_state_of_trick = (declarer - turn[SEAT]) % 3 * 4 + state
    cards_left = count(hand)
    who_can_duck = min(count(out & led & (1 << best) - 1), 7) * 4 + by_seat(turn, LACKS, led) // 2
    rank_and_whether_it_takes = (card & 7) + 8 * follows + 8 * (follows & int(card > best))
    length_held = count(mine) + 9 * follows
    length_unseen = count(unseen) + 9 * follows
    place_among_unseen = min(count(unseen & down), 5) * 5 + min(count(unseen & up), 4)
    place_among_mine = min(count(mine & down), 4) * 5 + min(count(mine & up), 4)
    low_cards_now = _from_below(mine, unseen)
    low_cards_after = _from_below(rest, unseen)
    gaps_now_and_after = min(gaps(mine, unseen), 5) * 5 + min(gaps(rest, unseen), 4)
    who_lacks_it = by_seat(turn, LACKS, suit)
    who_led_it = by_seat(turn, LED, suit) * 2 + any_of(turn[LAST_LED] & suit)
    who_shed_it = by_seat(turn, SHED, suit) * 2 + any_of(laid_away & suit)
    other_suits = voids * 8 + min(worst, 7)
    return (
        place_and_state_of_trick,
        cards_left,
        who_can_duck,
        rank_and_whether_it_takes,
        length_held,
        length_unseen,
        place_among_unseen,
        place_among_mine,
        low_cards_now,
        low_cards_after,
        gaps_now_and_after,
        who_lacks_it,
        who_led_it,
        who_shed_it,
        other_suits,
    )
