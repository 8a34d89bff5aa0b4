"""Recomputing what a list derives from its entries, and naming each difference."""

from collections.abc import Iterator, Sequence
from copy import copy
from typing import Any

from django.db.models import Prefetch
from django.forms.models import model_to_dict

from skatcore.competition.lineup import Turn, turn_of
from skatcore.errors import RuleError
from skatcore.skat.rulings import ruling_effect
from support.differences import compare
from support.refusals import message_of
from tournaments.games import game_of
from tournaments.games.partners import PartnerGame
from tournaments.lists.selectors.sheets import turns_of
from tournaments.lists.selectors.totals import counts_of, final_tallies, unknown_figures
from tournaments.lists.services.ledger import effect_rows
from tournaments.models import Entry, Occupant, ScoreList

LISTS_AT_A_TIME = 100
# Whatever is stored may be damaged in any way, and the check must go on to the next entry.
DAMAGE = (RuleError, LookupError, TypeError, ValueError, AttributeError)


def list_differences() -> Iterator[str]:
    """From each entry's data to its effects, and from those to the totals of the seats."""
    current = Entry.objects.filter(is_current=True).order_by("kind", "number")
    lists = ScoreList.objects.order_by("pk").select_related("table__series")
    lists = lists.prefetch_related("occupants__person", Prefetch("entries", current))
    for score_list in lists.iterator(LISTS_AT_A_TIME):
        where = f"List {score_list.pk}"
        if table := score_list.series_table:
            series = table.series
            where += (
                f" (tournament {series.tournament_id}, "
                f"series {series.number}, table {table.number})"
            )
        try:
            yield from _in_list(score_list, where)
        except DAMAGE as error:
            yield _unreadable(where, error)


def _in_list(score_list: ScoreList, where: str) -> Iterator[str]:
    occupants = list(score_list.occupants.all())
    turns = turns_of(score_list, occupants)
    hands: list[Any] = []
    entries = []
    for stored in score_list.entries.all():
        if not stored.data:
            continue
        entries.append(entry := copy(stored))
        line = f"{where}, {entry.kind} {entry.number}"
        try:
            if entry.kind == Entry.Kind.HAND:
                booked = _hand(entry, score_list, turns, hands)
            elif entry.kind == Entry.Kind.TOTALS:
                booked = _totals(entry, score_list, turns, occupants)
            else:
                booked = _ruling(entry)
        except DAMAGE as error:
            yield _unreadable(line, error)
        else:
            yield from compare(line, model_to_dict(stored, booked), booked)
            entry.effects = booked["effects"]

    tallies, unknowns = final_tallies(occupants, entries), unknown_figures(occupants, entries)
    for who, tally, unknown in zip(occupants, tallies, unknowns, strict=True):
        seat = f"{where}, seat {who.seat} ({who.name})"
        yield from compare(seat, who.tally._asdict(), tally._asdict())
        yield from compare(seat, {"unknown": who.unknown}, {"unknown": unknown})
    counts = counts_of(score_list, turns, entries)
    yield from compare(where, model_to_dict(score_list, counts), counts)


def _hand(
    entry: Entry, score_list: ScoreList, turns: tuple[Turn, ...], earlier: list[Any]
) -> dict[str, Any]:
    """Adds the hand to `earlier`."""
    game, turn = game_of(score_list), turn_of(turns, entry.number)
    earlier.append(game.read_hand(entry.said, score_list))
    booking = game.book(score_list, earlier[-1], turn, earlier[:-1])
    effects = effect_rows(booking, entry.number)
    return {"dealer": turn.dealer, "value": booking.value, "effects": effects}


def _totals(
    entry: Entry, score_list: ScoreList, turns: Sequence[Turn], occupants: Sequence[Occupant]
) -> dict[str, Any]:
    if isinstance(game := game_of(score_list), PartnerGame):
        return {"effects": effect_rows(game.book_totals(score_list, entry.said)[1], 1)}
    spans = [occupant.span for occupant in occupants]
    tallies = score_list.tallies_from_paper(entry.said["seats"], spans, turns)
    return {"effects": [[s.seat, s.first, *t] for s, t in zip(spans, tallies, strict=True)]}


def _ruling(entry: Entry) -> dict[str, Any]:
    """Only its effect says whom it concerns."""
    effect = ruling_effect(entry.said["ruling"], entry.said["points"])
    return {"value": effect.points, "effects": [[*entry.effects[0][:2], *effect]]}


def _unreadable(where: str, error: Exception) -> str:
    reason = message_of(error) if isinstance(error, RuleError) else repr(error)
    return f"{where}: cannot be recomputed: {reason}"
