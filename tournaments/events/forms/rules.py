from typing import Any

from django.forms import Form

from tournaments.games import game_of
from tournaments.models import Tournament


def rules_form(data: Any, tournament: Tournament) -> Form:
    """Its cleaned data are the tournament's options."""
    game = game_of(tournament)
    return game.rules_form(data, initial=game.tournament_options(tournament.options))
