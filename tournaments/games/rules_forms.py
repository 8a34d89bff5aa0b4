"""The rules of a Jass or Watten tournament."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from skatcore.jass.options import PASSE_MATCH_BONUSES
from skatcore.watten.options import TARGETS
from skatcore.watten.tournament import Preset
from support.forms import WholeNumberField
from tournaments.models.entry import MOST_POINTS


def _one_of(label: Any, choices: Any) -> forms.TypedChoiceField:
    """Of numbers, or of pairs of a number and its words."""
    pairs = [choice if isinstance(choice, tuple) else (choice, choice) for choice in choices]
    return forms.TypedChoiceField(label=label, choices=pairs, coerce=int, widget=forms.RadioSelect)


def _number(label: Any, *, required: bool = True, help_text: Any = "") -> WholeNumberField:
    return WholeNumberField(
        label=label, min_value=0, max_value=MOST_POINTS, required=required, help_text=help_text
    )


class JassRulesForm(forms.Form):
    fixed_partners = forms.BooleanField(
        label=_("Fixed partners (Partnerschieber)"),
        help_text=_("Otherwise partners are drawn for each Passe."),
        required=False,
    )
    drop_worst = forms.BooleanField(label=_("Drop the worst Passe"), required=False)
    match_bonus = _one_of(_("Match bonus"), PASSE_MATCH_BONUSES)
    bye_score = _number(
        _("Points for a bye"), required=False, help_text=_("Empty: half the points of a Passe.")
    )
    more = ["match_bonus", "bye_score"]
    more_label = _("More rules")


class WattenRulesForm(forms.Form):
    preset = forms.ChoiceField(
        label=_("Ranking"),
        choices=[(Preset.WINS, _("By games won")), (Preset.POINTS, _("By points, with a bonus"))],
        widget=forms.RadioSelect,
    )
    knockout = _one_of(
        _("Knock-out"), [(0, _("None")), (4, _("The best four")), (8, _("The best eight"))]
    )
    target = _one_of(_("A game goes to"), TARGETS)
    win_bonus = _number(_("Bonus for a win, when ranking by points"))
    schneider_bonus = _number(_("Bonus for winning to nil"))
    comeback_bonus = _number(_("Bonus for Zurückschneidern"))
    bye_wins = _number(_("Games that a bye wins"), required=False, help_text=_("Empty: all."))
    bye_score = _number(_("The losers’ points in a bye’s games"))
    more = ["target", "win_bonus", "schneider_bonus", "comeback_bonus", "bye_wins", "bye_score"]
    more_label = _("More rules")
