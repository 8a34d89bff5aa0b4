from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from skatcore.errors import UnreadableError
from support.forms import FigureField
from support.reading.values import read_integer


class PointsField(FigureField):
    """Totals run into thousands, so 4.100 and 4,100 mean 4100."""

    def to_python(self, value: Any) -> int | None:
        try:
            return read_integer(str(value if value is not None else "").strip())
        except UnreadableError:
            raise forms.ValidationError(self.error_messages["invalid"], code="invalid") from None


def time_field() -> forms.TimeField:
    widget = forms.TimeInput({"type": "time"}, format="%H:%M")
    return forms.TimeField(label=_("Starts at"), required=False, widget=widget)
