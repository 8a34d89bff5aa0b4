"""A paper list, as its totals."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from support.bounds import Bounds, bounds_of
from support.forms import FigureField
from tournaments.lists.selectors.sheets import Sheet
from tournaments.models import Entry
from tournaments.models.entry import GAME_COUNT, POINTS
from tournaments.series.states import needs_a_reason

REVISION = Bounds(min_value=0, max_value=999_999)  # 0: there is none yet
COLUMN_LABELS = {
    "points": _("Points"),
    "won": _("Won"),
    "lost": _("Lost"),
    "total": _("Final result"),
}


def _count(label: Any) -> FigureField:
    return FigureField(label, required=False, **GAME_COUNT)


class TotalsForm(forms.Form):
    passed = _count(_("Passed games"))
    after = _count(_("Ended early after game"))
    note = forms.CharField(
        label=_("Note"),
        help_text=_("Only needed to accept a mismatch."),
        required=False,
        **bounds_of(Entry, "reason"),
    )
    replaces = forms.IntegerField(widget=forms.HiddenInput, **REVISION)

    def __init__(self, data: Any, sheet: Sheet) -> None:
        stored = sheet.paper.said if sheet.paper else {}
        initial = {"passed": stored.get("passed"), "replaces": getattr(sheet.paper, "revision", 0)}
        for index, column in enumerate(stored.get("seats", [])):
            initial |= {f"{index}-{name}": value for name, value in column.items()}
            if sheet.score_list.is_plain and column["points"] is not None:
                initial[f"{index}-total"] = column["points"]
        super().__init__(data, initial=initial)
        self.sheet, self.has_fees = sheet, bool(sheet.money_lines)
        self.labels = dict(COLUMN_LABELS)
        if sheet.score_list.is_plain:  # its points are its final result
            del self.labels["points"]
        needed = ["lost", "total"] if self.has_fees else ["total"]
        for index, occupant in enumerate(sheet.occupants):
            for name, label in COLUMN_LABELS.items():
                bounds = GAME_COUNT if name in ("won", "lost") else POINTS
                field = FigureField(f"{occupant.shown_name}: {label}", required=False, **bounds)
                field.widget.attrs["data-optional"] = name not in needed
                self.fields[f"{index}-{name}"] = field
        if needs_a_reason(sheet.score_list):
            note = self.fields["note"]
            note.label, note.help_text = _("Reason for the correction"), ""
        self.fields["passed"].widget.attrs["data-optional"] = True
        first = needed[0] if _starts_short(sheet) else next(iter(self.labels))
        self.fields[f"0-{first}"].widget.attrs["autofocus"] = True

    def rows(self) -> Iterator[tuple[Any, list[forms.BoundField]]]:
        for index, occupant in enumerate(self.sheet.occupants):
            yield occupant, [self[f"{index}-{name}"] for name in self.labels]

    @property
    def seats(self) -> list[dict[str, Any]]:
        """As far as they have been typed."""
        return [
            {name: self.cleaned_data.get(f"{index}-{name}") for name in COLUMN_LABELS}
            for index in range(len(self.sheet.occupants))
        ]


def _starts_short(sheet: Sheet) -> bool:
    """Whether to begin with the final result: as the list before this one was typed."""
    tournament = sheet.score_list.table.series.tournament
    typed = Entry.objects.filter(
        score_list__table__series__tournament=tournament,
        kind=Entry.Kind.TOTALS,
        data__has_key="seats",
    )
    if last := typed.order_by("pk").last():
        return last.said["seats"][0]["won"] is None
    return tournament.keeping == tournament.Keeping.PAPER or sheet.score_list.is_plain
