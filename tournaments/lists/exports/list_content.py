"""What a Skat list says, whether on paper or in a workbook."""

from dataclasses import replace
from typing import NamedTuple

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from skatcore.competition.tally import Tally, if_known
from skatcore.skat.hand import LEVELS, Hand
from skatcore.skat.listing import GAME_BONUS, LOSS_BONUS, seeger_fabian
from support.money import in_units
from support.report import Value
from tournaments.games.skat_wording import DOUBLING_NAMES, STEP_NAMES, hand_details
from tournaments.lists.selectors.sheets import Cell, Line, Sheet
from tournaments.models import Occupant, Scoring

TICK = "×"


class TotalRow(NamedTuple):
    label: str
    seats: list[tuple[Value, Value, Value]]  # points, won and lost of each occupant
    passed: int | None = None


def is_filled(sheet: Sheet) -> bool:
    return any(entry.data for entry in sheet.entries)


def place_of(sheet: Sheet) -> list[str]:
    return [str(sheet.table.series), str(sheet.table)] if sheet.table else []


def subtitle(sheet: Sheet) -> str:
    return " · ".join([date_format(sheet.date), *place_of(sheet)])


def ranking_note(sheet: Sheet) -> str:
    return _("Ranked by: %(scoring)s") % {"scoring": Scoring(sheet.score_list.scoring).label}


def game_headings() -> list[str]:
    steps = [str(STEP_NAMES[name]) for name in ("with", "without", *LEVELS)]
    return [_("Game no."), _("Base value"), *steps, _("Value +"), _("Value −")]


def count_headings() -> list[str]:
    return [_("won"), _("lost")]


def passed_heading() -> str:
    return pgettext("list column", "passed")


def game_values(line: Line) -> list[Value]:
    """Under the game headings, after the number."""
    hand, value = line.hand, line.entry.value if line.entry else 0
    plus_minus = [value if value > 0 else None, -value if value < 0 else None]
    if hand is None or not hand.has_declarer:
        return [*[None] * (3 + len(LEVELS)), *plus_minus]
    matadors = [max(hand.matadors, 0) or None, max(-hand.matadors, 0) or None]
    levels = [TICK if getattr(hand, level) else None for level in LEVELS]
    return [hand.valuation.base, *matadors, *levels, *plus_minus]


def seat_values(cell: Cell) -> tuple[Value, Value, Value]:
    """As with a pencil: a running figure is written only where it changes."""
    effect, running = cell.effect, cell.running
    return (
        running.points if effect.points else None,
        running.won if effect.won else None,
        running.lost if effect.lost else None,
    )


def passed_counts(sheet: Sheet) -> dict[int, int]:
    """The running count, by the number of each game that had no declarer."""
    passed = (line for line in sheet.played_lines if line.hand and not line.hand.has_declarer)
    return {line.turn.number: count for count, line in enumerate(passed, start=1)}


def remark(line: Line) -> str:
    if line.is_held:
        return _("held back")
    stood_in = ", ".join(map(str, line.entry.stood_in)) if line.entry else ""
    computer = _("PC: seat %(seats)s") % {"seats": stood_in} if stood_in else ""
    return ", ".join(filter(None, [_value_remark(line.hand), computer]))


def aside(hand: Hand | None) -> str:
    """Of a line without a declarer: what the paper writes across its empty columns."""
    if hand is None or hand.has_declarer:
        return ""
    return hand_details(replace(hand, points=(), entries=(), bock=False))


def _value_remark(hand: Hand | None) -> str:
    """Why a value is not what its columns multiply to. Short enough for a narrow column."""
    if hand is None:
        return ""
    words = [DOUBLING_NAMES[name] for name in hand.doublings]
    if hand.name:
        words.insert(0, hand.name)
    if not (hand.has_declarer and hand.valuation.overbid):
        return ", ".join(words)
    if not words:
        return _("overbid at %(bid)s") % {"bid": hand.bid}
    return ", ".join([_("overbid"), *(words[1:] if hand.re else words)])  # Re implies Kontra


def stay_of(occupant: Occupant) -> str:
    """The games of someone who did not stay throughout."""
    games = {"first": occupant.first_game, "last": occupant.last_game}
    if occupant.last_game is not None:
        return _("games %(first)s–%(last)s") % games
    return _("from game %(first)s") % games if occupant.first_game > 1 else ""


def total_labels(sheet: Sheet) -> tuple[str, ...]:
    if sheet.score_list.is_plain:  # a row for Seeger-Fabian would be added to the result
        ruled = [_("Points"), _("Referee’s rulings")] if sheet.rulings else []
        return *ruled, _("Final result")
    sizes = sorted({len(turn.present) for turn in sheet.turns}, reverse=True)
    bonus = " / ".join(str(LOSS_BONUS[size]) for size in sizes)
    return (
        _("A: Game points (plain list)"),
        _("B: (won − lost) × %(bonus)s") % {"bonus": GAME_BONUS},
        _("C: Others’ lost games × %(bonus)s") % {"bonus": bonus},
        *([_("Referee’s rulings")] if sheet.rulings else []),
        _("Final result") if sheet.rulings else _("Final result A + B + C"),
    )


def total_rows(sheet: Sheet) -> list[TotalRow]:
    """A figure that a paper list left out stays empty."""
    labels, plain = total_labels(sheet), sheet.score_list.is_plain
    seats = list(zip(sheet.occupants, sheet.played_tallies, strict=True))
    passed = sheet.known_passed if is_filled(sheet) else None
    figures = [
        (
            if_known("points", tally.points, who.unknown),
            if_known("won", tally.won, who.unknown),
            if_known("lost", tally.lost, who.unknown),
        )
        for who, tally in seats
    ]
    below: list[list[int | None]] = []
    if not plain:
        below.append(
            [
                None if None in own else _game_bonus(tally)
                for own, (_who, tally) in zip(figures, seats, strict=True)
            ]
        )
        below.append([None if who.known["bonus"] is None else tally.bonus for who, tally in seats])
    finals: list[int | None] = [who.points if plain else who.total for who in sheet.occupants]
    if sheet.rulings:
        below.append([w.points - t.points if plain else w.total - t.total for w, t in seats])
    rows = [*below, finals] if below else []
    return [
        TotalRow(labels[0], list(figures), passed),
        *(
            TotalRow(label, [(value, None, None) for value in row])
            for label, row in zip(labels[1:], rows, strict=True)
        ),
    ]


def money_rows(sheet: Sheet) -> list[TotalRow]:
    return [
        TotalRow(
            line.label,
            [(None if cents is None else in_units(cents), None, None) for cents in line.cents],
        )
        for line in sheet.money_lines
    ]


def _game_bonus(tally: Tally) -> int:
    return seeger_fabian(0, tally.won, tally.lost).total
