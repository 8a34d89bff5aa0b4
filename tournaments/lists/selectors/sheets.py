"""A list as its readers see it. Pages, the API and the exports all start from a Sheet."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.functional import cached_property

from skatcore.competition.lineup import Turn
from skatcore.competition.tally import Tally, Unknown, add_up
from tournaments import hooks
from tournaments.games import Game, game_of
from tournaments.lists.selectors.totals import in_force, occupant_at, played_tallies, tallies_of
from tournaments.models import Entry, Occupant, ScoreList, Series, Table


@dataclass(frozen=True)
class Cell:
    """One occupant in one game."""

    occupant: Occupant
    plays: bool
    effect: Tally
    running: Tally  # after this game


@dataclass(frozen=True)
class Line:
    turn: Turn
    entry: Entry | None  # the current revision, even if that is a removal
    hand: Any  # as the list's game reads it, or None
    cells: list[Cell]  # in the order of the sheet's occupants
    ends_round: bool
    is_held: bool  # played, but without an entry until every table of the series has

    @property
    def declarer(self) -> Occupant | None:
        return self.occupant_of(self.hand.declarer) if self.hand else None

    @property
    def dealer(self) -> Occupant | None:
        return self.occupant_of(self.turn.dealer)

    def occupant_of(self, seat: int) -> Occupant | None:
        return occupant_at([cell.occupant for cell in self.cells], seat, self.turn.number)


@dataclass(frozen=True)
class Sheet:
    score_list: ScoreList
    occupants: list[Occupant]  # by seat; a seat that changed hands has several
    entries: list[Entry]  # the current revisions

    @property
    def money_lines(self) -> list[hooks.MoneyLine]:
        return [line for footer in hooks.LIST_FOOTERS if (line := footer(self))]

    @property
    def table(self) -> Table | None:
        return self.score_list.series_table

    @property
    def title(self) -> str:
        if self.table:
            return self.table.series.tournament.name
        return self.score_list.title or self.kind

    @property
    def kind(self) -> str:
        return str(self.game.sheet_name)

    @property
    def game(self) -> Game:
        return game_of(self.score_list)

    @property
    def date(self) -> date:
        if self.table:
            return self.table.series.tournament.date
        return timezone.localdate(self.score_list.created_at)

    @cached_property
    def turns(self) -> tuple[Turn, ...]:
        return turns_of(self.score_list, self.occupants)[: self.score_list.games]

    @cached_property
    def hand_entries(self) -> dict[int, Entry]:
        return {entry.number: entry for entry in self.entries if entry.kind == Entry.Kind.HAND}

    @cached_property
    def last_number(self) -> int:
        shown = (entry.number for entry in self.hand_entries.values() if entry.data)
        return max([0, *shown, *self.score_list.held_games])

    @cached_property
    def lines(self) -> list[Line]:
        """Every game of the list, played or not. An open-ended list stops at its last hand."""
        shown = self.turns if self.score_list.has_an_end else self.turns[: self.last_number]
        running = [Tally()] * len(self.occupants)
        lines = []
        for turn in shown:
            entry = self.hand_entries.get(turn.number)
            effects = tallies_of(self.occupants, entry.effects if entry else [])
            running = [add_up(pair) for pair in zip(running, effects, strict=True)]
            cells = [
                Cell(who, who.seat in turn.playing and who.span.covers(turn.number), effect, so_far)
                for who, effect, so_far in zip(self.occupants, effects, running, strict=True)
            ]
            hand = (
                self.game.read_hand(entry.data, self.score_list) if entry and entry.data else None
            )
            following = self.turns[turn.number : turn.number + 1]
            ends_round = not following or following[0].round != turn.round
            is_held = turn.number in self.score_list.held_games
            lines.append(Line(turn, entry, hand, cells, ends_round, is_held))
        return lines

    @property
    def played_lines(self) -> list[Line]:
        return self.lines[: self.last_number]

    @property
    def paper(self) -> Entry | None:
        """The current revision of the totals from paper, even if that is a removal."""
        return next((entry for entry in self.entries if entry.kind == Entry.Kind.TOTALS), None)

    @property
    def known_passed(self) -> int | None:
        """None where the paper did not say."""
        is_unknown = any(who.unknown & Unknown.PASSED for who in self.occupants)
        return None if is_unknown else self.score_list.passed

    @property
    def rulings(self) -> list[Entry]:
        return in_force(self.entries, Entry.Kind.RULING)

    @cached_property
    def played_tallies(self) -> list[Tally]:
        return played_tallies(self.occupants, self.entries)


def turns_of(score_list: ScoreList, occupants: Iterable[Occupant]) -> tuple[Turn, ...]:
    """All that it can come to. A game to a target may be decided sooner."""
    turns = game_of(score_list).turns(score_list, tuple(who.span for who in occupants))
    return turns[: score_list.closed_after]


def visible_entries(score_lists: Iterable[ScoreList]) -> QuerySet[Entry]:
    """Every revision that someone with access to these lists may see."""
    return Entry.objects.filter(score_list__in=score_lists, is_held=False)


def sheet_of(score_list: ScoreList) -> Sheet:
    return sheets_of([score_list])[0]


def sheets_of_series(series: Series) -> list[Sheet]:
    lists = ScoreList.objects.filter(table__series=series).order_by("table__number")
    return sheets_of(list(lists.select_related("table__series__tournament")))


def sheets_of(score_lists: Sequence[ScoreList]) -> list[Sheet]:
    """In two queries, however many lists."""
    occupants, entries = defaultdict(list), defaultdict(list)
    seated = Occupant.objects.filter(score_list__in=score_lists)
    for occupant in seated.select_related("person", "entrant"):
        occupants[occupant.score_list_id].append(occupant)
    for entry in visible_entries(score_lists).filter(is_current=True).order_by("number"):
        entries[entry.score_list_id].append(entry)
    return [Sheet(each, occupants[each.pk], entries[each.pk]) for each in score_lists]
