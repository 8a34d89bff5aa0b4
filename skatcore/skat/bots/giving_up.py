"""A computer never gives up first, and never makes its partner play on."""

from skatcore.skat.deal import GIVE_UP
from skatcore.skat.view import View


def join_partner(view: View) -> str | None:
    """In or out of turn. While play goes on, whoever has given up is a defender."""
    is_asked = bool(view.given_up) and view.seat != view.declarer
    return GIVE_UP if is_asked and GIVE_UP in view.legal else None
