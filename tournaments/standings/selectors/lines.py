"""The lines through the overall standings: under the qualifying places, and at each cut."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from skatcore.competition.cut import Prospect, prospects
from tournaments.games.place import Place


def with_prospects(places: list[Place], lines: Mapping[int, tuple[int, int]]) -> list[Place]:
    """`lines` has, by division, how many qualify and stand by. There are none before a result."""
    found: dict[int, Prospect] = {}
    for division, (qualifying, standing_by) in lines.items():
        own = [place for place in places if place.division == division] if qualifying else []
        if any(place.total for place in own):
            found |= prospects({each.entrant: each.rank for each in own}, qualifying, standing_by)
    return [
        p._replace(prospect=found[p.entrant].value) if found.get(p.entrant) else p for p in places
    ]


def lines_after(places: Sequence[Place]) -> list[int]:
    """After how many of these a line is drawn."""

    def side(place: Place) -> tuple[bool, int]:
        return place.prospect == Prospect.QUALIFIED, place.cut_after

    return [
        count
        for count, (above, below) in enumerate(pairwise(places), start=1)
        if above.division == below.division and side(above) != side(below)
    ]


def remark_on(place: Place) -> str:
    if not (place.prospect or place.cut_after or place.bye_bits):
        return ""
    words = {
        Prospect.QUALIFIED: _("qualifying place"),
        Prospect.TIED_TO_QUALIFY: _("tie for a qualifying place"),
        Prospect.STANDS_BY: _("stands by"),
        Prospect.TIED_TO_STAND_BY: _("tie for standing by"),
    }
    cut = _("out after series %(number)s") % {"number": place.cut_after} if place.cut_after else ""
    return ", ".join(filter(None, [words.get(Prospect(place.prospect)), cut, bye_remark(place)]))


def bye_remark(place: Place) -> str:
    numbers = ", ".join(map(str, place.byes))
    words = ngettext("bye in series %(numbers)s", "byes in series %(numbers)s", len(place.byes))
    return words % {"numbers": numbers} if numbers else ""
