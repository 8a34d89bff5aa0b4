from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.models import Club
from skatcore.competition.percentages import from_hundredths
from support.bounds import bounds_of
from support.forms import DateInput
from support.money import AmountField, AmountsField
from tournaments.models import CashEntry, Season
from tournaments.money.book.services import BY_HAND
from tournaments.money.book.year_pot import seasons_to_pay


class CashEntryForm(forms.Form):
    kind = forms.ChoiceField(label=_("Kind"), choices=BY_HAND)
    day = forms.DateField(label=_("Date"), widget=DateInput)
    purpose = forms.CharField(label=_("Purpose"), **bounds_of(CashEntry, "purpose"))
    cents = AmountField(label=_("Amount"))
    is_year_pot = forms.BooleanField(label=_("From or into the year pot"), required=False)


class OpeningForm(forms.Form):
    cents = AmountField(label=_("All the club's money on 1 January"))
    year_pot = AmountField(label=_("Of which in the year pot"))


class PayoutForm(forms.Form):
    season = forms.ModelChoiceField(Season.objects.none(), label=_("Season"), empty_label=None)
    cents = AmountField(label=_("Amount"))
    shares = AmountsField(
        label=_("Percentages for first, second … place"),
        help_text=_("For example 50; 30; 20. Left empty, about one player in four gets a share."),
    )
    whole_euros = forms.BooleanField(
        label=_("Round the prizes to whole amounts"), required=False, initial=True
    )
    day = forms.DateField(label=_("Date"), widget=DateInput)

    def __init__(self, data: Any, club: Club, **options: Any) -> None:
        super().__init__(data, **options)
        self.fields["season"].queryset = seasons_to_pay(club)  # type: ignore[attr-defined]

    @property
    def payout(self) -> dict[str, Any]:
        said = self.cleaned_data
        return said | {"shares": list(map(from_hundredths, said["shares"]))}
