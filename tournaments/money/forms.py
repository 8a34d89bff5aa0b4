from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from skatcore.competition.fees import Destination
from skatcore.competition.prizes import PrizeMethod
from support.bounds import bounds_of
from support.money import AMOUNTS, AmountField, AmountsField
from support.text import tidy
from tournaments.lists.forms.rate import RateField
from tournaments.models import CashAccount, MoneyPlan
from tournaments.money.services import GOOD, PLAYERS_PER_PRIZE

DESTINATION_NAMES = {
    Destination.PRIZES.value: _("the prizes"),
    Destination.CLUB.value: _("the club"),
    Destination.YEAR_POT.value: _("the year pot"),
}
METHOD_NAMES = {
    PrizeMethod.AUTOMATIC.value: _("Automatically, by the turnout"),
    PrizeMethod.PERCENTAGES.value: _("Percentages"),
    PrizeMethod.AMOUNTS.value: _("Fixed amounts"),
    PrizeMethod.STAKES.value: _("Multiples of the entry fee"),
    PrizeMethod.GOODS.value: _("Goods only"),
}


def _destination() -> forms.ChoiceField:
    return forms.ChoiceField(label=_("Goes to"), choices=DESTINATION_NAMES)


def _cents_in_a_share(method: str) -> int:
    """Percentages and multiples are typed in the same field as amounts, but are whole numbers."""
    return 1 if method == PrizeMethod.AMOUNTS else 100


class MoneyPlanForm(forms.Form):
    entry = AmountField(label=_("Entry fee"))
    entry_to = _destination()
    lost_games = AmountsField(
        label=_("Lost-game fee"),
        help_text=_(
            "For the first, second … lost game of a list. The last amount goes on: "
            "0.50; 0.50; 0.50; 1 makes 3.50 for five."
        ),
    )
    lost_games_to = _destination()
    passed_deal = AmountField(
        label=_("Fee per passed deal"), help_text=_("Everyone at the table pays it.")
    )
    passed_deals_to = _destination()
    method = forms.ChoiceField(label=_("Share out the pot"), choices=METHOD_NAMES)
    shares = AmountsField(
        label=_("First, second … prize"),
        help_text=_(
            "For example 50; 30; 20. The last amount or multiple is paid again "
            "until the pot is empty."
        ),
    )
    players_per_prize = forms.IntegerField(label=_("Players per prize"), **PLAYERS_PER_PRIZE)
    whole_euros = forms.BooleanField(label=_("Round the prizes to whole amounts"), required=False)
    goods = forms.CharField(
        label=_("Goods as prizes"),
        help_text=_("One on each line, from first place down. They come on top of any money."),
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )
    series_percent = forms.IntegerField(
        label=_("Part of the pot for the prizes of each series, in percent"),
        **bounds_of(MoneyPlan, "series_percent"),
    )
    top_up = AmountField(label=_("Added to the pot"), help_text=_("By the club or a sponsor."))
    currency = forms.ChoiceField(label=_("Currency"), choices=MoneyPlan.Currency.choices)

    def __init__(self, data: Any, plan: MoneyPlan) -> None:
        prizes = plan.prize_plan
        initial = {
            **{name: getattr(plan, name) for name in ("series_percent", "top_up", "currency")},
            **plan.fee_rules.to_data(),
            **prizes.to_data(),
            "shares": [share * _cents_in_a_share(prizes.method) for share in prizes.shares],
            "goods": "\n".join(prizes.goods),
        }
        super().__init__(data, initial=initial)
        self.plan = plan

    def clean_shares(self) -> list[int]:
        method, typed = self.cleaned_data.get("method", ""), self.cleaned_data["shares"]
        if method in (PrizeMethod.AUTOMATIC, PrizeMethod.GOODS):
            return []
        unit = _cents_in_a_share(method)
        if any(cents % unit for cents in typed):
            raise forms.ValidationError(gettext("Write whole numbers, like 50; 30; 20."))
        return [cents // unit for cents in typed]

    def clean_goods(self) -> list[str]:
        goods = list(filter(None, map(tidy, self.cleaned_data["goods"].splitlines())))
        most, length = AMOUNTS["max_length"], GOOD["max_length"]
        if len(goods) > most or any(len(line) > length for line in goods):
            raise forms.ValidationError(
                gettext("Name up to %(most)s goods, of up to %(length)s characters each."),
                params={"most": most, "length": length},
            )
        return goods

    @property
    def settings(self) -> dict[str, Any]:
        said = dict(self.cleaned_data)
        fees = {name: said.pop(name) for name in self.plan.fee_rules.to_data()}
        prizes = {name: said.pop(name) for name in self.plan.prize_plan.to_data()}
        return {**said, "fees": fees, "prizes": prizes}


class TermsForm(forms.Form):
    terms = forms.ChoiceField(
        label=_("This entrant"),
        choices=CashAccount.Terms.choices,
        widget=forms.RadioSelect,
        help_text=_(
            "Someone exempt pays nothing and can win. Outside the pot, a player pays nothing "
            "towards the prizes and wins none, but is ranked."
        ),
    )


class SettleForm(forms.Form):
    seen = forms.IntegerField()


class RateForm(forms.Form):
    cents_per_point = RateField()
