from typing import Any

from django import template

from tournaments.side_rankings.selectors.lots import Tie, ties_in
from tournaments.standings.selectors.standings import StandingsTable, fresh_standings

register = template.Library()


@register.simple_tag(takes_context=True)
def ties_shown(context: Any, table: StandingsTable) -> list[Tie]:
    """The desk sees every tie as the lot would find it; a player those on their page."""
    return ties_in(fresh_standings(table.tournament, table.scope) if context["at_desk"] else table)


@register.filter
def any_open(ties: list[Tie]) -> bool:
    return not all(tie.is_drawn for tie in ties)
