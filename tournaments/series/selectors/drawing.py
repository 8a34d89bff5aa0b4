"""Who sits where at tables of three and four, where each plays alone."""

import secrets
from collections.abc import Collection
from contextlib import suppress
from itertools import chain

from skatcore.competition import duplicate, seating
from skatcore.errors import IllegalError
from tournaments import hooks
from tournaments.models import Series
from tournaments.series.selectors.seating import (
    Tables,
    fixed_entrants,
    players_for,
    present_ids,
    seating_of,
    wishes_for,
)


def drawn_tables(series: Series) -> Tables:
    if planned := hooks.SEATING_PLANS.get(series.seating):
        return planned(series)
    players = players_for(series)
    keep_apart, prefer_three = series.keep_apart, series.prefer_three
    if series.duplicate:
        prefer_three = duplicate.table_size(len(players), prefer_three=prefer_three) == 3
    if order := hooks.SEATING_ORDERS.get(series.seating):
        ranks = order(series)
        secrets.SystemRandom().shuffle(players)  # the lot orders those who share a rank
        players.sort(key=lambda player: ranks[player.id])
        return seating.draw_in_order(players, keep_apart=keep_apart, prefer_three=prefer_three)
    return seating.draw_by_lot(
        players, rng=secrets.SystemRandom(), keep_apart=keep_apart, prefer_three=prefer_three
    )


def refitted_tables(series: Series) -> Tables:
    before, present = seating_of(series), present_ids(series)
    if present == set(chain(*before)):
        return before
    if planned := hooks.SEATING_PLANS.get(series.seating):
        with suppress(IllegalError):  # a team may be short until its reserve has checked in
            return planned(series)
    return seating.refit(before, present, stay=fixed_entrants(series), wishes=wishes_for(series))


def check_tables(series: Series, tables: Tables, present: Collection[int]) -> None:
    seating.check_tables(tables, present)
