"""The rules pages. The prose is one template per game and language; engines do the arithmetic."""

from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from skatcore.jass import cards as jass_cards
from skatcore.jass import options as jass_options
from skatcore.jass import weis
from skatcore.skat import cards as skat_cards
from skatcore.skat.contract import Game
from skatcore.skat.hand import Hand
from skatcore.skat.listing import GAME_BONUS, LOSS_BONUS, seeger_fabian
from skatcore.skat.ramsch import ramsch_entries
from skatcore.skat.value import BASE_VALUES, BIDS, NULL_VALUES
from skatcore.watten import cards as watten_cards
from tournaments.games.skat_wording import GAME_NAMES, SUIT_SIGNS, calculation

BIDDING_TABLE_MULTIPLIERS = range(2, 9)
SKAT_EXAMPLES = {
    "plain": Hand("clubs", matadors=2, won=True),
    "without": Hand("hearts", matadors=-1, won=True),
    "schneider": Hand("grand", matadors=2, won=True, schneider=True),
    "hand": Hand("hearts", matadors=2, won=True, hand=True, schneider=True),
    "lost": Hand("clubs", matadors=-2),
    "missed": Hand("grand", matadors=3, schneider_announced=True),
    "overbid": Hand("clubs", matadors=1, won=True, bid=36),
    "null": Hand("null", ouvert=True),
    "kontra": Hand("clubs", matadors=2, won=True, kontra=True, re=True),
}


def _skat_figures() -> dict[str, Any]:
    trumps = skat_cards.SUITS_IN[Game.HEARTS][skat_cards.TRUMP]
    return {
        "deck": "cards/french.svg",
        "trumps": [(card, skat_cards.POINTS[card]) for card in trumps],
        "null_order": [(card, None) for card in skat_cards.SUITS_IN[Game.NULL]["S"]],
        "games": [
            {"key": game, "name": GAME_NAMES[game], "sign": SUIT_SIGNS.get(game), "base": base}
            for game, base in BASE_VALUES.items()
        ],
        "bidding_table": {
            multiplier: [base * multiplier for base in BASE_VALUES.values()]
            for multiplier in BIDDING_TABLE_MULTIPLIERS
        },
        "nulls": [
            calculation(Hand("null", hand=hand, ouvert=ouvert).valuation)
            for hand, ouvert in NULL_VALUES
        ],
        "bids": BIDS,
        "examples": {
            name: {"calculation": calculation(hand.valuation), "valuation": hand.valuation}
            for name, hand in SKAT_EXAMPLES.items()
        },
        "game_bonus": GAME_BONUS,
        "loss_bonus": LOSS_BONUS,
        "series": seeger_fabian(412, won=9, lost=1, bonus=7 * LOSS_BONUS[4]),
        "ramsch_charge": -ramsch_entries({1: 0, 2: 45, 3: 75}, no_trick=[1])[3],
    }


def _jass_figures() -> dict[str, Any]:
    def suit_in(mode: str, suit: str) -> list[tuple[str, int]]:
        return [item for item in jass_cards.POINTS[mode].items() if item[0][0] == suit]

    hand = ("D7", "D8", "D9", "DQ", "DK", "HK", "CK", "SK", "S6")
    declared = sum(each.points for each in weis.find_weis(0, hand))
    tricks = 101
    factor = jass_options.Options(scoring=jass_options.CLASSIC).factor("D")
    return {
        "deck": "cards/swiss.svg",
        "trumps": suit_in("H", "H"),
        "side_suit": suit_in("H", "C"),
        "undeufe": suit_in(jass_cards.UNDEUFE, "S"),
        "runs": weis.RUN_POINTS,
        "example": {
            "hand": [(card, None) for card in hand],
            "weis": declared,
            "stoeck": weis.STOECK_POINTS,
            "tricks": tricks,
            "other_tricks": jass_cards.POINTS_IN_A_DEAL - tricks,
            "factor": factor,
            "total": (declared + weis.STOECK_POINTS + tricks) * factor,
            "other_total": (jass_cards.POINTS_IN_A_DEAL - tricks) * factor,
        },
    }


def _watten_figures() -> dict[str, Any]:
    ranking = watten_cards.ranking("9", "G")
    strong = ranking.sort(card for card in watten_cards.DECK if ranking.mark[card])

    def trick(*cards: str) -> list[tuple[str, str | None]]:
        winner = cards[ranking.winning_index(cards)]
        return [(watten_cards.FACE[card], "✓" if card == winner else None) for card in cards]

    return {
        "deck": "cards/german.svg",
        "order": [(watten_cards.FACE[card], None) for card in strong],
        "blinde_trick": trick("GA", "H9", "E9", "SA"),
        "critical_trick": trick("H9", "G9", "E7", "S7"),
        "plain_trick": trick("E8", "HA", "ET", "SA"),
    }


FIGURES = {"skat": _skat_figures, "jass": _jass_figures, "watten": _watten_figures}


@login_not_required
@require_safe
def rules(request: HttpRequest, game: str) -> HttpResponse:
    if game not in FIGURES:
        raise Http404
    return render(request, f"games/rules/{game}/{get_language()}.html", FIGURES[game]())
