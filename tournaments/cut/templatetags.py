from django import template
from django.utils.translation import gettext as _

from skatcore.competition.cut import Prospect
from tournaments.cut.selectors import cuts_in_question
from tournaments.games.place import Place
from tournaments.standings.selectors.lines import lines_after
from tournaments.standings.selectors.standings import StandingsTable

register = template.Library()
register.simple_tag(cuts_in_question)


@register.filter
def lines_through(table: StandingsTable) -> list[int]:
    return lines_after([row.place for row in table.rows])


@register.filter
def short_remark(place: Place) -> str:
    """For the projector, where the name needs the room and the line shows who qualifies."""
    if place.prospect in (Prospect.TIED_TO_QUALIFY, Prospect.TIED_TO_STAND_BY):
        return _("tied")
    if place.prospect == Prospect.STANDS_BY:
        return _("stands by")
    return _("cut") if place.cut_after else ""
