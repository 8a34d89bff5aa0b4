"""A paper list, game by game."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from skatcore.errors import IllegalError, RuleError
from skatcore.skat import paper
from skatcore.skat.hand import DOUBLINGS, FREE, LEVELS, PASSED, RAMSCH, read_hand
from skatcore.skat.listing import SCHIEBERAMSCH
from support.bounds import bounds_of
from support.forms import FigureField
from support.refusals import message_of
from support.templatetags.display import signed
from tournaments.games.skat_wording import DOUBLING_NAMES, LEVEL_NAMES
from tournaments.lists.selectors.sheets import Line, Sheet
from tournaments.models import Entry, ScoreList
from tournaments.models.entry import POINTS

# What stands in place of a base value, and how the field reads it.
MARKS = {RAMSCH: "R", FREE: "F"}
BASES = {"R": 0, "F": -1}
TABLE_COUNTS = "table"


class BaseValueField(FigureField):
    def to_python(self, value: Any) -> int | None:
        mark = str(value).strip().upper()
        return BASES[mark] if mark in BASES else super().to_python(value)


class Difference(NamedTuple):
    """A game that the table has entered otherwise."""

    number: int
    on_paper: str
    at_table: str
    revision: str  # of the table's game. Sent back, it chooses the paper over just that one
    choice: str


class GridForm(forms.Form):
    """The columns of the paper list. Seat 0 is a passed game; an empty row is no game."""

    reason = forms.CharField(
        label=_("Reason for the correction"), required=False, **bounds_of(Entry, "reason")
    )
    FIGURES = {
        "seat": _("Seat"),
        "base": _("Base value"),
        "matadors": _("With + without −"),
        "value": _("Value + or −"),
    }

    def __init__(self, data: Any, sheet: Sheet) -> None:
        super().__init__(data)
        rules = sheet.score_list.house_rules
        doublings = [name for name in DOUBLINGS if name.replace("re", "kontra") in rules]
        self.flags = {**LEVEL_NAMES, **{name: DOUBLING_NAMES[name] for name in doublings}}
        self.sheet, self.lines = sheet, sheet.lines
        self.differences: list[Difference] = []
        for line in self.lines:
            self._add_row(line)

    def rows(self) -> Iterator[tuple[Line, list[Any], list[Any], forms.BoundField, list[Any]]]:
        for line in self.lines:
            number = line.turn.number
            figures = [self[f"{number}-{name}"] for name in self.FIGURES]
            flags = [self[f"{number}-{name}"] for name in self.flags]
            errors = [error for field in figures for error in field.errors]
            yield line, figures, flags, self[f"{number}-replaces"], errors

    def clean(self) -> None:
        self.changes: list[tuple[int, dict[str, Any] | None, int | None]] = []
        for line in self.lines:
            number = line.turn.number
            names = [*self.FIGURES, *self.flags]
            touched = any(f"{number}-{name}" in self.changed_data for name in names)
            if not touched or any(f"{number}-{name}" in self.errors for name in names):
                continue
            said = {name: self.cleaned_data[f"{number}-{name}"] for name in names}
            try:
                self._note_change(line, said)
            except RuleError as error:
                field = error.field if error.field in self.FIGURES else "seat"
                self.add_error(f"{number}-{field}", message_of(error))

    @property
    def undecided(self) -> bool:
        return any(each.choice not in (each.revision, TABLE_COUNTS) for each in self.differences)

    def _note_change(self, line: Line, said: dict[str, Any]) -> None:
        number, shown = line.turn.number, _columns(line)
        data = _hand(dict(said), line, self.sheet.score_list)
        replaces = self.cleaned_data[f"{number}-replaces"]
        if line.entry and line.hand and line.entry.source != Entry.Source.DESK:
            fields = {name: self.fields[f"{number}-{name}"] for name in said}
            same = all(f.to_python(shown.get(name)) == said[name] for name, f in fields.items())
            if data == line.entry.data or (data and same):
                return
            replaces, choice = line.entry.revision, self.data.get(f"{number}-counts", "")
            on_paper = self._in_words(line, data, said["value"])
            at_table = self._in_words(line, line.entry.data, line.entry.value)
            self.differences.append(Difference(number, on_paper, at_table, str(replaces), choice))
            if choice != str(replaces):
                return
        self.changes.append((number, data, replaces))

    def _in_words(self, line: Line, data: dict[str, Any] | None, value: int | None) -> str:
        if not data:
            return gettext("no game")
        words = self.sheet.game.summary(
            read_hand(data), lambda seat: str(line.occupant_of(seat) or "")
        )
        return f"{words} ({signed(value)})" if value else words

    def _add_row(self, line: Line) -> None:
        number, shown = line.turn.number, _columns(line)
        game = gettext("Game %(number)s") % {"number": number}
        row: dict[str, forms.Field] = {
            name: (BaseValueField if name == "base" else FigureField)(
                f"{game}: {label}", required=False, **POINTS
            )
            for name, label in self.FIGURES.items()
        }
        for name, label in self.flags.items():
            box = forms.CheckboxInput({"aria-label": f"{game}: {label}"})
            row[name] = forms.BooleanField(widget=box, required=False)
        for name, field in row.items():
            # What the typist saw comes back too, so that a row left alone never undoes a phone.
            field.initial, field.show_hidden_initial = shown.get(name), True
            self.fields[f"{number}-{name}"] = field
        self.fields[f"{number}-replaces"] = forms.IntegerField(
            widget=forms.HiddenInput, required=False, initial=line.entry and line.entry.revision
        )


def _columns(line: Line) -> dict[str, Any]:
    hand = line.hand
    if line.entry and hand and hand.game in MARKS:
        seats = "".join(str(cell.occupant.seat) for cell in line.cells if cell.effect.total)
        return {
            "seat": int(seats),
            "base": MARKS[hand.game],
            "value": line.entry.value,
            "bock": hand.bock,
        }
    if hand is None or not hand.has_declarer:
        return {"seat": 0, "bock": hand.bock} if hand else {}
    return {
        "seat": hand.declarer,
        "base": hand.valuation.base,
        "matadors": hand.matadors or None,
        "value": hand.valuation.entry,
        **{name: getattr(hand, name) for name in (*LEVELS, *DOUBLINGS)},
    }


def _hand(said: dict[str, Any], line: Line, score_list: ScoreList) -> dict[str, Any] | None:
    seat, base, matadors, value = (said.pop(name) for name in GridForm.FIGURES)
    if not (base or matadors or value):
        if seat is None:
            return None
        if seat == 0:
            return {"game": PASSED, "bock": said.get("bock", False)}
    if base == BASES[MARKS[FREE]]:
        if seat not in line.turn.present:
            raise IllegalError("This player is not on the list.", field="seat")
        entries = [
            value * (each == seat) if value else 0 for each in range(1, score_list.seats + 1)
        ]
        note = (line.hand and line.hand.note) or gettext("from paper")
        return read_hand({"game": FREE, "entries": entries, "note": note}).to_data()
    if base == BASES[MARKS[RAMSCH]]:
        seats = [int(digit) for digit in str(abs(seat or 0))]
        return paper.line_as_ramsch(
            seats,
            value or 0,
            line.turn,
            bock=said.get("bock", False),
            may_push=SCHIEBERAMSCH in score_list.house_rules,
            cap=score_list.terms.ramsch_cap,
        ).to_data()
    figures = {"declarer": seat, "base": base, "matadors": matadors, "value": value}
    figures = {name: figure or 0 for name, figure in figures.items()}
    hand = paper.line_as_hand(flags=said, terms=score_list.terms, **figures)
    # The grid has no column for it, and losing it would change who deals from here on.
    was_redeal = line.hand and line.hand.redeal and (hand.game, hand.hand) == (line.hand.game, True)
    return replace(hand, redeal=bool(was_redeal)).to_data()
