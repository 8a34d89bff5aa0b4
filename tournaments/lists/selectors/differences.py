"""Totals from paper beside the games that are on the same list."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from skatcore.competition.tally import Tally, if_known
from skatcore.skat.paper import Column, contradictions
from tournaments.games import game_of
from tournaments.games.partners import PartnerGame, partner_names
from tournaments.lists.selectors.sheets import Sheet, turns_of
from tournaments.lists.selectors.totals import counts_of, in_force, tallies_of, unknown_figures
from tournaments.models import Entry, Occupant, ScoreList


class Figure(NamedTuple):
    paper: int | None
    games: int
    differs: bool


class SeatComparison(NamedTuple):
    occupant: Occupant
    paper: Column
    games: Tally
    differing: list[str]  # the names of figures


@dataclass(frozen=True)
class Comparison:
    score_list: ScoreList
    seats: list[SeatComparison]
    played: int  # the number of games entered
    is_whole: bool  # and none is missing

    @property
    def differences(self) -> list[SeatComparison]:
        return [seat for seat in self.seats if seat.differing]

    @property
    def figures(self) -> list[str]:
        """Those that the paper gives, and that are worth a column."""
        game = game_of(self.score_list)
        names = ["points", "total"] if isinstance(game, PartnerGame) else list(Column._fields)
        if self.score_list.is_plain:
            names.remove("total")
        return [
            name
            for name in Column._fields
            if any(name in seat.differing for seat in self.seats)
            or (name in names and any(getattr(seat.paper, name) is not None for seat in self.seats))
        ]

    def rows(self) -> Iterator[tuple[str, list[Figure]]]:
        """One for each player, or for each pair."""
        names = [seat.occupant.shown_name for seat in self.seats]
        if isinstance(game_of(self.score_list), PartnerGame):
            by_seat = dict(enumerate(names, start=1))
            names = [partner_names(team, by_seat.__getitem__) for team in (1, 2)]
        for name, (_who, paper, games, differing) in zip(names, self.seats, strict=False):
            figures = (
                Figure(getattr(paper, n), getattr(games, n), n in differing) for n in self.figures
            )
            yield name, list(figures)


def compare(
    score_list: ScoreList,
    occupants: Sequence[Occupant],
    entries: Collection[Entry],
    columns: Sequence[Column],
) -> Comparison:
    """While games are missing, only what no further game can explain is a difference."""
    hands = in_force(entries, Entry.Kind.HAND)
    turns = turns_of(score_list, occupants)
    left = (counts_of(score_list, turns, hands)["games"] or len(turns)) - len(hands)
    played = tallies_of(occupants, [row for entry in hands for row in entry.effects])

    def differing(column: Column, so_far: Tally) -> list[str]:
        if not hands:
            return []
        if left and isinstance(game_of(score_list), PartnerGame):
            growing = ("points", "won", "lost")
            return [name for name in growing if getattr(column, name) < getattr(so_far, name)]
        return contradictions(column, so_far, left, score_list.paper_rules)

    seats = [
        SeatComparison(who, column, so_far, differing(column, so_far))
        for who, column, so_far in zip(occupants, columns, played, strict=True)
    ]
    return Comparison(score_list, seats, len(hands), not left)


def columns_of(occupants: Sequence[Occupant], totals: Entry) -> list[Column]:
    """What these totals say of each occupant."""
    tallies, unknowns = tallies_of(occupants, totals.effects), unknown_figures(occupants, [totals])
    return [
        Column(*(if_known(name, getattr(tally, name), unknown) for name in Column._fields))
        for tally, unknown in zip(tallies, unknowns, strict=True)
    ]


def comparison_of(sheet: Sheet) -> Comparison | None:
    """Of the totals that count, if there are any."""
    if not (sheet.paper and sheet.paper.data):
        return None
    columns = columns_of(sheet.occupants, sheet.paper)
    return compare(sheet.score_list, sheet.occupants, sheet.entries, columns)
