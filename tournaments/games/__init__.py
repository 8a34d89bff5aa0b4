"""What lists and tournaments need to know of each card game. The rules are in `skatcore`."""

from collections.abc import Collection

from tournaments.games.game import Game
from tournaments.games.jass import Jass
from tournaments.games.skat import Skat
from tournaments.games.watten import Watten
from tournaments.models import CardGame, ScoreList, Season, Tournament

__all__ = ["GAMES", "Game", "game_of", "games_offered"]

GAMES: dict[str, Game] = {game.name: game for game in (Skat(), Jass(), Watten())}


def game_of(played: ScoreList | Tournament | Season) -> Game:
    return GAMES[played.game]


def games_offered(features: Collection[str]) -> list[CardGame]:
    """To a club that has turned these on."""
    return [name for name in CardGame if GAMES[name].feature in ("", *features)]
