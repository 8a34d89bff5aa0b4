"""Learning from a deal: its review afterwards, and a hint while it is played."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import visitor_of
from play.access.admission import admit_record
from play.access.deals import deal_to_review, deals_to_review, shared_review
from play.api.bodies import ReadyBody
from play.api.rooms import RoomRoute
from play.models import Review
from play.selectors.reviews import deal_summaries, review_summary
from play.services.hints import hint_ask
from play.services.reviews import review_open, review_paste
from skatcore.skat.records import LONGEST_RECORD
from support.api import Body
from support.routes import Route


class RecordBody(Body):
    record = serializers.CharField(max_length=LONGEST_RECORD, help_text="One ISS record.")


class ReviewBody(RecordBody):
    token = serializers.CharField()
    link = serializers.CharField()
    expires_at = serializers.DateTimeField(allow_null=True, help_text="Of a pasted record.")
    names = serializers.ListField(child=serializers.CharField(), help_text="Forehand first.")
    calls = serializers.ListField(child=serializers.DictField())
    bid = serializers.IntegerField()
    declarer = serializers.IntegerField(allow_null=True, help_text="0 is forehand.")
    contract = serializers.DictField(allow_null=True)
    won = serializers.BooleanField(allow_null=True)
    skat = serializers.ListField(child=serializers.CharField(), help_text="As it was dealt.")
    discards = serializers.ListField(child=serializers.CharField())
    steps = serializers.ListField(child=serializers.DictField())
    result_lines = serializers.ListField(child=serializers.CharField())
    state = serializers.CharField(help_text=", ".join(Review.State.values))
    analysis = serializers.DictField(allow_null=True)


class FinishedDealBody(Body):
    number = serializers.IntegerField()
    result_lines = serializers.ListField(child=serializers.CharField())


class FinishedDealsBody(Body):
    deals = FinishedDealBody(many=True)


class HintWantedBody(ReadyBody):
    moves = serializers.IntegerField(help_text="How many moves that deal has.")


class HintBody(Body):
    action = serializers.CharField(allow_null=True, help_text="Null until it is known: ask again.")


def _answer(review: Review, status: int = 200) -> Response:
    return Response(ReviewBody(review_summary(review)).data, status)


class FinishedDeals(RoomRoute):
    @extend_schema(responses=FinishedDealsBody)
    def get(self, request: Request, code: str) -> Response:
        """The deals that you may review."""
        deals = deals_to_review(visitor_of(request), self.access)
        return Response({"deals": deal_summaries(self.access.room, deals)})


class DealReview(RoomRoute):
    @extend_schema(request=None, responses=ReviewBody)
    def post(self, request: Request, code: str, number: int) -> Response:
        """Open a deal's review. Only the first call starts an analysis."""
        deal = deal_to_review(visitor_of(request), self.access, number)
        return _answer(review_open(deal=deal))


class Reviews(Route):
    permission_classes = [AllowAny]

    @extend_schema(request=RecordBody, responses={201: ReviewBody})
    def post(self, request: Request) -> Response:
        """Review a record from elsewhere."""
        pasted = RecordBody.read(request)
        admit_record(request)
        return _answer(review_paste(**pasted), 201)


class OneReview(Route):
    permission_classes = [AllowAny]

    @extend_schema(responses=ReviewBody)
    def get(self, request: Request, token: str) -> Response:
        """Ask again while the state is `pending`."""
        return _answer(shared_review(visitor_of(request), token))


class Hints(RoomRoute):
    @extend_schema(request=HintWantedBody, responses=HintBody)
    def post(self, request: Request, code: str) -> Response:
        """What the strongest computer would do with your seat's view. It makes no move."""
        room, seat_id = self.access.room, self.access.require_seat().pk
        hint = hint_ask(room_id=room.pk, seat_id=seat_id, **HintWantedBody.read(request))
        return Response({"action": hint.action or None})
