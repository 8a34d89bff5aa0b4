from dataclasses import astuple
from typing import Any

from django import forms
from django.core import signing
from django.utils.translation import gettext_lazy as _

from tournaments.series.selectors.refitting import Refit


class RefitForm(forms.Form):
    """Carries the moves that the page has named, since working them out again may draw others."""

    refit = forms.CharField(widget=forms.HiddenInput)
    not_begun = forms.BooleanField(label=_("Nobody at these tables has played a game yet"))

    def __init__(self, data: Any, proposed: Refit | None = None) -> None:
        shown = proposed and signing.dumps(astuple(proposed), salt=__name__, compress=True)
        super().__init__(data, initial={"refit": shown})

    def clean_refit(self) -> Refit:
        try:
            return Refit(*signing.loads(self.cleaned_data["refit"], salt=__name__))
        except signing.BadSignature:
            raise forms.ValidationError(self.fields["refit"].error_messages["required"]) from None
