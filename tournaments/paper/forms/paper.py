"""A paper list, as its totals or game by game."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from skatcore.errors import RuleError
from skatcore.skat import paper
from skatcore.skat.hand import DOUBLINGS, LEVELS, PASSED, RAMSCH
from support.bounds import Bounds, bounds_of
from support.forms import FigureField
from support.refusals import message_of
from tournaments.games.skat_wording import DOUBLING_NAMES, LEVEL_NAMES
from tournaments.lists.selectors.sheets import Line, Sheet
from tournaments.models import Entry
from tournaments.models.entry import GAME_COUNT, POINTS

REVISION = Bounds(min_value=0, max_value=999_999)  # 0: there is none yet
COLUMN_LABELS = {
    "points": _("Points"),
    "won": _("Won"),
    "lost": _("Lost"),
    "total": _("Final result"),
}


def _count(label: Any, *, required: bool = True) -> FigureField:
    return FigureField(label, required=required, **GAME_COUNT)


def _points(label: Any, *, required: bool = True) -> FigureField:
    return FigureField(label, required=required, **POINTS)


class TotalsForm(forms.Form):
    passed = _count(_("Passed games"))
    after = _count(_("Ended early after game"), required=False)
    note = forms.CharField(
        label=_("Note"),
        help_text=_("Only needed to accept a mismatch, or to correct a list that is locked."),
        required=False,
        **bounds_of(Entry, "reason"),
    )
    replaces = forms.IntegerField(widget=forms.HiddenInput, **REVISION)

    def __init__(self, data: Any, sheet: Sheet) -> None:
        stored = sheet.paper.said if sheet.paper else {}
        initial = {"passed": stored.get("passed"), "replaces": getattr(sheet.paper, "revision", 0)}
        for index, column in enumerate(stored.get("seats", [])):
            initial |= {f"{index}-{name}": value for name, value in column.items()}
        super().__init__(data, initial=initial)
        self.sheet = sheet
        for index, occupant in enumerate(sheet.occupants):
            for name, label in COLUMN_LABELS.items():
                make = _count if name in ("won", "lost") else _points
                self.fields[f"{index}-{name}"] = make(
                    f"{occupant.name}: {label}", required=name != "total"
                )
        self.fields["0-points"].widget.attrs["autofocus"] = True

    def rows(self) -> Iterator[tuple[Any, list[forms.BoundField]]]:
        for index, occupant in enumerate(self.sheet.occupants):
            yield occupant, [self[f"{index}-{name}"] for name in COLUMN_LABELS]

    @property
    def seats(self) -> list[dict[str, Any]]:
        """As far as they have been typed."""
        return [
            {name: self.cleaned_data.get(f"{index}-{name}") for name in COLUMN_LABELS}
            for index in range(len(self.sheet.occupants))
        ]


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
        # A Ramsch has no such columns, and stays as the pad entered it.
        self.lines = [line for line in sheet.lines if not (line.hand and line.hand.game == RAMSCH)]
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
                self.changes.append((number, _hand(said), self.cleaned_data[f"{number}-replaces"]))
            except RuleError as error:
                field = error.field if error.field in self.FIGURES else "seat"
                self.add_error(f"{number}-{field}", message_of(error))

    def _add_row(self, line: Line) -> None:
        number, shown = line.turn.number, _columns(line)
        game = gettext("Game %(number)s") % {"number": number}
        row: dict[str, forms.Field] = {
            name: _points(f"{game}: {label}", required=False)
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
    if hand is None or not hand.has_declarer:
        return {"seat": 0, "bock": hand.bock} if hand else {}
    return {
        "seat": hand.declarer,
        "base": hand.valuation.base,
        "matadors": hand.matadors or None,
        "value": hand.valuation.entry,
        **{name: getattr(hand, name) for name in (*LEVELS, *DOUBLINGS)},
    }


def _hand(said: dict[str, Any]) -> dict[str, Any] | None:
    seat, base, matadors, value = (said.pop(name) for name in GridForm.FIGURES)
    if not (base or matadors or value):
        if seat is None:
            return None
        if seat == 0:
            return {"game": PASSED, "bock": said.get("bock", False)}
    line = {"declarer": seat, "base": base, "matadors": matadors, "value": value}
    return paper.line_as_hand(flags=said, **{k: v or 0 for k, v in line.items()}).to_data()
