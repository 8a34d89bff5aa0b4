"""The fees of a new tournament. What its kind proposes stands in the form, to be seen."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from support.money import AmountField
from tournaments.games import game_of
from tournaments.hooks import NewEventForm
from tournaments.models import Tournament
from tournaments.money.forms import MoneyPlanForm
from tournaments.money.services import money_plan_update

USUAL_FEES: dict[str, dict[str, Any]] = {
    Tournament.Kind.PRIZE: {"entry": 1000, "lost_games": [50, 50, 50, 100]}
}


class FirstFeesForm(NewEventForm):
    entry = AmountField(
        label=_("Entry fee"),
        help_text=_(
            "For the whole day. It makes the prizes. The Money tab has all other settings."
        ),
    )
    lost_games = MoneyPlanForm.base_fields["lost_games"]

    def __init__(self, data: Any, tournament: Tournament) -> None:
        super().__init__(data, initial=USUAL_FEES.get(tournament.kind))
        if not game_of(tournament).has_lost_game_fee:
            del self.fields["lost_games"]

    def save(self, tournament: Tournament) -> None:
        if any(self.cleaned_data.values()):
            prizes = {"whole_euros": True}
            money_plan_update(tournament=tournament, fees=self.cleaned_data, prizes=prizes)
