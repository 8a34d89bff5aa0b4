"""Who sits where. Knows players only by id, and nothing of results.

A seating is a list of tables, each a list of player ids: table 1 and seat 1 come first.
"""

from skatcore.competition.seating.changes import fit_in, refit, take_out
from skatcore.competition.seating.draw import draw_by_lot, draw_in_order
from skatcore.competition.seating.friction import Wishes
from skatcore.competition.seating.match_day import match_day_seating
from skatcore.competition.seating.tables import check_tables, table_sizes
from skatcore.competition.seating.wishes import KEEP_APART, Breach, Player, breaches

__all__ = [
    "KEEP_APART",
    "Breach",
    "Player",
    "Wishes",
    "breaches",
    "check_tables",
    "draw_by_lot",
    "draw_in_order",
    "fit_in",
    "match_day_seating",
    "refit",
    "table_sizes",
    "take_out",
]
