"""The sides of a room that waits for its players."""

from collections.abc import Sequence

from play.selectors.scene import Player
from skatcore.partners import list_team
from tournaments.games import game_of
from tournaments.models import ScoreList


def teams_at(score_list: ScoreList, players: Sequence[Player]) -> list[list[Player]]:
    """None in a game without partners."""
    teams = (1, 2) if game_of(score_list).has_partners else ()
    return [[each for each in players if list_team(each.number) == team] for team in teams]
