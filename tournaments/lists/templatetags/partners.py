from collections.abc import Iterable

from django import template

from skatcore.jass.cards import POINTS_IN_A_DEAL
from skatcore.partners import list_team
from skatcore.watten.raising import PLAIN_VALUE
from tournaments.games import game_of
from tournaments.lists.selectors import partner_sheets
from tournaments.models import Occupant, ScoreList, Tournament

register = template.Library()
register.simple_tag(partner_sheets.partner_sheet)


@register.simple_tag
def points_in_a_jass_deal() -> int:
    return POINTS_IN_A_DEAL


@register.filter
def watten_values(score_list: ScoreList) -> range:
    return range(PLAIN_VALUE, score_list.options["target"] + 1)


@register.filter
def by_team(occupants: Iterable[Occupant], has_partners: bool) -> Iterable[Occupant]:
    return sorted(occupants, key=lambda who: list_team(who.seat)) if has_partners else occupants


@register.filter
def whole_field(tournament: Tournament) -> str:
    return str(game_of(tournament).whole_field(tournament))
