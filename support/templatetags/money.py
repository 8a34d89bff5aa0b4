from django import template

from support.money import amount_text

register = template.Library()
register.filter("amount", amount_text)


@register.filter
def amount_if_any(cents: int) -> str:
    return amount_text(cents) if cents else "–"


@register.filter
def signed_amount(cents: int) -> str:
    return f"+{amount_text(cents)}" if cents > 0 else amount_text(cents)
