from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from skatcore.competition.fees import FEES, Destination
from skatcore.competition.percentages import from_hundredths
from skatcore.competition.prizes import PrizeMethod, plans_by_ranking
from support.bounds import bounds_of
from support.forms import WholeNumberField
from support.money import AmountField, AmountsField
from support.text import tidy
from tournaments.events.kinds import customs_of
from tournaments.lists.forms.rate import RateField
from tournaments.models import CashAccount, MoneyPlan
from tournaments.money.fields import GoodsField, OptionalAmountField, PercentField
from tournaments.money.selectors.division_pots import goods_by_division
from tournaments.money.services import GOOD, PLAYERS_PER_PRIZE, SERIES_PREPAID

DESTINATION_NAMES = {
    Destination.PRIZES.value: _("the prizes"),
    Destination.CLUB.value: _("the club"),
    Destination.YEAR_POT.value: _("the year pot"),
}
SPLIT = "split"
# By the end of a field's name. The first is named as the rule is, and so shows its refusal.
SPLIT_LABELS = {
    "split": _("Prizes, %"),
    "split_club": _("Club, %"),
    "split_year_pot": _("Year pot, %"),
}
METHOD_NAMES = {
    PrizeMethod.AUTOMATIC.value: _("Automatically, by the turnout"),
    PrizeMethod.PERCENTAGES.value: _("Percentages"),
    PrizeMethod.AMOUNTS.value: _("Fixed amounts"),
    PrizeMethod.STAKES.value: _("Multiples of the entry fee"),
    PrizeMethod.GOODS.value: _("Goods only"),
}
EXTRAS = ("goods", "consolation", "series_goods", "goods_cost", "series_percent", "top_up")


def _destination() -> forms.ChoiceField:
    return forms.ChoiceField(
        label=_("Goes to"), choices=DESTINATION_NAMES | {SPLIT: _("split by percent")}
    )


def _cents_in_a_share(method: str) -> int:
    """Percentages and multiples are typed in the same field as amounts, so in hundredths."""
    return 1 if method == PrizeMethod.AMOUNTS else 100


class MoneyPlanForm(forms.Form):
    entry = AmountField(label=_("Entry fee"))
    entry_to = _destination()
    entry_per_series = forms.BooleanField(label=_("For each series played"), required=False)
    list_fee = AmountField(label=_("List fee"))
    list_fee_to = _destination()
    list_fee_per_series = forms.BooleanField(label=_("For each series played"), required=False)
    series_prepaid = WholeNumberField(
        label=_("Series that “Paid” at check-in covers"),
        help_text=_("Who plays fewer gets the rest back. Who plays more pays at the end."),
        **SERIES_PREPAID,
    )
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
    players_per_prize = WholeNumberField(label=_("Players per prize"), **PLAYERS_PER_PRIZE)
    whole_euros = forms.BooleanField(label=_("Round the prizes to whole amounts"), required=False)
    goods = GoodsField(
        label=_("Goods as prizes"),
        help_text=_("One on each line, from first place down. They come on top of any money."),
    )
    consolation = forms.CharField(
        label=_("Consolation prize for last place"),
        help_text=_("Not for someone who has left or missed a series."),
        required=False,
        **GOOD,
    )
    series_goods = GoodsField(
        label=_("Goods for the winners of each series"),
        help_text=_("One on each line, from first place down. They come on top of any money."),
    )
    goods_cost = OptionalAmountField(
        label=_("What all the goods cost"),
        help_text=_("The cash sheet then shows the profit. Write 0 if they were donated."),
    )
    series_percent = forms.FloatField(
        label=_("Part of the pot for the prizes of each series, in percent"),
        **bounds_of(MoneyPlan, "series_percent"),
    )
    top_up = AmountField(label=_("Added to the pot"), help_text=_("By the club or a sponsor."))
    currency = forms.ChoiceField(label=_("Currency"), choices=MoneyPlan.Currency.choices)

    def __init__(self, data: Any, plan: MoneyPlan) -> None:
        fees, prizes = plan.fee_rules, plan.prize_plan
        overall, of_a_series = plans_by_ranking(prizes, plan.series_percent)
        own = ("top_up", "goods_cost", "currency")
        initial = {
            **{name: getattr(plan, name) for name in own},
            "series_percent": from_hundredths(round(100 * plan.series_percent)),
            **fees.to_data(),
            **prizes.to_data(),
            "shares": [round(share * _cents_in_a_share(prizes.method)) for share in prizes.shares],
            "goods": overall.goods if overall else (),
            "series_goods": of_a_series.goods if of_a_series else (),
            "whole_euros": prizes.whole_euros or plan._state.adding,
        }
        if not fees.goes_by_series:
            initial["series_prepaid"] = plan.tournament.planned_series
        super().__init__(data, initial=initial)
        self.plan = plan
        # Lets the style sheet see whether a list fee is typed.
        self.fields["list_fee"].widget.attrs["placeholder"] = " "
        for fee in FEES:
            self._add_split(fee, getattr(fees, f"{fee}_split"))
        self.divisions = goods_by_division(plan)
        common = self.fields.pop("goods") if self.divisions else self.fields["goods"]
        for division, goods in self.divisions.items():
            self.fields[f"goods_{division.pk}"] = GoodsField(
                label=f"{common.label}: {division}", help_text=common.help_text
            )
            self.initial[f"goods_{division.pk}"] = goods

    def _add_split(self, fee: str, split: tuple[float, ...]) -> None:
        for (ending, label), percent in zip(SPLIT_LABELS.items(), split or [""] * 3, strict=True):
            self.fields[f"{fee}_{ending}"] = PercentField(label=label)
            self.initial[f"{fee}_{ending}"] = percent
        if split:
            self.initial[f"{fee}_to"] = SPLIT

    @property
    def splits(self) -> dict[str, list[forms.BoundField]]:
        return {fee: [self[f"{fee}_{ending}"] for ending in SPLIT_LABELS] for fee in FEES}

    @property
    def open_extras(self) -> list[forms.BoundField]:
        """Those that this kind of event needs, and those in use."""
        usual = customs_of(self.plan.tournament).prize_settings
        in_use = {name for name in EXTRAS if self.initial[name] or name in self.errors}
        by_division = [self[f"goods_{division.pk}"] for division in self.divisions]
        return by_division + [self[name] for name in self._extras if name in {*usual, *in_use}]

    @property
    def _extras(self) -> list[str]:
        return [name for name in EXTRAS if name in self.fields]

    @property
    def folded_extras(self) -> list[forms.BoundField]:
        shown = {field.name for field in self.open_extras}
        return [self[name] for name in self._extras if name not in shown]

    def clean_shares(self) -> list[float]:
        method, typed = self.cleaned_data.get("method", ""), self.cleaned_data["shares"]
        if method in (PrizeMethod.AUTOMATIC, PrizeMethod.GOODS):
            return []
        if method == PrizeMethod.STAKES and any(cents % 100 for cents in typed):
            raise forms.ValidationError(gettext("Write whole numbers, like 50; 30; 20."))
        return list(typed if method == PrizeMethod.AMOUNTS else map(from_hundredths, typed))

    def clean_consolation(self) -> str:
        return tidy(self.cleaned_data["consolation"])

    @property
    def settings(self) -> dict[str, Any]:
        said, stored = dict(self.cleaned_data), self.plan.fee_rules.to_data()
        for fee in FEES:
            split = [said.pop(f"{fee}_{ending}") for ending in SPLIT_LABELS]
            is_split = said[f"{fee}_to"] == SPLIT
            said[f"{fee}_split"] = split if is_split else []
            if is_split:
                said[f"{fee}_to"] = stored[f"{fee}_to"]
        fees = {name: said.pop(name) for name in stored}
        prizes = {name: said.pop(name) for name in self.plan.prize_plan.to_data() if name in said}
        goods = [{"division": d.pk, "goods": said.pop(f"goods_{d.pk}")} for d in self.divisions]
        return {**said, "fees": fees, "prizes": prizes, "division_goods": goods}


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
