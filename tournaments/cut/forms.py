from django import forms
from django.utils.translation import gettext_lazy as _

from support.bounds import bounds_of
from support.forms import WholeNumberField
from tournaments.models import Cut, Division


class QualificationForm(forms.Form):
    qualifying = WholeNumberField(label=_("Qualifying places"), **bounds_of(Division, "qualifying"))
    standing_by = WholeNumberField(label=_("Standing by"), **bounds_of(Division, "standing_by"))


class KeepForm(forms.Form):
    keep = WholeNumberField(label=_("How many play on?"), **bounds_of(Cut, "keep"))


class CutForm(KeepForm):
    stamp = forms.CharField()
    keep_tied = forms.BooleanField(required=False)
    despite_open = forms.BooleanField(required=False)
