from django import forms
from django.utils.translation import gettext_lazy as _

from support.forms import DateInput
from tournaments.models import ClubDate, ClubPage


class ClubPageForm(forms.ModelForm[ClubPage]):
    class Meta:
        model = ClubPage
        fields = ["is_public", "about"]
        widgets = {"about": forms.Textarea({"rows": 4})}
        help_texts = {
            "is_public": _(
                "Anyone who can reach Skatwerk sees the dates, and the tables and "
                "results that you have made public."
            )
        }


class ClubDateForm(forms.ModelForm[ClubDate]):
    more = ["until"]

    class Meta:
        model = ClubDate
        fields = ["title", "date", "time", "place", "every_weeks", "until"]
        widgets = {"date": DateInput, "until": DateInput, "time": forms.TimeInput({"type": "time"})}
