"""Bock rounds and Ramsch rounds, which the list keeper starts and the list counts down."""

from collections.abc import Sequence

from skatcore.competition.lineup import Turn
from skatcore.errors import IllegalError
from skatcore.skat.listing import SCHIEBERAMSCH, with_bock_round
from skatcore.skat.rounds import as_deals, deal_of
from tournaments.lists.services.author import Author
from tournaments.lists.services.conflicts import require_players
from tournaments.lists.services.ledger import Ledger, open_ledger
from tournaments.models import ScoreList

Players = Sequence[int] | None


def bock_round_start(
    *, score_list: ScoreList, author: Author, players: Players = None, first: int | None = None
) -> None:
    """A round that names its `first` game can be sent late, twice, or by two phones."""
    with open_ledger(score_list, author) as ledger:
        following = _following(ledger, players, "bock")
        games = _with_round(ledger.score_list.bock_games, ledger.turns, following, first)
        ledger.update_list(bock_games=games)


def bock_rounds_cancel(
    *, score_list: ScoreList, author: Author, players: Players = None, first: int = 0
) -> None:
    """`first` spares the games before it, such as one that is being played online."""
    with open_ledger(score_list, author) as ledger:
        following = max(_following(ledger, players), first)
        ledger.update_list(bock_games=[n for n in ledger.score_list.bock_games if n < following])


def ramsch_round_start(
    *, score_list: ScoreList, author: Author, players: Players = None, first: int | None = None
) -> None:
    """As a Bock round, but counted in deals."""
    with open_ledger(score_list, author) as ledger:
        redeals = ledger.score_list.redeals
        following = deal_of(_following(ledger, players, SCHIEBERAMSCH), redeals)
        turns = as_deals(ledger.turns, redeals)
        deals = _with_round(ledger.score_list.ramsch_deals, turns, following, first)
        ledger.update_list(ramsch_deals=deals)


def ramsch_rounds_cancel(
    *, score_list: ScoreList, author: Author, players: Players = None, first: int = 0
) -> None:
    with open_ledger(score_list, author) as ledger:
        kept = ledger.score_list
        following = max(deal_of(_following(ledger, players), kept.redeals), first)
        ledger.update_list(ramsch_deals=[n for n in kept.ramsch_deals if n < following])


def _following(ledger: Ledger, players: Players, rule: str = "") -> int:
    """The number of the next game, if the sender may change its rounds."""
    ledger.require_writable()
    if rule and rule not in ledger.score_list.house_rules:
        raise IllegalError("This list is played without %(rule)s.", rule=rule.capitalize())
    following = max(ledger.hands, default=0) + 1
    require_players(ledger, following, players)
    return following


def _with_round(
    marked: list[int], turns: tuple[Turn, ...], following: int, first: int | None
) -> list[int]:
    return marked if first in marked else with_bock_round(marked, turns, (first or following) - 1)
