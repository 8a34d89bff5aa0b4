from itertools import groupby
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from skatcore.skat.scan import SlipKind
from skatcore.skat.scan.footer import KINDS, parts_of
from support.bounds import bounds_of
from support.forms import FigureField, WholeNumberField
from tournaments.models import Entry, Photo, PhotoKeeping
from tournaments.models.entry import POINTS
from tournaments.paper.photos.places import printed_table, tables_to_pick
from tournaments.paper.photos.review import Question, Review
from tournaments.paper.photos.services import Counts
from tournaments.paper.photos.showing import FOOTER_LABELS


class TableForm(forms.Form):
    table = forms.TypedChoiceField(
        label=_("Which table is this?"), coerce=int, widget=forms.Select({"autofocus": True})
    )

    def __init__(self, data: QueryDict | None, photo: Photo) -> None:
        likely = printed_table(photo) or photo.table
        super().__init__(data, initial={"table": likely and likely.pk})
        choices: list[Any] = [("", "–")]
        for series, tables in groupby(tables_to_pick(photo.tournament), lambda each: each.series):
            named = [
                (t.pk, f"{t.number} · {', '.join(map(str, t.score_list.occupants.all()))}")
                for t in tables
            ]
            choices.append((str(series), named))
        self.fields["table"].choices = choices  # type: ignore[attr-defined]


class GameForm(forms.Form):
    value = FigureField(_("Value"), **POINTS)
    declarer = forms.TypedChoiceField(
        label=_("Declarer"), coerce=int, empty_value=None, required=False
    )
    balance = FigureField(_("Running total on the paper"), required=False, **POINTS)
    is_ramsch = forms.BooleanField(label=_("Ramsch"), required=False)

    def __init__(self, data: QueryDict | None, review: Review, number: int) -> None:
        line = review.line(number)
        read = {"value": line.value, "declarer": line.declarer, "is_ramsch": line.is_ramsch}
        super().__init__(data, initial=read)
        if not review.sheet.score_list.has_ramsch:
            del self.fields["is_ramsch"]
        seats = [(who.seat, who.shown_name) for who in review.sheet.occupants]
        self.fields["declarer"].choices = [("", "–"), *seats]  # type: ignore[attr-defined]
        self.fields["value"].widget.attrs["autofocus"] = True


class FooterForm(forms.Form):
    def __init__(self, data: QueryDict | None, review: Review, question: Question) -> None:
        assert question.seat
        right = parts_of(review.reading.tallies[question.seat - 1])
        read = dict(zip(map(str, KINDS), right, strict=True))
        super().__init__(data, initial=read | {str(s.kind): s.written for s in question.slips})
        for kind, label in FOOTER_LABELS.items():
            self.fields[str(kind)] = FigureField(label, **POINTS)
        first = question.slips[0].kind if question.slips else SlipKind.TOTAL
        self.fields[first].widget.attrs["autofocus"] = True

    @property
    def figures(self) -> dict[str, int]:
        return {kind: self.cleaned_data[kind] for kind in self.changed_data}


class AcceptForm(forms.Form):
    counts = forms.TypedChoiceField(
        choices=[(each.value, each.value) for each in Counts],
        coerce=Counts,
        empty_value=None,
        required=False,
    )
    reason = forms.CharField(label=_("Reason"), required=False, **bounds_of(Entry, "reason"))


class KeepingForm(forms.Form):
    days = WholeNumberField(
        label=_("Delete photos after this many days"),
        help_text=_("Counted from the day a photo was sent, also for those that are here already."),
        **bounds_of(PhotoKeeping, "days"),
    )
