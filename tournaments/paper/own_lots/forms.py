from typing import Any

from django import forms
from django.utils.translation import gettext as _

from skatcore.errors import IllegalError
from support.bounds import bounds_of
from support.forms import FigureField
from support.refusals import message_of
from tournaments.entrants.selectors.lookup import entrant_meant
from tournaments.entrants.services.entrants import NAME_OR_PAIR
from tournaments.games import game_of
from tournaments.games.partners import PartnerGame
from tournaments.models import Entrant, Series
from tournaments.models.entry import POINTS
from tournaments.series.selectors.own_lots import possible_sizes


class FinishedListForm(forms.Form):
    """A line for each player. Teams have their results on the sheet's own page, which follows."""

    def __init__(self, data: Any, series: Series, initial: dict[str, Any] | None = None) -> None:
        super().__init__(data, initial=initial)
        self.tournament = series.tournament
        self.has_totals = not isinstance(game_of(self.tournament), PartnerGame)
        self.seats = range(max(possible_sizes(self.tournament)))
        self.entrants: dict[int, Entrant] = {}
        self.fields["number"] = FigureField(
            _("Table number (optional)"), required=False, **bounds_of(Entrant, "fixed_table")
        )
        for seat in self.seats:
            place = _("Seat %(seat)s") % {"seat": seat + 1}
            label = f"{place}: {_('Start number or name')}"
            attrs = {
                "aria-label": label,
                "autocomplete": "off",
                "class": "figure who",
                "autofocus": not seat,
            }
            self.fields[f"who-{seat}"] = forms.CharField(
                required=False, widget=forms.TextInput(attrs), **NAME_OR_PAIR
            )
            if self.has_totals:
                label = f"{place}: {_('Final result')}"
                self.fields[f"total-{seat}"] = FigureField(label, required=False, **POINTS)

    def clean(self) -> dict[str, Any]:
        for seat in self.seats:
            if f"who-{seat}" not in self.errors and f"total-{seat}" not in self.errors:
                self._clean_line(seat)
        return self.cleaned_data

    def _clean_line(self, seat: int) -> None:
        who, total = self.cleaned_data[f"who-{seat}"], self.cleaned_data.get(f"total-{seat}")
        if not who:
            if total is not None:
                self.add_error(f"who-{seat}", _("Whose result is this?"))
            return
        try:
            self.entrants[seat] = entrant_meant(self.tournament, who)
        except IllegalError as error:
            self.add_error(f"who-{seat}", message_of(error))
        if self.has_totals and total is None:
            self.add_error(f"total-{seat}", _("The result is missing."))

    def rows(self) -> list[tuple[forms.BoundField, forms.BoundField | None, Entrant | None]]:
        return [
            (
                self[f"who-{seat}"],
                self[f"total-{seat}"] if self.has_totals else None,
                self.entrants.get(seat),
            )
            for seat in self.seats
        ]

    @property
    def absent(self) -> list[Entrant]:
        return [each for each in self.entrants.values() if each.status != Entrant.Status.PRESENT]

    @property
    def said(self) -> dict[str, Any]:
        totals = [self.cleaned_data.get(f"total-{seat}") for seat in self.entrants]
        return {
            "entrants": list(self.entrants.values()),
            "number": self.cleaned_data["number"],
            "totals": totals if self.has_totals else None,
            "confirmed": [each.pk for each in self.absent if f"played-{each.pk}" in self.data],
        }
