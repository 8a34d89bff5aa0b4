"""Bavarian Watten at an online table."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from django.utils.translation import gettext as _

from play.games.partners import OnlinePartnerGame, partners_by_side
from play.games.table_game import Terms
from skatcore.partners import list_team
from skatcore.watten.game import WATTEN
from skatcore.watten.options import SECONDS_TO_DECIDE, read_options
from skatcore.watten.view import Result, View
from tournaments.games.watten import Watten
from tournaments.lists.selectors.sheets import sheet_of
from tournaments.lists.services.lists import partner_list_create
from tournaments.models import CardGame, Occupant, ScoreList


class OnlineWatten(OnlinePartnerGame):
    rules = WATTEN
    seconds_to_decide = SECONDS_TO_DECIDE

    def new_list(self, names: Sequence[str], terms: Terms) -> ScoreList:
        options = asdict(read_options(terms.options))
        return partner_list_create(game=CardGame.WATTEN, names=names, options=options)

    def options(self, score_list: ScoreList) -> dict[str, Any]:
        return {"target": score_list.options["target"]}

    def board(self, score_list: ScoreList) -> dict[str, Any]:
        hands = (line.hand for line in sheet_of(score_list).played_lines if line.hand)
        progress = Watten().progress(score_list, hands)
        return {
            "target": score_list.options["target"],
            "scores": list(progress.scores),
            "games": [list(game.scores) for game in progress.games],
            "of": score_list.rounds or 1,
        }

    def scores_before(self, board: Mapping[str, Any], seats: Sequence[int]) -> list[int]:
        return [board["scores"][list_team(seat) - 1] for seat in seats]

    def score(self, occupant: Occupant) -> int:
        return occupant.points

    def trick_just_ended(self, view: View) -> bool:
        has_spoken = any(call.trick > len(view.tricks) for call in view.calls)
        return bool(view.tricks) and not view.trick and not has_spoken

    def offers(self, view: View) -> list[dict[str, Any]]:
        return []

    def result_lines(
        self, view: View, names: Sequence[str], marks: Mapping[str, Any], scoring: str = ""
    ) -> list[str]:
        """Who scores, and why."""
        if view.result is None:
            return []
        said = {"points": view.result.points, "team": partners_by_side(names)[view.result.team]}
        return [_("%(points)s for %(team)s") % said, _reason(view, view.result, names)]


def _reason(view: View, result: Result, names: Sequence[str]) -> str:
    if result.maschine is not None:
        return _("%(name)s holds all three criticals.") % {"name": names[result.maschine]}
    if result.reason == "conceded":
        return _("%(name)s concedes: “Fort”.") % {"name": names[view.calls[-1].seat]}
    return _("Tricks: %(own)s to %(other)s") % {
        "own": view.tricks_won[result.team],
        "other": view.tricks_won[1 - result.team],
    }
