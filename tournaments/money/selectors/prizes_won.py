"""The prizes in words, for reading out."""

from support.money import amount_text
from tournaments.models import Tournament
from tournaments.money.selectors.cash import cash_sheet
from tournaments.money.selectors.prizes import Win


def prizes_won(tournament: Tournament) -> dict[str, dict[int, str]]:
    """By ranking and entrant's id. Each player of a team has the whole team's."""
    sheet = cash_sheet(tournament)
    side_kinds = {str(ranking): ranking.kind for ranking in tournament.side_rankings.all()}
    won: dict[str, dict[int, str]] = {}
    for pool in sheet.pools:  # the divisions' pools have the same scopes
        won.setdefault(side_kinds.get(pool.title, pool.scope), {}).update(
            (pk, _in_words(win, sheet.plan.sign))
            for win in pool.wins
            for pk in win.contender.entrant_ids
        )
    return won


def _in_words(win: Win, sign: str) -> str:
    money = amount_text(win.award.cents, sign) if win.award.cents else ""
    return " + ".join(filter(None, [money, win.goods]))
