from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext

from clubs.inquiry import Inquiry
from clubs.models import Salutation
from skatcore.competition.league import TEAM_SIZE
from support.bounds import bounds_of
from support.forms import DateInput, WholeNumberField
from support.money import AmountField
from tournaments.models import Entrant, SideRanking, Team, Tournament
from tournaments.side_rankings.line_up_form import name_fields, names_in
from tournaments.side_rankings.line_ups import Names
from tournaments.side_rankings.selectors.side_rankings import age_of, free_entrants
from tournaments.side_rankings.selectors.teams import EntrantNames


class SideRankingForm(forms.Form):
    stake = AmountField(
        label=_("Stake per player"),
        help_text=_("Everyone in this ranking pays it, and it is paid out again as prizes."),
    )

    def __init__(self, data: Any, ranking: SideRanking) -> None:
        super().__init__(data, initial={"stake": ranking.stake})
        if ranking.goes_by_age:
            under = ranking.kind == SideRanking.Kind.JUNIORS
            self.fields["age"] = WholeNumberField(
                label=_("Under this age on 1 January") if under else _("This age on 1 January"),
                initial=age_of(ranking),
                **bounds_of(SideRanking, "age"),
            )
        if ranking.kind == SideRanking.Kind.TEAM:
            self.fields["best"] = _best_field(ranking)


def _best_field(ranking: SideRanking) -> forms.Field:
    return WholeNumberField(
        label=_("Number of best players that count"),
        help_text=_("Empty: teams of four, in which all count."),
        required=False,
        initial=ranking.best,
        **bounds_of(SideRanking, "best"),
    )


class MakeTeamsForm(forms.Form):
    column = forms.ChoiceField(label=_("Who plays together?"), widget=forms.RadioSelect)

    def __init__(self, data: Any, ranking: SideRanking) -> None:
        super().__init__(data)
        choices = {"club": _("Those of one club")}
        if ranking.tournament.entrants.exclude(team_name="").exists():
            choices = {"team": _("Those of one team in the imported file")} | choices
        column: Any = self.fields["column"]
        column.choices, column.initial = choices, next(iter(choices))
        if ranking.kind == SideRanking.Kind.TEAM:
            self.fields["best"] = _best_field(ranking)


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
        ranking, members = team.ranking, list(team.members.all()) if team.pk else []
        self._names = names = EntrantNames(ranking.tournament)
        self.suggestions = [names.of[pk] for pk in free_entrants(team).values_list("pk", flat=True)]
        stands_by = {each.entrant_id: each.is_reserve and ranking.has_reserves for each in members}
        players = [names.of[pk] for pk, is_reserve in stands_by.items() if not is_reserve]
        reserves = [names.of[pk] for pk, is_reserve in stands_by.items() if is_reserve]
        places = TEAM_SIZE if ranking.kind == SideRanking.Kind.TEAM else 2
        if ranking.best:
            places = max(ranking.best, len(players)) + 2
        fields = name_fields(
            Names(players, reserves),
            places=places,
            suggestions="entrant-names",
            has_reserves=ranking.has_reserves,
        )
        self.fields = fields | self.fields

    def settings(self, inquiry: Inquiry) -> dict[str, Any]:
        players, reserves = names_in(self.cleaned_data)
        ids, count = self._names.meant([*players, *reserves], inquiry), len(players)
        return {"name": self.cleaned_data["name"], "members": ids[:count], "reserves": ids[count:]}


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
