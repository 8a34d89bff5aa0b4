"""Plays worlds to their end with the networks, each of which sees only its own seat's cards.

An end is the declarer's card points. In a Null it is 120 if won, else the tricks survived.
"""

from skatcore.skat.cards import ALL_POINTS
from skatcore.skat.solver.guessing import network
from skatcore.skat.solver.guessing.declaring import NULL, as_game, rating, trumps_of
from skatcore.skat.solver.guessing.history import Turn, as_turn, first_turn, next_turn
from skatcore.skat.solver.guessing.playing import favourite
from skatcore.skat.solver.guessing.turns import DECLARER_POINTS, GONE, LEAD, NO_CARD, SEAT
from skatcore.skat.solver.kernel.cards import points
from skatcore.skat.solver.kernel.jit import Memory, compiled, count, inlined, int64, lowest, shared

World = tuple[int, int, int, int]


@inlined
def is_over(turn: Turn, declarer: int, trumps: int) -> bool:
    return count(turn[GONE]) == 30 or (not trumps and _has_taken_a_trick(turn, declarer))


@inlined
def _has_taken_a_trick(turn: Turn, declarer: int) -> bool:
    return turn[GONE] != 0 and turn[LEAD] == NO_CARD and turn[SEAT] == declarer


@shared
def play_out(
    weights: Memory, world: World, turn: Turn, declarer: int, trumps: int, laid_away: int
) -> int:
    """`laid_away` is the skat if the declarer has seen it, else 0."""
    while not is_over(turn, declarer, trumps):
        seat = turn[SEAT]
        hand, known = world[seat] & ~turn[GONE], laid_away if seat == declarer else 0
        card = favourite(weights, turn, hand, known, declarer, trumps)
        turn = next_turn(turn, card, declarer, trumps)
    if trumps:
        return turn[DECLARER_POINTS] + points(world[3])
    return count(turn[GONE]) // 3 - 1 if _has_taken_a_trick(turn, declarer) else ALL_POINTS


@shared
def declared(dealt: Memory, declarer: int, game: int, laid_away: int) -> World:
    """A world as dealt, in the bits of a Grand, becomes one in the bits of the game."""
    moved = dealt[3] ^ laid_away if laid_away else 0
    return (
        as_game(dealt[0] ^ moved * (declarer == 0), game),
        as_game(dealt[1] ^ moved * (declarer == 1), game),
        as_game(dealt[2] ^ moved * (declarer == 2), game),
        as_game(dealt[3] ^ moved, game),
    )


@compiled("i8(i2[:, :, ::1], i8[:, ::1], i8[::1], i8[::1], UniTuple(i8, 3), i8[:, ::1])")
def try_cards(
    weights: Memory,
    worlds: Memory,
    now: Memory,
    cards: Memory,
    facts: tuple[int, int, int],
    ends: Memory,
) -> int:
    """Fills `ends[world, card]`, and returns the card that the network itself would play.

    `facts` are the declarer, the trumps, and 1 if the skat was taken.
    """
    declarer, trumps, took_skat = facts
    for column in range(len(cards)):
        turn = next_turn(as_turn(now), cards[column], declarer, trumps)
        for row in range(len(worlds)):
            world = (worlds[row, 0], worlds[row, 1], worlds[row, 2], worlds[row, 3])
            laid_away = world[3] * took_skat
            ends[row, column] = play_out(weights, world, turn, declarer, trumps, laid_away)
    hand, known = worlds[0, now[SEAT]] & ~now[GONE], took_skat * (now[SEAT] == declarer)
    return favourite(weights, as_turn(now), hand, worlds[0, 3] * known, declarer, trumps)


@compiled("void(i2[:, :, ::1], i8[:, ::1], i8[:, ::1], i8[::1])")
def try_games(weights: Memory, dealt: Memory, plans: Memory, ends: Memory) -> None:
    """Each world has its plan: the declarer, the game, and the cards laid away or 0."""
    for row in range(len(dealt)):
        declarer, game, laid_away = plans[row, 0], plans[row, 1], plans[row, 2]
        world = declared(dealt[row], declarer, game, laid_away)
        known = world[3] if laid_away else 0
        ends[row] = play_out(weights, world, first_turn(), declarer, trumps_of(game), known)


@compiled("void(i2[:, :, ::1], i8[::1], i8[::1], i8[:, ::1], f8[:, :, ::1])")
def rate_games(weights: Memory, held: Memory, seats: Memory, pairs: Memory, odds: Memory) -> None:
    """Fills `odds[row, game, pair]`, the log-odds of winning after laying `pairs[row, pair]` away.

    Cards are in the bits of a Grand. With room for one pair only, it is 0: a Hand game.
    """
    for row in range(len(held)):
        ones, number = held[row] if pairs.shape[1] > 1 else 0, 0
        while ones:
            one = 1 << lowest(ones)
            others = ones = ones ^ one
            while others:
                pairs[row, number] = one | 1 << lowest(others)
                others &= others - 1
                number += 1
        for game in range(NULL + 1):
            cards, trumps = as_game(held[row], game), trumps_of(game)
            for number in range(pairs.shape[1]):
                pair = as_game(pairs[row, number], game)
                odds[row, game, number] = rating(
                    weights, int64(network.WINNING), cards ^ pair, pair, seats[row], trumps
                )
