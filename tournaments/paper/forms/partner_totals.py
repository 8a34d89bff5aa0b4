"""The paper sheet of a Jass or Watten table, as its totals."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from support.bounds import bounds_of
from support.forms import FigureField
from tournaments.games.game import Data
from tournaments.lists.selectors.partner_sheets import partner_sheet
from tournaments.lists.selectors.sheets import Sheet
from tournaments.models import Entry
from tournaments.models.entry import MOST_POINTS
from tournaments.paper.forms.paper import TotalsForm


class PartnerTotalsForm(forms.Form):
    """Rows of two figures, one for each team."""

    after = TotalsForm.base_fields["after"]
    note = forms.CharField(
        label=_("Reason for the correction"), required=False, **bounds_of(Entry, "reason")
    )
    replaces = TotalsForm.base_fields["replaces"]

    def __init__(self, data: Any, sheet: Sheet) -> None:
        super().__init__(data, initial={"replaces": getattr(sheet.paper, "revision", 0)})
        sides = partner_sheet(sheet)
        self.sheet, self.game, self.names = sheet, sides.game, sides.names
        self.labels: list[str] = []
        rows = self.game.totals_rows(sheet.score_list, sheet.paper and sheet.paper.data)
        for index, (label, stored) in enumerate(rows):
            self.labels.append(label)
            for team, name in enumerate(self.names):
                self.fields[f"{index}-{team}"] = FigureField(
                    f"{label}: {name}", max_value=MOST_POINTS, required=False, initial=stored[team]
                )
        self.fields["0-0"].widget.attrs["autofocus"] = True
        if self.game.has_legs:
            del self.fields["after"]
            self._ask_for_comebacks()

    def _ask_for_comebacks(self) -> None:
        self.fields["comebacks"] = forms.TypedMultipleChoiceField(
            label="Zurückschneidern",
            choices=list(enumerate(self.labels)),
            coerce=int,
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )
        stored = self.sheet.paper.said.get("games", []) if self.sheet.paper else []
        self.initial["comebacks"] = [at for at, leg in enumerate(stored) if leg.get("comeback")]

    @property
    def said(self) -> Data:
        return self.game.totals_data(self.pairs(), self.cleaned_data.get("comebacks", []))

    def rows(self) -> Iterator[tuple[str, list[forms.BoundField]]]:
        for index, label in enumerate(self.labels):
            yield label, [self[f"{index}-{team}"] for team in (0, 1)]

    def pairs(self) -> list[list[int | None]]:
        return [[self.cleaned_data.get(field.name) for field in row] for _label, row in self.rows()]
