"""A strong player: imagines how the cards could lie, and plays each case out.

See docs/games/computer-players.md.
"""

from random import Random

from skatcore.skat import solver
from skatcore.skat.bots import normal
from skatcore.skat.view import Phase, View


def choose(view: View, rng: Random, effort: float = 1.0) -> str:
    """Plays as Normal until `solver.warm_up` has finished. `effort` scales every budget."""
    if view.ramsch or not solver.is_ready():
        return normal.choose(view, rng)
    # These load numba.
    from skatcore.skat.bots.hard import bidding, card_play, laying_away

    if view.phase is Phase.AUCTION:
        return bidding.call(view, rng, effort)
    if view.phase is Phase.SKAT:
        return bidding.take_or_play_hand(view, rng, effort)
    if view.phase is Phase.DISCARD:
        return laying_away.lay_away_and_declare(view, rng, effort)
    return normal.doubling(view) or card_play.choose_card(view, rng, effort)
