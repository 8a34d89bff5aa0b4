"""The cards of a deal that every table of a duplicate series has played."""

from play.models import SharedDeal
from skatcore.skat.cards import sort_cards
from skatcore.skat.contract import Game
from tournaments.series.selectors.duplicate import ComparedDeal, Comparison


def cards_of(comparison: Comparison, deal: ComparedDeal) -> list[tuple[str, ...]]:
    """Forehand's, middlehand's and rearhand's, then the skat."""
    cards = SharedDeal.objects.get(series=comparison.series, number=deal.number).cards
    return [sort_cards(cards[first : first + 10], Game.GRAND) for first in (0, 10, 20, 30)]
