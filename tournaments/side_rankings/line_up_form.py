from collections.abc import Mapping, Sequence

from django import forms
from django.utils.translation import gettext

from clubs.models import WHOLE_NAME
from skatcore.competition.teams import MOST_RESERVES
from tournaments.side_rankings.line_ups import Names


def name_fields(
    names: Names, *, places: int, suggestions: str, has_reserves: bool = True
) -> dict[str, forms.Field]:
    """One for each place and reserve, and a free one. `suggestions` is the id of a datalist."""

    def field(label: str, rest: Sequence[str]) -> forms.Field:
        return forms.CharField(
            label=label,
            required=False,
            initial=next(iter(rest), ""),
            widget=forms.TextInput({"list": suggestions, "autocomplete": "off"}),
            **WHOLE_NAME,
        )

    players, reserves = names
    spare = max(len(reserves), min(len(reserves) + 1, MOST_RESERVES)) if has_reserves else 0
    player = gettext("Player %(number)s")
    return {
        **{f"player{at}": field(player % {"number": at + 1}, players[at:]) for at in range(places)},
        **{f"reserve{at}": field(gettext("Reserve"), reserves[at:]) for at in range(spare)},
    }


def names_in(said: Mapping[str, str]) -> Names:
    players, reserves = (
        [name for field, name in said.items() if field.startswith(kind) and name]
        for kind in ("player", "reserve")
    )
    return Names(players, reserves)
