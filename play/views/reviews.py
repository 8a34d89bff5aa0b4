"""Finished deals with open cards. `play.access` decides who gets in."""

from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from clubs.access import visitor_of
from play.access.admission import admit_record
from play.access.deals import deal_to_review, deals_to_review, shared_review
from play.access.rooms import requested_room
from play.forms.reviews import RecordForm
from play.models import Review
from play.selectors.reviews import deal_summaries, review_summary
from play.services.reviews import PASTED_KEPT_FOR, review_open, review_paste
from play.views.guests import for_guests
from support import network
from support.forms import posted, refusals_on


@login_not_required
@never_cache
def finished_deals(request: HttpRequest, code: str) -> HttpResponse:
    granted = requested_room(request, code)
    deals = deal_summaries(granted.room, deals_to_review(visitor_of(request), granted))
    return render(request, "review/deals.html", {"room": granted.room, "deals": deals})


@login_not_required
@never_cache
def deal_review(request: HttpRequest, code: str, number: int) -> HttpResponse:
    visitor, granted = visitor_of(request), requested_room(request, code)
    review = review_open(deal=deal_to_review(visitor, granted, number))
    others = [deal.number for deal in deals_to_review(visitor, granted)]
    earlier = max((other for other in others if other < number), default=None)
    later = min((other for other in others if other > number), default=None)
    return _page(request, review, room=granted.room, number=number, earlier=earlier, later=later)


@login_not_required
@never_cache
def review_page(request: HttpRequest, token: str) -> HttpResponse:
    return _page(request, shared_review(visitor_of(request), token))


@for_guests
def paste(request: HttpRequest) -> HttpResponse:
    form = RecordForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            admit_record(request)
            return redirect(review_paste(**form.cleaned_data))
    context = {"form": form, "days": PASTED_KEPT_FOR.days, "back": reverse("play")}
    return render(request, "review/paste.html", context | {"section": "play"})


def _page(request: HttpRequest, review: Review, **context: Any) -> HttpResponse:
    context |= {"review": review_summary(review), "is_shared": bool(network.shared_address())}
    return render(request, "review/review.html", context)
