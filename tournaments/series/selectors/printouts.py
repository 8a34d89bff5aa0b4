"""Which prints no longer say what the draw says."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from tournaments.entrants.selectors.entrants import entrants_of
from tournaments.models import Entrant, Occupant, Printout, Series, Table, Tournament

Kind = Printout.Kind
Sheets = dict[str, Any]  # as a Printout stores them


@dataclass
class OutdatedSeries:
    series: Series
    lists: list[Table] = field(default_factory=list)  # to print again
    void_lists: list[int] = field(default_factory=list)  # numbers of tables that are gone
    by_name: bool = False
    by_table: bool = False

    @property
    def list_numbers(self) -> list[int]:
        return [table.number for table in self.lists]

    def __bool__(self) -> bool:
        return bool(self.lists or self.void_lists or self.by_name or self.by_table)


@dataclass(frozen=True)
class Outdated:
    series: list[OutdatedSeries]
    start_cards: list[Entrant]

    def __bool__(self) -> bool:
        return bool(self.series or self.start_cards)


def table_sheets(series: Series, kind: str) -> Sheets:
    """Who begins at each table, and on a list its rules. Who comes later is added by pencil."""
    seated = defaultdict(list)
    for list_id, pk in series.occupants.filter(first_game=1).values_list("score_list", "entrant"):
        seated[list_id].append(pk)
    rules = ("rounds", "deals", "scoring", "house_rules", "options") if kind == Kind.LISTS else ()
    rows = series.tables.values_list("number", "score_list", *(f"score_list__{r}" for r in rules))
    return {
        # A new list has a new code, even where the same players sit.
        str(number): [seated[list_id], *([list_id, *said] if rules else [])]
        for number, list_id, *said in rows
    }


def card_sheets(tournament_id: int) -> Sheets:
    """For each entrant, the table and seat by the number of the series."""
    entrants = Entrant.objects.filter(tournament=tournament_id).values_list("pk", flat=True)
    cards: Sheets = {str(pk): {} for pk in entrants}
    seats = Occupant.objects.filter(series__tournament=tournament_id, entrant__isnull=False)
    columns = ("entrant", "series__number", "score_list__table__number", "seat")
    for pk, number, *seat in seats.values_list(*columns):
        cards.setdefault(str(pk), {})[str(number)] = seat
    return cards


def outdated_prints(tournament: Tournament) -> Outdated:
    """Of series that are not over. While a draw is discarded, there is nothing to print."""
    printouts = list(tournament.printouts.all())
    to_play = tournament.series.exclude(state=Series.State.FINISHED) if printouts else ()
    found = {series.number: OutdatedSeries(series) for series in to_play}
    cards = []
    for printout in printouts:
        if printout.kind == Kind.START_CARDS:
            cards = _outdated_cards(tournament, printout, set(map(str, found)))
        elif (outdated := found.get(printout.series_number)) is not None:
            _compare(outdated, printout)
    return Outdated([each for each in found.values() if each], cards)


def _compare(outdated: OutdatedSeries, printout: Printout) -> None:
    printed, now = printout.sheets, table_sheets(outdated.series, printout.kind)
    numbers = printed | now if printout.is_whole else printed
    changed = sorted(int(number) for number in numbers if printed.get(number) != now.get(number))
    if not changed:
        return
    if printout.kind == Kind.BY_NAME:
        outdated.by_name = True
    elif printout.kind == Kind.BY_TABLE:
        outdated.by_table = True
    else:
        unplayed = outdated.series.tables.filter(score_list__played=0, score_list__is_online=False)
        outdated.lists = list(unplayed.filter(number__in=changed))
        outdated.void_lists = [number for number in changed if str(number) not in now]


def _outdated_cards(tournament: Tournament, printout: Printout, numbers: set[str]) -> list[Entrant]:
    """A line that was printed empty is not wrong, and whoever has gone needs no card."""
    now = card_sheets(tournament.pk)
    wrong = [
        pk
        for pk, card in printout.sheets.items()
        if pk in now and any(card[n] != now[pk].get(n) for n in numbers.intersection(card))
    ]
    return list(entrants_of(tournament).filter(pk__in=wrong, status=Entrant.Status.PRESENT))
