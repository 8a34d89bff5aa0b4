"""Amounts as people type and read them. In between they are whole cents."""

import re
from decimal import Decimal
from typing import Any

from django import forms
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from support.bounds import Bounds

MOST_CENTS = 100_000_00
MOST_AMOUNTS = 200
CENTS = Bounds(min_value=0, max_value=MOST_CENTS)
AMOUNTS = Bounds(max_length=MOST_AMOUNTS)
_AMOUNT = re.compile(r"([0-9]{1,9})(?:[.,](?:([0-9]{1,2})|[-–]))?")
# A comma parts two amounts only before a space, since it is also a decimal sign.
_BETWEEN_AMOUNTS = re.compile(r",?[\s;/]+")


def in_units(cents: int) -> Decimal:
    """For a report, which shows a Decimal with two places."""
    return Decimal(cents).scaleb(-2)


def amount_text(cents: int, currency: str = "") -> str:
    digits = number_format(in_units(cents), 2).replace("-", "−")
    return f"{digits}\N{NO-BREAK SPACE}{currency}" if currency else digits


def cents_typed(text: str) -> int:
    """A comma or a point will do, whatever the language of the page."""
    found = _AMOUNT.fullmatch(text.removesuffix("€").strip())
    if not found:
        raise forms.ValidationError(
            _("“%(text)s” is not an amount. Write it like 12.50 or 1400."),
            params={"text": text[:20]},
        )
    cents = 100 * int(found[1]) + int((found[2] or "").ljust(2, "0"))
    if cents > MOST_CENTS:
        raise forms.ValidationError(
            _("An amount can be %(most)s at most."), params={"most": amount_text(MOST_CENTS)}
        )
    return cents


class AmountField(forms.Field):
    """Cents. Left empty, it is zero."""

    def __init__(self, **options: Any) -> None:
        widget = forms.TextInput({"inputmode": "decimal", "autocomplete": "off"})
        super().__init__(required=False, widget=widget, **options)

    def prepare_value(self, value: Any) -> Any:
        if isinstance(value, int):
            return amount_text(value) if value else ""
        return value

    def to_python(self, value: Any) -> int:
        return cents_typed(text) if (text := (value or "").strip()) else 0


class AmountsField(forms.Field):
    """Several amounts on one line, as a list of cents."""

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, widget=forms.TextInput({"autocomplete": "off"}), **options)

    def prepare_value(self, value: Any) -> Any:
        if isinstance(value, list | tuple):
            return "; ".join(amount_text(c) if c % 100 else str(c // 100) for c in value)
        return value

    def to_python(self, value: Any) -> list[int]:
        parts = list(filter(None, _BETWEEN_AMOUNTS.split(re.sub("[€%]", " ", value or ""))))
        if len(parts) > MOST_AMOUNTS:
            raise forms.ValidationError(
                _("Name %(most)s amounts at most."), params={"most": MOST_AMOUNTS}
            )
        return [cents_typed(part) for part in parts]
