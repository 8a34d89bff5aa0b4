from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from support.bounds import bounds_of
from support.forms import DateInput, WholeNumberField
from tournaments.events.kinds import customs_of, kind_name
from tournaments.models import Assistant, Tournament


class TournamentForm(forms.ModelForm[Tournament]):
    keeping = forms.ChoiceField(
        label=_("How are the scores kept?"),
        choices=Tournament.Keeping.choices,
        widget=forms.RadioSelect,
        required=False,
        help_text=_("The club remembers this. You can change it under Settings."),
    )
    planned_series = WholeNumberField(
        label=_("Number of series"), initial=2, **bounds_of(Tournament, "planned_series")
    )

    class Meta:
        model = Tournament
        fields = [
            "name",
            "date",
            "venue",
            "keeping",
            "planned_series",
            "is_public",
            "hide_standings",
        ]
        widgets = {"date": DateInput}
        help_texts = {"is_public": _("Anyone who can reach Skatwerk sees names and standings.")}

    def fold_for(self, tournament: Tournament) -> None:
        """Put under "More" what its kind seldom needs, unless that is in use."""
        folded = customs_of(tournament).folded_settings
        self.more = [name for name in folded if not getattr(tournament, name)]


class SettingsForm(TournamentForm):
    kind = forms.ChoiceField(
        label=_("Kind of event"),
        widget=forms.RadioSelect,
        required=False,
        help_text=_(
            "A change keeps all settings and results. "
            "A season may count only club evenings, or only tournaments."
        ),
    )
    field_order = ["kind"]

    def __init__(self, data: Any, instance: Tournament) -> None:
        super().__init__(data, instance=instance)
        self.fold_for(instance)
        self.initial["kind"] = Tournament.Kind.EVENING if instance.is_evening else instance.kind
        field: Any = self.fields["kind"]
        field.choices = [
            (kind, kind_name(Tournament(game=instance.game, kind=kind)))
            for kind in Tournament.Kind.values
        ]

    def clean_kind(self) -> str:
        return str(self.cleaned_data["kind"] or self.instance.kind)


class AssistantForm(forms.Form):
    name = forms.CharField(label=_("Name"), **bounds_of(Assistant, "name"))
