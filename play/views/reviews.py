"""Finished deals with open cards. `play.access` decides who gets in."""

from typing import Any

from django import forms
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from clubs.access import visitor_of
from play import access
from play.models import Review
from play.selectors.reviews import deal_summaries, review_summary
from play.services.reviews import PASTED_KEPT_FOR, review_open, review_paste
from play.views.rooms import for_guests
from skatcore.skat.records import LONGEST_RECORD
from support import network
from support.forms import posted, refusals_on


class RecordForm(forms.Form):
    record = forms.CharField(
        label=_("Game record"),
        max_length=LONGEST_RECORD,
        widget=forms.Textarea({"spellcheck": "false", "placeholder": "(;GM[Skat]…MV[w …] ;)"}),
    )


@login_not_required
@never_cache
def finished_deals(request: HttpRequest, code: str) -> HttpResponse:
    granted = access.requested_room(request, code)
    deals = deal_summaries(granted.room, access.deals_to_review(visitor_of(request), granted))
    return render(request, "review/deals.html", {"room": granted.room, "deals": deals})


@login_not_required
@never_cache
def deal_review(request: HttpRequest, code: str, number: int) -> HttpResponse:
    visitor, granted = visitor_of(request), access.requested_room(request, code)
    review = review_open(deal=access.deal_to_review(visitor, granted, number))
    others = [deal.number for deal in access.deals_to_review(visitor, granted)]
    earlier = max((other for other in others if other < number), default=None)
    later = min((other for other in others if other > number), default=None)
    return _page(request, review, room=granted.room, number=number, earlier=earlier, later=later)


@login_not_required
@never_cache
def shared_review(request: HttpRequest, token: str) -> HttpResponse:
    return _page(request, access.shared_review(visitor_of(request), token))


@for_guests
def paste(request: HttpRequest) -> HttpResponse:
    form = RecordForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            access.admit_record(visitor_of(request), request.META["REMOTE_ADDR"])
            return redirect(review_paste(**form.cleaned_data))
    context = {"form": form, "days": PASTED_KEPT_FOR.days, "back": reverse("play")}
    return render(request, "review/paste.html", context | {"section": "play"})


def _page(request: HttpRequest, review: Review, **context: Any) -> HttpResponse:
    context |= {"review": review_summary(review), "is_shared": bool(network.shared_address())}
    return render(request, "review/review.html", context)
