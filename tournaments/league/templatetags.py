from django import template

from skatcore.competition.league import Move
from tournaments.league.exports.tables import MOVES
from tournaments.league.selectors import line_ups
from tournaments.models import Entrant, Tournament

register = template.Library()


@register.filter
def line_ups_of(tournament: Tournament) -> list[line_ups.LineUp]:
    return line_ups.line_ups_of(tournament.pk)


@register.filter
def entrants_without_team(tournament: Tournament) -> list[Entrant]:
    return list(line_ups.entrants_without_team(tournament.pk))


@register.filter
def move_label(move: Move) -> str:
    return str(MOVES[move])
