import re
from collections.abc import Iterable

from django import template
from django.utils.html import format_html

from skatcore.skat.hand import Hand
from tournaments.games import game_of
from tournaments.games import skat_wording as wording
from tournaments.lists.exports.list_content import stay_of
from tournaments.models import Occupant, Series, Tournament

# In letters: the narrowest column, and all of them together on a phone and on a laptop.
COLUMN, ROOM_ON_A_PHONE, ROOM_ON_A_LAPTOP = 5, 25, 36

register = template.Library()
register.filter(wording.hand_details)
register.filter(wording.terms_in_words)
register.filter(stay_of)


@register.filter
def game_mark(hand: Hand) -> str:
    """A suit's sign, which a screen reader reads as its name; other games by name."""
    name = wording.game_name(hand)
    if hand.game not in wording.SUIT_SIGNS:
        return name
    markup = '<span class="{}" role="img" aria-label="{}">{}</span>'
    return format_html(markup, hand.game, name, wording.SUIT_SIGNS[hand.game])


@register.filter
def length_words(series: Series) -> str:
    return game_of(series.tournament).length_in_words(series)


@register.filter
def name_room(occupants: Iterable[Occupant]) -> str:
    """The header's class: whether the names' longest words fit side by side."""
    letters = sum(max(COLUMN, *map(len, re.split("[ -]", who.shown_name))) for who in occupants)
    if letters > ROOM_ON_A_LAPTOP:
        return "crowded"
    return "crowded-if-narrow" if letters > ROOM_ON_A_PHONE else ""


@register.filter
def takes_photos(tournament: Tournament) -> bool:
    return game_of(tournament).has_grid
