"""The comparison pages of a duplicate series."""

from collections.abc import Sequence
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from clubs.access import visitor_of
from play.access.rooms import seats_held
from play.access.series import compared_series, released_deal
from play.selectors.duplicate import cards_of
from skatcore.skat.cards import SUIT_GAMES
from tournaments.events.access.tournaments import runs_desk
from tournaments.events.views.desk import desk_context
from tournaments.games.skat_wording import GAME_NAMES
from tournaments.series.selectors.duplicate import Comparison, comparison_of

POSITIONS = (_("Forehand"), _("Middlehand"), _("Rearhand"))
RANKS = {
    "A": pgettext_lazy("card", "Ace"),
    "T": "10",
    "K": pgettext_lazy("card", "King"),
    "Q": pgettext_lazy("card", "Queen"),
    "J": pgettext_lazy("card", "Jack"),
}


@login_not_required
def comparison_page(request: HttpRequest, series_id: int) -> HttpResponse:
    comparison = comparison_of(compared_series(visitor_of(request), series_id))
    return render(request, "duplicate/comparison.html", _context(request, comparison))


@login_not_required
def deal_page(request: HttpRequest, series_id: int, number: int) -> HttpResponse:
    comparison = comparison_of(compared_series(visitor_of(request), series_id))
    deal = released_deal(comparison, number)
    hands = zip((*POSITIONS, "Skat"), cards_of(comparison, deal), strict=True)
    context = _context(request, comparison) | {
        "deal": deal,
        "positions": POSITIONS,
        "hands": [(title, cards, _in_words(cards)) for title, cards in hands],
    }
    return render(request, "duplicate/deal.html", context)


def _context(request: HttpRequest, comparison: Comparison) -> dict[str, Any]:
    visitor, series = visitor_of(request), comparison.series
    seats = seats_held(visitor).filter(room__score_list__table__series=series)
    own = seats.select_related("room__score_list").first()
    return desk_context(
        series.tournament,
        "standings",
        at_desk=runs_desk(visitor, series.tournament),
        series=series,
        comparison=comparison,
        own_seat=own,
    )


def _in_words(cards: Sequence[str]) -> str:
    named = (
        {"suit": GAME_NAMES[SUIT_GAMES[card[0]]], "rank": RANKS.get(card[1], card[1])}
        for card in cards
    )
    return ", ".join(_("%(rank)s of %(suit)s") % card for card in named)
