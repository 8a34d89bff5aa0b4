"""Who may see a finished deal with open cards."""

from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from clubs.access import Visitor
from play.access.rooms import RoomAccess, seats_at
from play.models import Deal, Review, Room


def may_see_deal(visitor: Visitor, deal: Deal) -> bool:
    """With open cards. Asked on each visit, by way of the deal's room or its review's link."""
    if deal.finished_at is None:
        return False
    return not deal.is_held or seats_at(visitor, deal.room).exists()


def deals_to_review(visitor: Visitor, granted: RoomAccess) -> list[Deal]:
    deals = _deals_with_reviews(granted.room).prefetch_related("moves")
    return [deal for deal in deals if may_see_deal(visitor, deal)]


def deal_to_review(visitor: Visitor, granted: RoomAccess, number: int) -> Deal:
    deal = get_object_or_404(_deals_with_reviews(granted.room), number=number)
    if not may_see_deal(visitor, deal):
        raise Http404
    return deal


def shared_review(visitor: Visitor, token: str) -> Review:
    review = get_object_or_404(Review.objects.select_related("deal__room__score_list"), token=token)
    if review.deal and not may_see_deal(visitor, review.deal):
        raise Http404
    return review


def _deals_with_reviews(room: Room) -> QuerySet[Deal]:
    if not room.has_reviews:
        raise Http404
    return room.deals.all()
