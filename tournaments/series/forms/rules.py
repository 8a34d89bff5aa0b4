"""The rules that a series and a private list have in common."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from skatcore.errors import RuleError
from skatcore.skat.listing import has_ramsch
from skatcore.skat.terms import HIGHEST_FIGURE, Terms, read_terms
from support.bounds import Bounds
from support.forms import WholeNumberField
from support.refusals import message_of
from tournaments.games.skat_wording import HOUSE_RULE_NAMES
from tournaments.models import Scoring

FIGURE = Bounds(min_value=1, max_value=HIGHEST_FIGURE)
OWN_GAMES_TEXT = Bounds(max_length=200)
_OWN_GAME = re.compile(r"(.*[^\s:=])[\s:=]+([0-9]+)")


class OwnGamesField(forms.CharField):
    def prepare_value(self, value: Any) -> Any:
        if isinstance(value, dict):
            return ", ".join(f"{name} {worth}" for name, worth in value.items())
        return value

    def clean(self, value: Any) -> Any:
        games: dict[str, int] = {}
        for part in filter(None, map(str.strip, re.split("[,;]", super().clean(value)))):
            found = _OWN_GAME.fullmatch(part)
            if not found or found[1] in games or re.search(r"\s[0-9]+\s", found[1]):
                raise forms.ValidationError(
                    gettext("Name each game once, with its value: Uno 20, Revolution 92")
                )
            games[found[1]] = int(found[2])
        try:
            return read_terms({"own_games": games}).own_games
        except RuleError as error:
            raise forms.ValidationError(message_of(error)) from None


class RulesForm(forms.Form):
    """The stylesheet shows the limit and the cap only with the rule that they belong to."""

    scoring = forms.ChoiceField(
        label=_("Scoring that ranks"), choices=Scoring.choices, widget=forms.RadioSelect
    )
    limit = WholeNumberField(
        label=_("The Bierlachs ends at"),
        help_text=_("Whoever reaches this many minus points pays. Empty: no limit."),
        required=False,
        widget=forms.NumberInput({"class": "of-bierlachs"}),
        **FIGURE,
    )
    house_rules = forms.MultipleChoiceField(
        label=_("House rules"),
        choices=HOUSE_RULE_NAMES,
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )
    ramsch_cap = WholeNumberField(
        label=_("A Ramsch counts at most"),
        help_text=_("After all doubling. Empty: no limit."),
        required=False,
        widget=forms.NumberInput({"class": "of-ramsch"}),
        **FIGURE,
    )
    own_games = OwnGamesField(
        label=_("Own games"),
        help_text=_("Each with its fixed value, such as: Uno 20, Revolution 92"),
        required=False,
        **OWN_GAMES_TEXT,
    )

    @property
    def terms(self) -> Terms:
        said = self.cleaned_data
        return Terms(
            said.get("limit") if said.get("scoring") == Scoring.BIERLACHS else None,
            said.get("ramsch_cap") if has_ramsch(said.get("house_rules", ())) else None,
            said.get("own_games", {}),
        )

    @property
    def settings(self) -> dict[str, Any]:
        in_terms = ("limit", "ramsch_cap", "own_games")
        said = {name: value for name, value in self.cleaned_data.items() if name not in in_terms}
        return said | {"options": self.terms.to_data()}
