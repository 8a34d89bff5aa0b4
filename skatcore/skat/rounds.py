"""Ramsch rounds, which are counted in deals: a game that is dealt again does not use one up."""

from collections.abc import Collection
from dataclasses import replace

from skatcore.competition.lineup import Turn


def deal_of(number: int, redeals: Collection[int]) -> int:
    """Game `number` and the Grand Hands played in its place share one deal."""
    return number - sum(each < number for each in redeals)


def as_deals(turns: tuple[Turn, ...], redeals: Collection[int]) -> tuple[Turn, ...]:
    """The turns as they would be numbered had nothing been dealt again."""
    first = (turn for turn in turns if turn.number - 1 not in redeals)
    return tuple(replace(turn, number=deal) for deal, turn in enumerate(first, start=1))
