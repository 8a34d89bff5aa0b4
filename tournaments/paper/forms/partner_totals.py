"""The paper sheet of a Jass or Watten table, as its totals."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from support.forms import FigureField
from tournaments.lists.selectors.partner_sheets import partner_sheet
from tournaments.lists.selectors.sheets import Sheet
from tournaments.models import CardGame
from tournaments.models.entry import MOST_POINTS
from tournaments.paper.forms.paper import TotalsForm


class PartnerTotalsForm(forms.Form):
    """Rows of two figures, one for each team."""

    after = TotalsForm.base_fields["after"]
    note = forms.CharField(label=_("Reason for the correction"), max_length=200, required=False)
    replaces = TotalsForm.base_fields["replaces"]

    def __init__(self, data: Any, sheet: Sheet) -> None:
        super().__init__(data, initial={"replaces": getattr(sheet.paper, "revision", 0)})
        self.sheet, self.names = sheet, partner_sheet(sheet).names
        self.labels: list[str] = []
        for index, (label, stored) in enumerate(self.stored_rows(sheet.paper and sheet.paper.data)):
            self.labels.append(label)
            for team, name in enumerate(self.names):
                self.fields[f"{index}-{team}"] = FigureField(
                    f"{label}: {name}", max_value=MOST_POINTS, required=False, initial=stored[team]
                )
        self.fields["0-0"].widget.attrs["autofocus"] = True

    def stored_rows(self, stored: Any) -> Iterator[tuple[str, Any]]:
        raise NotImplementedError

    @property
    def said(self) -> dict[str, Any]:
        raise NotImplementedError

    def rows(self) -> Iterator[tuple[str, list[forms.BoundField]]]:
        for index, label in enumerate(self.labels):
            yield label, [self[f"{index}-{team}"] for team in (0, 1)]

    def pairs(self) -> list[list[int | None]]:
        return [[self.cleaned_data.get(field.name) for field in row] for _label, row in self.rows()]


class JassTotalsForm(PartnerTotalsForm):
    def stored_rows(self, stored: Any) -> Iterator[tuple[str, Any]]:
        yield gettext("Card points"), stored["points"] if stored else (None, None)
        if self.sheet.score_list.options["match_bonus"]:
            yield gettext("Matches"), stored["matches"] if stored else (None, None)

    @property
    def said(self) -> dict[str, Any]:
        return dict(zip(("points", "matches"), self.pairs(), strict=False))


class WattenTotalsForm(PartnerTotalsForm):
    comebacks = forms.TypedMultipleChoiceField(
        label="Zurückschneidern", coerce=int, required=False, widget=forms.CheckboxSelectMultiple
    )

    def __init__(self, data: Any, sheet: Sheet) -> None:
        super().__init__(data, sheet)
        del self.fields["after"]
        self.fields["comebacks"].choices = list(enumerate(self.labels))  # type: ignore[attr-defined]
        stored = sheet.paper.said.get("games", []) if sheet.paper else []
        self.initial["comebacks"] = [at for at, game in enumerate(stored) if game.get("comeback")]

    def stored_rows(self, stored: Any) -> Iterator[tuple[str, Any]]:
        games = stored["games"] if stored else []
        for index in range(self.sheet.score_list.rounds or 1):
            label = gettext("Game %(number)s of the round") % {"number": index + 1}
            yield label, games[index]["scores"] if index < len(games) else (None, None)

    @property
    def said(self) -> dict[str, Any]:
        comebacks = self.cleaned_data.get("comebacks", [])
        games = [
            {"scores": scores, "comeback": index in comebacks}
            for index, scores in enumerate(self.pairs())
            if scores != [None, None]
        ]
        return {"games": games}


def totals_form(data: Any, sheet: Sheet) -> PartnerTotalsForm:
    is_jass = sheet.score_list.game == CardGame.JASS
    return (JassTotalsForm if is_jass else WattenTotalsForm)(data, sheet)
