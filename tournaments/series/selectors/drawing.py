"""Who sits where at tables of three and four, where each plays alone."""

import secrets
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import cache
from itertools import chain

from skatcore.competition import duplicate, seating
from skatcore.competition.seating import Player
from skatcore.competition.seating.pools import check_pools, draw_pools, refit_pools
from skatcore.errors import IllegalError
from tournaments import hooks
from tournaments.models import Series
from tournaments.series.selectors.pools import Pool, pools_of
from tournaments.series.selectors.seating import Tables, players_for, seating_of

Draw = Callable[[Sequence[Player]], list[list[int]]]


def drawn_tables(series: Series) -> Tables:
    if planned := hooks.SEATING_PLANS.get(series.seating):
        return planned(series)
    return draw_pools(_players_in(series, pools_of(series)), _draw_for(series))


def refitted_tables(series: Series) -> Tables:
    before, pools = seating_of(series), pools_of(series)
    present = [pool.entrant_ids for pool in pools]
    if set(chain(*present)) == set(chain(*before)):
        with suppress(IllegalError):  # someone may have changed division
            check_pools(before, present)
            return before
    if planned := hooks.SEATING_PLANS.get(series.seating):
        with suppress(IllegalError):  # a team may be short until its reserve has checked in
            return planned(series)
    return refit_pools(before, _players_in(series, pools), _draw_for(series), series.keep_apart)


def check_tables(series: Series, tables: Tables, present: Collection[int]) -> None:
    check_pools(tables, [pool.entrant_ids for pool in pools_of(series)])


def _players_in(series: Series, pools: list[Pool]) -> list[list[Player]]:
    players = players_for(series)
    return [[player for player in players if player.id in pool.entrant_ids] for pool in pools]


def _draw_for(series: Series) -> Draw:
    order = hooks.SEATING_ORDERS.get(series.seating)
    ranks, rng = cache(lambda: order(series) if order else {}), secrets.SystemRandom()

    def draw(pool: Sequence[Player]) -> list[list[int]]:
        keep_apart, prefer_three = series.keep_apart, series.prefer_three
        if series.duplicate:
            prefer_three = duplicate.table_size(len(pool), prefer_three=prefer_three) == 3
        if not order:
            return seating.draw_by_lot(
                pool, rng=rng, keep_apart=keep_apart, prefer_three=prefer_three
            )
        players = rng.sample(pool, len(pool))  # the lot orders those who share a rank
        players.sort(key=lambda player: ranks()[player.id])
        return seating.draw_in_order(players, keep_apart=keep_apart, prefer_three=prefer_three)

    return draw
