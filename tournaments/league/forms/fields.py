from django import forms
from django.utils.translation import gettext_lazy as _


def time_field() -> forms.TimeField:
    widget = forms.TimeInput({"type": "time"}, format="%H:%M")
    return forms.TimeField(label=_("Starts at"), required=False, widget=widget)
