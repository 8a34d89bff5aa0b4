from django import forms
from django.utils.translation import gettext_lazy as _

from support.bounds import bounds_of
from support.forms import DateInput
from tournaments.models import Assistant, Tournament


class TournamentForm(forms.ModelForm[Tournament]):
    keeping = forms.ChoiceField(
        label=_("How are the scores kept?"),
        choices=Tournament.Keeping.choices,
        widget=forms.RadioSelect,
        required=False,
        help_text=_("The club remembers this. You can change it under Settings."),
    )
    planned_series = forms.IntegerField(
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


class AssistantForm(forms.Form):
    name = forms.CharField(label=_("Name"), **bounds_of(Assistant, "name"))
