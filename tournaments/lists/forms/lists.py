from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.models import WHOLE_NAME
from skatcore.skat.bierlachs import USUAL_LIMIT
from support.bounds import bounds_of
from support.tokens import TYPED_CODE
from tournaments.lists.forms.rate import RateField
from tournaments.models import ScoreList, Scoring
from tournaments.models.currency import Currency
from tournaments.models.score_list import MOST_SEATS
from tournaments.series.forms.length import DealsForm, deals_choices
from tournaments.series.forms.rules import RulesForm


def _name(label: Any, *, required: bool = True, **attrs: Any) -> forms.CharField:
    widget = forms.TextInput({"autocomplete": "off", "autocapitalize": "words", **attrs})
    return forms.CharField(label=label, required=required, widget=widget, **WHOLE_NAME)


class LabelsForm(forms.Form):
    title = forms.CharField(label=_("Title"), required=False, **bounds_of(ScoreList, "title"))
    currency = forms.ChoiceField(label=_("Currency"), choices=Currency.choices, required=False)


def _with_names(cleaned: dict[str, Any]) -> dict[str, Any]:
    seats = sorted(name for name in cleaned if name.startswith("seat_"))
    said = {name: value for name, value in cleaned.items() if name not in seats}
    return said | {"names": [cleaned[seat] for seat in seats if cleaned[seat]]}


class PrivateListForm(DealsForm, RulesForm, LabelsForm):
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
    more = ["own_games", "cents_per_point", "currency", "title"]
    field_order = [
        *(f"seat_{seat}" for seat in range(1, MOST_SEATS + 1)),
        *("scoring", "limit", "games", "deals", "house_rules", "ramsch_cap"),
        *more,
    ]

    def __init__(self, data: Any) -> None:
        super().__init__(
            data, initial={"scoring": Scoring.SEEGER_FABIAN, "games": "", "limit": USUAL_LIMIT}
        )

    @property
    def settings(self) -> dict[str, Any]:
        said = _with_names(super().settings)
        return said | {"currency": said["currency"] or Currency.EUR}


class ListChangeForm(LabelsForm):
    def __init__(self, data: Any, score_list: ScoreList) -> None:
        super().__init__(data, initial={"title": score_list.title, "currency": score_list.currency})
        for who in score_list.occupants.select_related("person"):
            self.fields[f"seat_{who.seat}"] = _name(_("Seat %(seat)s") % {"seat": who.seat})
            self.initial[f"seat_{who.seat}"] = who.person.whole_name
        self.order_fields([name for name in self.fields if name.startswith("seat_")])

    @property
    def settings(self) -> dict[str, Any]:
        return _with_names(self.cleaned_data)


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("Code on the table's list"),
        widget=forms.TextInput(
            {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}
        ),
        **TYPED_CODE,
    )
