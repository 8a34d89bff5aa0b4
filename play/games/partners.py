"""What the online tables of Jass and Watten have in common."""

from collections.abc import Mapping, Sequence
from typing import Any

from tournaments.games.partners import partner_names
from tournaments.models import ScoreList


class OnlinePartnerGame:
    table_sizes = (4,)
    house_rules: Mapping[str, str] = {}
    has_substitutes = True

    def warm_up(self) -> None:
        """Their Hard is plain Python."""

    def marks(self, score_list: ScoreList, number: int) -> dict[str, Any]:
        return {}

    def out_of_turn(self, view: Any) -> str | None:
        return None


def partners_by_side(names: Sequence[str]) -> list[str]:
    """Forehand's team first, from the names by position."""
    return [partner_names(team, names.__getitem__) for team in (0, 1)]
