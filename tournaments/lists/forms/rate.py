from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from support.bounds import bounds_of
from tournaments.models import ScoreList


class RateField(forms.DecimalField):
    def __init__(self) -> None:
        super().__init__(
            label=_("Cents per point"),
            help_text=_("For example 0.25 or 5. Each pair of players settles their difference."),
            required=False,
            localize=True,
            widget=forms.TextInput({"inputmode": "decimal", "autocomplete": "off"}),
            **bounds_of(ScoreList, "cents_per_point"),
        )

    def to_python(self, value: Any) -> Any:
        """A phone's keypad offers a comma or a point, whatever the language of the page."""
        return super().to_python(value and value.replace(",", "."))
