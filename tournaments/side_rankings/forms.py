from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_lazy as _

from clubs.models import Salutation
from support.bounds import bounds_of
from support.forms import DateInput
from support.money import AmountField
from tournaments.models import Entrant, SideRanking, Team, Tournament
from tournaments.side_rankings.selectors.side_rankings import age_of, free_entrants


class SideRankingForm(forms.Form):
    stake = AmountField(
        label=_("Stake per player"),
        help_text=_("Everyone in this ranking pays it, and it is paid out again as prizes."),
    )

    def __init__(self, data: Any, ranking: SideRanking) -> None:
        super().__init__(data, initial={"stake": ranking.stake})
        if ranking.goes_by_age:
            under = ranking.kind == SideRanking.Kind.JUNIORS
            self.fields["age"] = forms.IntegerField(
                label=_("Under this age on 1 January") if under else _("This age on 1 January"),
                initial=age_of(ranking),
                **bounds_of(SideRanking, "age"),
            )


class NewSideRankingForm(SideRankingForm):
    def __init__(self, data: Any, tournament: Tournament) -> None:
        super().__init__(data, SideRanking())
        taken = set(tournament.side_rankings.values_list("kind", flat=True))
        self.fields["kind"] = forms.ChoiceField(
            label=_("Ranking"),
            choices=[choice for choice in SideRanking.Kind.choices if choice[0] not in taken],
            widget=forms.RadioSelect,
        )
        self.order_fields(["kind"])


class TeamForm(forms.Form):
    name = forms.CharField(label=_("Name of the team"), required=False, **bounds_of(Team, "name"))

    def __init__(self, data: Any, team: Team) -> None:
        super().__init__(data, initial={"name": team.name})
        choices = [(each.pk, f"{each} ({each.start_number})") for each in free_entrants(team)]
        size = 4 if team.ranking.kind == SideRanking.Kind.TEAM else 2
        self.places = [f"player_{number}" for number in range(1, size + 1)]
        for number, name in enumerate(self.places, start=1):
            self.fields[name] = forms.TypedChoiceField(
                label=gettext("Player %(number)s") % {"number": number},
                choices=[("", ""), *choices],
                coerce=int,
                required=number < 4,
            )
        if team.pk:
            self.initial.update(zip(self.places, (each.pk for each in team.entrants), strict=False))
        self.order_fields(self.places)

    @property
    def settings(self) -> dict[str, Any]:
        said = self.cleaned_data
        return {"name": said["name"], "members": [said[n] for n in self.places if said[n]]}


class GuestsForm(forms.Form):
    """For each guest, the one detail that a category goes by."""

    def __init__(self, data: Any, guests: Iterable[Entrant], detail: str) -> None:
        super().__init__(data)
        self.guests = {f"guest-{guest.pk}": guest for guest in guests}
        for name, guest in self.guests.items():
            shared = {"label": guest.name, "initial": getattr(guest.person, detail)}
            self.fields[name] = (
                forms.DateField(widget=DateInput, required=False, **shared)
                if detail == "birth_date"
                else forms.ChoiceField(
                    choices=[*Salutation.choices, ("", pgettext("salutation", "none"))],
                    widget=forms.RadioSelect,
                    required=False,
                    **shared,
                )
            )

    @property
    def changed(self) -> list[str]:
        """A guest who came after the page was loaded is not in what it sends."""
        return [name for name in self.changed_data if name in self.data]
