"""Deciding on the games that a list has refused from its phones."""

from collections.abc import Collection, Mapping
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from skatcore.errors import IllegalError
from support.refusals import ConflictError
from tournaments.lists.selectors.waiting_games import WaitingGame, waiting_games
from tournaments.lists.services.author import Author
from tournaments.lists.services.hands import hand_enter
from tournaments.lists.services.ledger import TOTALS, open_ledger
from tournaments.lists.services.tables import conflict_settle, require_seen
from tournaments.models import ListEvent, ScoreList


@transaction.atomic
def waiting_games_take_over(
    *,
    score_list: ScoreList,
    author: Author,
    events: Collection[int] | None = None,
    version: int | None = None,
) -> int:
    """Enter those whose `events` were chosen, or else all. The others stay in the log only.

    Returns how many were entered: all of them or, after a refusal, none.
    """
    reason = _("Taken over from a phone")
    with open_ledger(score_list, author, reason) as ledger:
        require_seen(ledger.score_list, version)
        games = _chosen(waiting_games(ledger.score_list), events)
        end = ledger.score_list.closed_after
        if end is not None and games[-1].number > end:
            ledger.require_writable(TOTALS)
            ledger.update_list(closed_after=games[-1].number)
            ledger.log(ListEvent.What.CLOSED, number=games[-1].number)
    for game in games:
        hand_enter(
            score_list=score_list,
            number=game.number,
            data=game.event.hand or {},
            author=author,
            replaces=game.listed.revision if game.listed else None,
            reason=reason,
            regroup=False,  # the list's own page shows what that would do, and asks
        )
    conflict_settle(score_list=score_list, author=author)
    return len(games)


def waiting_game_withdraw(
    *, score_list: ScoreList, author: Author, number: int, data: Mapping[str, Any]
) -> None:
    """The table no longer means this hand. Other waiting games stay with the desk."""
    with open_ledger(score_list, author) as ledger:
        hand, waiting = ledger.read(data).to_data(), waiting_games(ledger.score_list)
        others = [game for game in waiting if (game.number, game.event.hand) != (number, hand)]
        if ledger.score_list.in_conflict and (not others or others != waiting):
            ledger.update_list(in_conflict=bool(others))
            ledger.log(ListEvent.What.SETTLED, number=number, hand=hand)


def _chosen(waiting: list[WaitingGame], events: Collection[int] | None) -> list[WaitingGame]:
    games = [game for game in waiting if events is None or game.event.pk in events]
    if not games:
        raise IllegalError("No waiting game has been chosen.")
    numbers = [game.number for game in games]
    for game in games:
        if numbers.count(game.number) > 1 or (events is None and not game.is_undisputed):
            raise ConflictError(
                "There are different versions of game %(number)s. Choose one.", number=game.number
            )
    return games
