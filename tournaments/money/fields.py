"""Form fields for percentages, goods and amounts that may be unknown."""

from typing import Any

from django import forms
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from skatcore.competition.percentages import from_hundredths
from support.money import AMOUNTS, AmountField, amount_text, cents_typed
from support.text import tidy
from tournaments.money.services import GOOD


class PercentField(AmountField):
    def prepare_value(self, value: Any) -> Any:
        return number_format(value) if isinstance(value, int | float) else value

    def to_python(self, value: Any) -> Any:
        return from_hundredths(super().to_python((value or "").replace("%", "")))


class OptionalAmountField(AmountField):
    """Left empty, it is None, which is not the same as zero."""

    def prepare_value(self, value: Any) -> Any:
        return amount_text(value) if isinstance(value, int) else value or ""

    def to_python(self, value: Any) -> Any:
        return cents_typed(text) if (text := (value or "").strip()) else None


class GoodsField(forms.CharField):
    """One on each line, as a list."""

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, widget=forms.Textarea({"rows": 3}), **options)

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list | tuple) else value

    def clean(self, value: Any) -> list[str]:
        goods = list(filter(None, map(tidy, super().clean(value).splitlines())))
        most, length = AMOUNTS["max_length"], GOOD["max_length"]
        if len(goods) > most or any(len(line) > length for line in goods):
            raise forms.ValidationError(
                _("Name up to %(most)s goods, of up to %(length)s characters each."),
                params={"most": most, "length": length},
            )
        return goods
