"""The length of a Skat list: a few usual choices, and a box for any other number."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from skatcore.competition.lineup import (
    MOST_GAMES_IN_A_SERIES,
    MOST_GAMES_ON_A_LIST,
    PER_PLAYER,
    PER_TABLE,
)
from support.bounds import Bounds
from support.forms import WholeNumberField
from tournaments.games.skat_wording import length_in_words

USUAL_LENGTHS = (12, 24, 36)
OTHER = "other"
DEALS = Bounds(min_value=3, max_value=MOST_GAMES_ON_A_LIST)
MOST_DEALS_AT_FOUR = MOST_GAMES_IN_A_SERIES // 3 * 4


def other_deals_field(label: Any, bounds: Bounds = DEALS) -> WholeNumberField:
    """The stylesheet shows it while a choice that begins with OTHER is made."""
    widget = forms.NumberInput({"class": "other-number"})
    return WholeNumberField(label=label, required=False, widget=widget, **bounds)


def other_deals(form: forms.BaseForm) -> int | None:
    """What was typed into `deals`. The form is told if that is nothing."""
    deals: int | None = form.cleaned_data.get("deals")
    if deals is None and "deals" not in form.errors:
        form.add_error("deals", gettext("Enter the number of deals."))
    return deals


class DealsForm(forms.Form):
    """For a single table. The form's `games` offers `deals_choices`."""

    deals = other_deals_field(_("Another number"))

    def clean(self) -> dict[str, Any]:
        said = self.cleaned_data
        games = said.get("games")
        said["games"] = other_deals(self) if games == OTHER else int(games) if games else None
        said.pop("deals", None)
        return said


def deals_choices(lengths: Iterable[int] = USUAL_LENGTHS) -> list[tuple[Any, Any]]:
    return [*((games, games) for games in lengths), (OTHER, _("Another number"))]


class SeriesLengthForm(forms.Form):
    """Cleans to the `games` and `count` of a series."""

    length = forms.ChoiceField(label=_("Length of a series"))
    deals = other_deals_field(_("Deals at a table of four"))

    def offer_lengths(self, games: int, count: str) -> None:
        """The usual ones, and the one given, which is chosen."""
        lengths = [(usual, each) for each in (PER_PLAYER, PER_TABLE) for usual in USUAL_LENGTHS]
        field: Any = self.fields["length"]
        field.choices = [
            *(
                (f"{n} {c}", length_in_words(n, c))
                for n, c in dict.fromkeys([*lengths, (games, count)])
            ),
            (f"{OTHER} {PER_PLAYER}", gettext("Another number, with fewer at a table of three")),
            (f"{OTHER} {PER_TABLE}", gettext("Another number, the same at every table")),
        ]
        self.initial["length"] = f"{games} {count}"

    def clean(self) -> dict[str, Any]:
        said = self.cleaned_data
        if length := said.pop("length", None):
            games, said["count"] = length.split()
            said["games"] = self._other_games(said["count"]) if games == OTHER else int(games)
        said.pop("deals", None)
        return said

    def _other_games(self, count: str) -> int | None:
        deals = other_deals(self)
        if deals is None or count == PER_TABLE:
            return deals
        if deals % 4 or deals > MOST_DEALS_AT_FOUR:
            message = gettext(
                "Whole rounds at a table of four: 4, 8, 12 and so on, up to %(most)s."
            )
            self.add_error("deals", message % {"most": MOST_DEALS_AT_FOUR})
        return deals // 4 * 3
