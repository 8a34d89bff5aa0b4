"""Each bound is written once, on its model field or else as a named `Bounds`.

`Bounds` are the keyword arguments that Django's form fields and DRF's serializer fields share, so
either kind of field takes them with `**`. Services check the same ones before they write.
"""

from decimal import Decimal
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import DecimalValidator, MaxValueValidator, MinValueValidator
from django.db.models import Model

from skatcore.errors import IllegalError

Bounds = dict[str, Any]

# Only keeps a request small. The service knows the right number, and says so.
A_FEW = Bounds(max_length=20)


def between(least: int, most: int) -> list[Any]:
    """The `validators` of a model's number."""
    return [MinValueValidator(least), MaxValueValidator(most)]


def bounds_of(model: type[Model], name: str) -> Bounds:
    field: Any = model._meta.get_field(name)
    bounds = Bounds(max_length=field.max_length) if field.max_length else Bounds()
    for validator in field.validators:
        match validator:
            case MinValueValidator():
                bounds["min_value"] = validator.limit_value
            case MaxValueValidator():
                bounds["max_value"] = validator.limit_value
            case DecimalValidator():
                bounds["max_digits"] = validator.max_digits
                bounds["decimal_places"] = validator.decimal_places
    return bounds


def require_bounds(model: type[Model], /, **values: Any) -> None:
    """Only of the values that are being written, so an old record can always be changed."""
    for name, value in values.items():
        require_within(bounds_of(model, name), value, field=name)


def require_within(bounds: Bounds, *values: Any, field: str) -> None:
    for value in values:
        if value is None:
            continue
        if "max_length" in bounds:
            _require_length(value, bounds["max_length"], field)
        if "max_digits" in bounds:
            _require_digits(value, bounds["max_digits"], bounds["decimal_places"], field)
        if "min_value" in bounds and value < (least := bounds["min_value"]):
            raise IllegalError(
                "%(value)s is less than %(least)s.", field=field, value=value, least=least
            )
        if "max_value" in bounds and value > (most := bounds["max_value"]):
            raise IllegalError(
                "%(value)s is more than %(most)s.", field=field, value=value, most=most
            )


def _require_length(value: Any, most: int, field: str) -> None:
    if len(value) <= most:
        return
    if isinstance(value, str):
        raise IllegalError(
            "“%(text)s…” is longer than %(most)s characters.",
            field=field,
            text=value[:20],
            most=most,
        )
    raise IllegalError("Name %(most)s at most.", field=field, most=most)


def _require_digits(value: Any, digits: int, places: int, field: str) -> None:
    try:
        DecimalValidator(digits, places)(Decimal(value))
    except ValidationError:
        raise IllegalError("%(value)s has too many digits.", field=field, value=value) from None
