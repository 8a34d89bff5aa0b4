from django import forms
from django.utils.translation import gettext_lazy as _

from skatcore.skat.records import LONGEST_RECORD


class RecordForm(forms.Form):
    record = forms.CharField(
        label=_("Game record"),
        max_length=LONGEST_RECORD,
        widget=forms.Textarea({"spellcheck": "false", "placeholder": "(;GM[Skat]…MV[w …] ;)"}),
    )
