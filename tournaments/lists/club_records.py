"""What is typed under a club's own rules: the notes of free lines, and the names of own games."""

from functools import partial

from django.utils.translation import gettext_lazy as _

from clubs import registry
from clubs.registry import Writing
from skatcore.skat.terms import LONGEST_NAME, LONGEST_NOTE
from tournaments.models import Entry, ListEvent, ScoreList, Series

_note = partial(Writing, _("Free line"), part="note", longest=LONGEST_NOTE)
_own_game = partial(Writing, _("Own games"), longest=LONGEST_NAME, is_shared=True)


def _at(event: str) -> tuple[str, str]:
    return f"{event}__club", event


_OF_A_LINE = _at("score_list__table__series__tournament")
registry.WRITINGS += [
    _note(Entry, "data", *_OF_A_LINE),
    _note(ListEvent, "hand", *_OF_A_LINE),
    _own_game(Entry, "data", *_OF_A_LINE, part="name"),
    _own_game(ListEvent, "hand", *_OF_A_LINE, part="name"),
    _own_game(ScoreList, "options", *_at("table__series__tournament"), part="own_games"),
    _own_game(Series, "options", *_at("tournament"), part="own_games"),
]
