"""A duplicate series: what is still held back, and how the players compare in the rest."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.utils.functional import cached_property

from skatcore.competition import duplicate
from skatcore.competition.duplicate import Mark
from skatcore.competition.lineup import Turn
from skatcore.competition.tally import Tally
from tournaments.lists.selectors.history import summary_of
from tournaments.lists.selectors.sheets import Sheet, sheets_of_series, turns_of
from tournaments.lists.selectors.totals import final_tallies, in_force, occupant_at, tallies_of
from tournaments.models import Entry, Occupant, ScoreList, Series, Table


def shared_games(score_list: ScoreList, occupants: Iterable[Occupant], series: Series) -> list[int]:
    turns = turns_of(score_list, occupants)
    return duplicate.shared_games(turns, series.table_size or 0, score_list.rounds)


def games_to_come(table: Table, occupants: Iterable[Occupant], last_hand: int) -> list[int]:
    """The shared deals that a table may yet be given. In hand entry it shuffles for itself."""
    score_list, series = table.score_list, table.series
    if series.state != Series.State.RUNNING or not score_list.is_online or score_list.is_paper:
        return []
    return [number for number in shared_games(score_list, occupants, series) if number > last_hand]


def tallies_with_held(score_list: ScoreList, occupants: Sequence[Occupant]) -> list[Tally]:
    """For the eyes of those who sit at this table, and nobody else's."""
    if not score_list.held_games:
        return [occupant.tally for occupant in occupants]
    return final_tallies(
        occupants, list(score_list.entries.filter(is_current=True)), with_held=True
    )


@dataclass(frozen=True)
class Score:
    occupant: Occupant
    total: int  # by Seeger-Fabian, the only scoring in which defenders earn anything
    mark: Mark


@dataclass(frozen=True)
class Outcome:
    """What one table made of a deal."""

    sheet: Sheet
    entry: Entry
    scores: list[Score]  # from forehand on

    @property
    def summary(self) -> str:
        return summary_of(self.sheet, self.entry)


@dataclass(frozen=True)
class ComparedDeal:
    turn: Turn
    outcomes: list[Outcome]

    @property
    def number(self) -> int:
        return self.turn.number


@dataclass(frozen=True)
class Row:
    rank: int
    occupant: Occupant
    mark: Mark


@dataclass(frozen=True)
class Comparison:
    series: Series
    sheets: list[Sheet]

    @cached_property
    def deals(self) -> list[ComparedDeal]:
        played = defaultdict(list)
        for sheet in self.sheets:
            shared = shared_games(sheet.score_list, sheet.occupants, self.series)
            for entry in in_force(sheet.entries, Entry.Kind.HAND):
                # The last table's list may be a moment behind the first one's.
                is_out = entry.number < self._first_held
                if entry.is_duplicate and entry.number in shared and is_out:
                    played[entry.number].append((sheet, entry))
        return [_compared(played[number]) for number in sorted(played)]

    @cached_property
    def rows(self) -> list[Row]:
        """Computers and stand-ins are there to be compared with, but take no rank."""
        outcomes = (outcome for deal in self.deals for outcome in deal.outcomes)
        marks = duplicate.add_marks(
            {score.occupant: score.mark for score in outcome.scores} for outcome in outcomes
        )
        entrants = [who for sheet in self.sheets for who in sheet.occupants if who.entrant_id]
        ranked = {who: marks.get(who, Mark()) for who in entrants}
        return [Row(rank, who, ranked[who]) for rank, who in duplicate.rank_marks(ranked)]

    @property
    def waiting_for(self) -> list[Table]:
        """The tables that have yet to play the first deal that is held back."""
        return [
            sheet.table
            for sheet in self.sheets
            if sheet.table
            and self._first_held in games_to_come(sheet.table, sheet.occupants, sheet.last_number)
        ]

    @cached_property
    def _first_held(self) -> float:
        held = (number for sheet in self.sheets for number in sheet.score_list.held_games)
        return min(held, default=float("inf"))


def comparison_of(series: Series) -> Comparison:
    sheets = sheets_of_series(series)
    for sheet in sheets:
        for occupant in sheet.occupants:
            occupant.person.in_public = series.tournament.in_public
    return Comparison(series, sheets)


def _compared(played: Sequence[tuple[Sheet, Entry]]) -> ComparedDeal:
    turn = played[0][0].turns[played[0][1].number - 1]
    scores = defaultdict(list)
    for seat in turn.playing:
        totals = {
            who: tallies_of([who], entry.effects)[0].total
            for sheet, entry in played
            if (who := occupant_at(sheet.occupants, seat, turn.number))
        }
        for who, mark in duplicate.compare(totals).items():
            scores[who.score_list_id].append(Score(who, totals[who], mark))
    return ComparedDeal(
        turn, [Outcome(sheet, entry, scores[sheet.score_list.pk]) for sheet, entry in played]
    )
