"""A list of two against two, in the columns of its two teams."""

from typing import NamedTuple, cast

from skatcore.competition.tally import Tally, add_up
from tournaments.games.partners import PartnerGame, partner_names
from tournaments.lists.selectors.sheets import Line, Sheet

TEAMS = (1, 2)


class PartnerCell(NamedTuple):
    gain: int
    score: int  # after it
    became_tight: bool


class PartnerLine(NamedTuple):
    line: Line
    cells: list[PartnerCell]


class Leg(NamedTuple):
    """A game of Watten, or the whole of a Jass list."""

    lines: list[PartnerLine]
    scores: list[int]


class PartnerSheet(NamedTuple):
    game: PartnerGame
    names: list[str]
    tallies: list[Tally]
    legs: list[Leg]

    @property
    def scores(self) -> list[int]:
        return self.legs[-1].scores if self.legs else [0, 0]


def partner_sheet(sheet: Sheet) -> PartnerSheet:
    """A team's figures are those of its lower seat; the partner's are the same."""
    names = {who.seat: who.shown_name for who in sheet.occupants}
    game = cast(PartnerGame, sheet.game)
    return PartnerSheet(
        game,
        [partner_names(team, names.__getitem__) for team in TEAMS],
        [add_up(who.tally for who in sheet.occupants if who.seat == team) for team in TEAMS],
        _legs(sheet, game),
    )


def _legs(sheet: Sheet, game: PartnerGame) -> list[Leg]:
    if sheet.score_list.is_paper and sheet.paper:
        return [Leg([], leg["scores"]) for leg in sheet.paper.said.get("games", [])]
    legs, lines, scores = [], [], [0, 0]
    for line in sheet.played_lines:
        effects = [add_up(c.effect for c in line.cells if c.occupant.seat == t) for t in TEAMS]
        gains = [effect.points if game.has_legs else effect.total for effect in effects]
        cells = [
            PartnerCell(
                gain, before + gain, game.becomes_tight(sheet.score_list, before, before + gain)
            )
            for before, gain in zip(scores, gains, strict=True)
        ]
        lines.append(PartnerLine(line, cells))
        scores = [cell.score for cell in cells]
        if any(effect.won for effect in effects):
            legs.append(Leg(lines, scores))
            lines, scores = [], [0, 0]
    return [*legs, Leg(lines, scores)] if lines else legs
