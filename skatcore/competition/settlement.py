"""Settling a private round: each pair of players settles the difference of their totals."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import permutations
from math import floor
from typing import NamedTuple

from skatcore.errors import IllegalError


def settle(totals: Sequence[int], cents_per_point: int | Decimal | Fraction) -> list[int]:
    """What each player gets, in cents; negative is what they pay.

    Each pair's debt is rounded by itself, half a cent upwards. So the balances add up to zero,
    and equal totals get equal balances.
    """
    rate = Fraction(cents_per_point)
    if rate < 0:
        raise IllegalError("The rate per point cannot be negative.", field="rate")
    balances = [0] * len(totals)
    for winner, loser in permutations(range(len(totals)), 2):
        if totals[winner] > totals[loser]:
            debt = floor((totals[winner] - totals[loser]) * rate + Fraction(1, 2))
            balances[winner] += debt
            balances[loser] -= debt
    return balances


class Payment(NamedTuple):
    payer: int  # an index into the balances
    payee: int
    cents: int


def payments(balances: Sequence[int]) -> list[Payment]:
    """Who pays whom, in fewer payments than there are players: the largest sums meet first."""
    left, made = list(balances), []
    while min(left, default=0) < 0 < max(left):
        payer, payee = left.index(min(left)), left.index(max(left))
        cents = min(-left[payer], left[payee])
        left[payer] += cents
        left[payee] -= cents
        made.append(Payment(payer, payee, cents))
    return made
