from collections.abc import Collection
from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from clubs.models import Club, Feature
from support.bounds import Bounds, bounds_of
from support.forms import WholeNumberField
from tournaments.models import Entrant, Series
from tournaments.models.score_list import MOST_SEATS
from tournaments.series.forms.length import SeriesLengthForm
from tournaments.series.forms.rules import RulesForm

KEEP_APART_NAMES = {"team": _("Team-mates"), "club": _("Club-mates"), "met": _("Earlier opponents")}


class SeriesForm(SeriesLengthForm, RulesForm):
    seating = forms.ChoiceField(
        label=_("Seating"), choices=Series.Seating.choices, widget=forms.RadioSelect
    )
    keep_apart = forms.MultipleChoiceField(
        label=_("Keep apart"),
        choices=KEEP_APART_NAMES,
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )
    duplicate = forms.BooleanField(
        label=pgettext_lazy("one", "Duplicate series"),
        required=False,
        help_text=_("Played online, with the same deals at all tables, which are of one size."),
    )
    prefer_three = forms.BooleanField(label=_("Prefer tables of three"), required=False)
    minutes = WholeNumberField(
        label=_("Time limit in minutes"), required=False, **bounds_of(Series, "minutes")
    )
    field_order = ["length", "deals", "seating", "duplicate"]
    more = [
        "scoring",
        "limit",
        "house_rules",
        "ramsch_cap",
        "own_games",
        "keep_apart",
        "prefer_three",
        "minutes",
    ]

    def __init__(self, data: Any, settings: dict[str, Any], club: Club) -> None:
        super().__init__(data, initial=settings | settings.get("options", {}))
        self.offer_lengths(settings["games"], settings["count"])
        self._offer_seatings(club.seasons.exists())
        if not (club.has(Feature.DUPLICATE) or settings["duplicate"]):
            del self.fields["duplicate"]

    def _offer_seatings(self, has_season: bool) -> None:
        if self.initial["seating"] == Series.Seating.LEAGUE:
            for name in ("seating", "keep_apart", "prefer_three"):
                del self.fields[name]
        else:
            self._leave_out(
                [
                    Series.Seating.LEAGUE,
                    *([] if has_season else [Series.Seating.SEASON]),
                ]
            )

    def _leave_out(self, seatings: Collection[str]) -> None:
        field: Any = self.fields["seating"]
        field.choices = [choice for choice in field.choices if choice[0] not in seatings]
        if self.initial["seating"] in seatings:
            self.initial["seating"] = Series.Seating.LOT


class FirstSeriesForm(SeriesForm):
    """Inside the form for a new evening, which has no standings yet."""

    more = []

    def _offer_seatings(self, has_season: bool) -> None:
        super()._offer_seatings(has_season)
        self._leave_out([Series.Seating.STANDINGS, Series.Seating.HAND])
        self.fields["seating"].required = False

    @property
    def settings(self) -> dict[str, Any]:
        return super().settings | {
            "seating": self.cleaned_data.get("seating") or Series.Seating.LOT
        }


class SeatingForm(forms.Form):
    """A table number and a seat for each entrant."""

    def __init__(self, data: Any, entrants: list[Entrant], tables: list[list[int]]) -> None:
        super().__init__(data)
        self.entrants = {entrant.pk: entrant for entrant in entrants}
        for table_number, table in enumerate(tables, start=1):
            for seat, pk in enumerate(table, start=1):
                self._add(f"table-{pk}", table_number, len(entrants), gettext("Table"), pk)
                self._add(f"seat-{pk}", seat, MOST_SEATS, gettext("Seat"), pk)
        self.seated = [pk for table in tables for pk in table]

    def _add(self, name: str, initial: int, most: int, label: str, pk: int) -> None:
        widget = forms.NumberInput({"aria-label": f"{label}: {self.entrants[pk]}"})
        bounds = Bounds(min_value=1, max_value=most)
        self.fields[name] = WholeNumberField(initial=initial, widget=widget, **bounds)

    def rows(self) -> list[tuple[Entrant, forms.BoundField, forms.BoundField]]:
        return [(self.entrants[pk], self[f"table-{pk}"], self[f"seat-{pk}"]) for pk in self.seated]

    @property
    def tables(self) -> list[list[int]]:
        said = self.cleaned_data
        tables: list[list[int]] = [[] for _ in range(max(said[f"table-{p}"] for p in self.seated))]
        for pk in sorted(self.seated, key=lambda pk: said[f"seat-{pk}"]):
            tables[said[f"table-{pk}"] - 1].append(pk)
        return tables


class ClockForm(forms.Form):
    minutes = SeriesForm.base_fields["minutes"]
    restart = forms.BooleanField(label=_("Start the clock again from now"), required=False)
