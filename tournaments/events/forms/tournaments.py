from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.models import NAME_LENGTH
from support.forms import DateInput
from tournaments.models import Tournament
from tournaments.series.services.series import MOST_SERIES


class TournamentForm(forms.ModelForm[Tournament]):
    planned_series = forms.IntegerField(
        label=_("Number of series"), min_value=1, max_value=MOST_SERIES, initial=2
    )

    class Meta:
        model = Tournament
        fields = ["name", "date", "planned_series", "is_public", "hide_standings"]
        widgets = {"date": DateInput}
        help_texts = {"is_public": _("Anyone who can reach Skatwerk sees names and standings.")}


class AssistantForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=NAME_LENGTH)
