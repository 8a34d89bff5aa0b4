"""Schieber Jass at an online table."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from django.utils.translation import gettext as _

from play.games.partners import OnlinePartnerGame, partners_by_side
from play.games.table_game import Terms
from skatcore.errors import IllegalError
from skatcore.jass.cards import MODES
from skatcore.jass.count import Count, Share
from skatcore.jass.game import JASS
from skatcore.jass.options import read_options
from skatcore.jass.slate import slate
from skatcore.jass.view import View
from skatcore.partners import TEAMS, list_team
from tournaments.lists.selectors.partner_sheets import partner_sheet
from tournaments.lists.selectors.sheets import sheet_of
from tournaments.lists.services.lists import partner_list_create
from tournaments.models import CardGame, Occupant, ScoreList


class OnlineJass(OnlinePartnerGame):
    rules = JASS
    seconds_to_decide = None

    def new_list(self, names: Sequence[str], terms: Terms) -> ScoreList:
        options = read_options(terms.options)
        if options.target is None:
            raise IllegalError(
                "A room plays to a target. A Passe is for tournaments.", field="scoring"
            )
        return partner_list_create(game=CardGame.JASS, names=names, options=asdict(options))

    def options(self, score_list: ScoreList) -> dict[str, Any]:
        return dict(score_list.options)

    def board(self, score_list: ScoreList) -> dict[str, Any]:
        teams = partner_sheet(sheet_of(score_list))
        deals = [line.cells for leg in teams.legs for line in leg.lines]
        return {
            "target": read_options(score_list.options).target,
            "scores": teams.scores,
            "slates": [slate(cells[team].gain for cells in deals)._asdict() for team in TEAMS],
        }

    def scores_before(self, board: Mapping[str, Any], seats: Sequence[int]) -> list[int]:
        return [board["scores"][list_team(seat) - 1] if board["target"] else 0 for seat in seats]

    def score(self, occupant: Occupant) -> int:
        return occupant.total

    def trick_just_ended(self, view: View) -> bool:
        return bool(view.tricks) and not view.trick

    def offers(self, view: View) -> list[dict[str, Any]]:
        modes = (mode for mode in MODES if mode in view.legal)
        return [{"action": mode, "factor": view.options.factor(mode)} for mode in modes]

    def result_lines(
        self, view: View, names: Sequence[str], marks: Mapping[str, Any], scoring: str = ""
    ) -> list[str]:
        """Each team's sum, and then any remarks."""
        return list(_lines(view.result, partners_by_side(names))) if view.result else []


def _lines(count: Count, teams: Sequence[str]) -> Iterator[str]:
    for team, share in zip(teams, count.shares, strict=True):
        yield f"{team}: {_sum(share, count.factor)}"
    if count.match is not None:
        yield _("Match: %(team)s take all nine tricks.") % {"team": teams[count.match]}
    if count.winner is not None and not count.complete:
        yield _("Stöck, Weis, tricks: counting stops at the target.")


def _sum(share: Share, factor: int) -> str:
    parts = {
        "Stöck": share.stoeck,
        "Weis": share.weis,
        _("Tricks"): share.tricks,
        "Match": share.match,
    }
    added = " + ".join(f"{name} {points}" for name, points in parts.items() if points)
    if not added:
        return "0"
    return f"({added}) × {factor} = {share.total}" if factor > 1 else f"{added} = {share.total}"
