"""From a list's current entries to its totals."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from skatcore.competition.lineup import Turn
from skatcore.competition.tally import Tally, Unknown, add_up
from skatcore.skat.bierlachs import payers
from skatcore.skat.rulings import ZERO
from tournaments.games import game_of
from tournaments.models import Entry, Occupant, ScoreList


def in_force(entries: Iterable[Entry], kind: Entry.Kind) -> list[Entry]:
    """The entries of a kind that have not been removed."""
    return [entry for entry in entries if entry.kind == kind and entry.data]


def played_tallies(occupants: Sequence[Occupant], entries: Collection[Entry]) -> list[Tally]:
    """Before any ruling. Totals from paper count in place of the hands."""
    played = in_force(entries, Entry.Kind.TOTALS) or in_force(entries, Entry.Kind.HAND)
    return tallies_of(occupants, [row for entry in played for row in entry.effects])


def final_tallies(
    occupants: Sequence[Occupant], entries: Collection[Entry], *, with_held: bool = False
) -> list[Tally]:
    entries = [entry for entry in entries if with_held or not entry.is_held]
    rulings = in_force(entries, Entry.Kind.RULING)
    ruled = tallies_of(occupants, [row for entry in rulings for row in entry.effects])
    voided = _voided(occupants, entries)
    return [
        Tally() if occupant in voided else add_up(parts)
        for occupant, *parts in zip(
            occupants, played_tallies(occupants, entries), ruled, strict=True
        )
    ]


def unknown_figures(occupants: Sequence[Occupant], entries: Collection[Entry]) -> list[int]:
    """Each occupant's `Unknown` flags."""
    left_out: dict[Occupant | None, int] = {
        occupant_at(occupants, *row[:2]): sum(Unknown[name.upper()] for name in names)
        for paper in in_force(entries, Entry.Kind.TOTALS)
        for row, names in zip(paper.effects, paper.said.get("unknown", []), strict=False)
    }
    for occupant in _voided(occupants, entries):
        left_out[occupant] = left_out.get(occupant, 0) & Unknown.PASSED
    return [int(left_out.get(occupant, 0)) for occupant in occupants]


def _voided(occupants: Sequence[Occupant], entries: Collection[Entry]) -> list[Occupant | None]:
    return [
        occupant_at(occupants, *entry.effects[0][:2])
        for entry in in_force(entries, Entry.Kind.RULING)
        if entry.said["ruling"] == ZERO
    ]


def counts_of(
    score_list: ScoreList, turns: Sequence[Turn], entries: Collection[Entry]
) -> dict[str, Any]:
    """The fields of a list that follow from its entries."""
    game, paper = game_of(score_list), in_force(entries, Entry.Kind.TOTALS)
    hands = {entry.number: entry.said for entry in in_force(entries, Entry.Kind.HAND)}
    games = game.length(score_list, len(turns), hands)
    if is_decided(score_list, entries):
        games = max(hands)
    if games is None and score_list.closed_after is not None:
        games = len(turns)
    if games is None and paper:
        games = 1  # however many hands it took, the paper is one line
    held = sorted(entry.number for entry in entries if entry.is_held)
    passed = sum(game.is_passed(hand) for number, hand in hands.items() if number not in held)
    return {
        "held_games": held,
        "redeals": sorted(number for number, hand in hands.items() if hand.get("redeal")),
        "games": games,
        "played": games if paper else len(hands),
        "passed": (paper[0].said.get("passed") or 0) if paper else passed,
        "is_paper": bool(paper),
    }


def is_decided(score_list: ScoreList, entries: Collection[Entry]) -> bool:
    """Whether the hands have brought a seat to the limit of a Bierlachs."""
    if not score_list.is_bierlachs:
        return False
    points: Counter[int] = Counter()
    for entry in in_force(entries, Entry.Kind.HAND):
        for seat, _number, *tally in entry.effects:
            points[seat] += Tally(*tally).points
    return bool(payers(points, score_list.terms.limit))


def tallies_of(occupants: Sequence[Occupant], effects: Sequence[Sequence[int]]) -> list[Tally]:
    """Points go to whoever had the seat in that game."""
    return [
        add_up(row[2:] for row in effects if row[0] == span.seat and span.covers(row[1]))
        for span in (occupant.span for occupant in occupants)
    ]


def occupant_at(occupants: Iterable[Occupant], seat: int, number: int) -> Occupant | None:
    return next((who for who in occupants if who.seat == seat and who.span.covers(number)), None)
