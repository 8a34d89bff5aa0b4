from django import template

from skatcore.jass.cards import POINTS_IN_A_DEAL
from skatcore.watten.raising import PLAIN_VALUE
from tournaments.lists.selectors import partner_sheets
from tournaments.models import ScoreList

register = template.Library()
register.simple_tag(partner_sheets.partner_sheet)


@register.simple_tag
def points_in_a_jass_deal() -> int:
    return POINTS_IN_A_DEAL


@register.filter
def watten_values(score_list: ScoreList) -> range:
    return range(PLAIN_VALUE, score_list.options["target"] + 1)
