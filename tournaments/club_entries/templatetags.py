from django import template

from tournaments.club_entries.selectors import doubts_in
from tournaments.models import Tournament

register = template.Library()


@register.simple_tag
def reports_in_doubt(tournament: Tournament) -> int:
    is_asked = tournament.kind == Tournament.Kind.CHAMPIONSHIP
    return len(doubts_in(tournament)) if is_asked else 0
