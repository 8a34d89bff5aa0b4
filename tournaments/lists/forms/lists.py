from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.models import WHOLE_NAME
from support.bounds import bounds_of
from support.tokens import TYPED_CODE
from tournaments.lists.forms.rate import RateField
from tournaments.models import ScoreList, Scoring
from tournaments.series.forms.length import DealsForm, deals_choices
from tournaments.series.forms.series import RulesForm


def _name(label: Any, *, required: bool = True, **attrs: Any) -> forms.CharField:
    widget = forms.TextInput({"autocomplete": "off", "autocapitalize": "words", **attrs})
    return forms.CharField(label=label, required=required, widget=widget, **WHOLE_NAME)


class PrivateListForm(DealsForm, RulesForm):
    seat_1 = _name(_("Seat 1 (deals first)"), autofocus=True)
    seat_2 = _name(_("Seat 2"))
    seat_3 = _name(_("Seat 3"))
    seat_4 = _name(_("Seat 4 (if there are four of you)"), required=False)
    seat_5 = _name(_("Seat 5 (two of you then sit out each game)"), required=False)
    cents_per_point = RateField()
    games = forms.ChoiceField(
        label=_("Number of deals"),
        choices=[("", _("Open-ended")), *deals_choices()],
        required=False,
        widget=forms.RadioSelect,
    )
    title = forms.CharField(label=_("Title"), required=False, **bounds_of(ScoreList, "title"))
    field_order = ["seat_1", "seat_2", "seat_3", "seat_4", "games", "deals", "house_rules"]
    more = ["seat_5", "cents_per_point", "scoring", "title"]

    def __init__(self, data: Any) -> None:
        super().__init__(data, initial={"scoring": Scoring.SEEGER_FABIAN, "games": ""})

    @property
    def settings(self) -> dict[str, Any]:
        said = dict(self.cleaned_data)
        names = [said.pop(name) for name in self.fields if name.startswith("seat_")]
        return {**said, "names": [name for name in names if name]}


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("Code on the table's list"),
        widget=forms.TextInput(
            {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}
        ),
        **TYPED_CODE,
    )
