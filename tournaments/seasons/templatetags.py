"""The cells of a season table. A long season has thousands, too many for a template's loop."""

from collections.abc import Iterable
from datetime import date

from django import template
from django.utils.formats import date_format
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from skatcore.competition.seasons import SeasonRules
from support.report import Averaged, shown
from tournaments.seasons.selectors.season_events import LeftOut, imports_left_out
from tournaments.seasons.selectors.seasons import Result, Row
from tournaments.seasons.wording import amount

register = template.Library()
register.filter("figure", shown)


@register.filter
def day_and_month(day: date) -> str:
    return date_format(day, pgettext("date format: day and month", "j M"))


@register.filter
def points(result: Result | None) -> str:
    if result is None:
        return "–"
    figure = shown(Averaged(result.points) if result.is_average else result.points)
    return figure if result.counted else format_html("<del>{}</del>", figure)


@register.filter
def as_definitions(results: Iterable[Result]) -> str:
    pairs = ((result.unit.label, points(result)) for result in results)
    return format_html_join("", "<div><dt>{}</dt><dd>{}</dd></div>", pairs)


@register.filter
def attendance(row: Row, rules: SeasonRules) -> str:
    """What a narrow screen has no columns for."""
    counts = [
        (_("%(count)s dropped"), len(row.dropped)),
        ("%(count)s\N{NO-BREAK SPACE}Ø", len(row.results) - row.played),
        (_("%(count)s filled up"), row.place.zeros),
        (_("deduction %(count)s"), row.place.deduction),
    ]
    more = (words % {"count": count} for words, count in counts if count)
    return ", ".join([amount(row.played, rules), *more])


@register.filter
def shown_name(row: Row, public: object) -> str:
    return row.shown_name(public=bool(public))


@register.filter
def reason_for(left_out: dict[date, LeftOut], day: date) -> str:
    return str(left_out[day].label) if day in left_out else ""


register.simple_tag(imports_left_out)
