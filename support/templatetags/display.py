"""Filters that every template has."""

import segno
from django import template
from django.apps import apps
from django.utils.safestring import mark_safe

from support.bounds import bounds_of
from support.network import is_local_link

register = template.Library()
register.filter(is_local_link)


@register.filter
def score(value: int | None) -> str:
    """With a real minus sign, which is easier to see than a hyphen."""
    return "" if value is None else str(value).replace("-", "−")


@register.filter
def signed(value: int) -> str:
    return f"+{value}" if value > 0 else score(value)


@register.filter
def qr(link: str) -> str:
    """The source of an image that shows the link as a QR code."""
    return segno.make_qr(link).svg_data_uri(omitsize=True, light="#fff")


@register.filter
def in_halves(code: str) -> str:
    return f"{code[: len(code) // 2]} {code[len(code) // 2 :]}"


@register.simple_tag
def max_length(model: str, name: str) -> int:
    """Of a model's field, for an input that no form renders."""
    return int(bounds_of(apps.get_model(model), name)["max_length"])


@register.simple_tag
def current(value: object, wanted: object) -> str:
    """Marks the link to the page that is being shown."""
    return mark_safe('aria-current="page"') if str(value) == str(wanted) else ""


@register.filter
def own_or_first(wanted: object, own: list[object]) -> object:
    return wanted if wanted in own else next(iter(own), None)
