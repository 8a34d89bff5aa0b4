from typing import Any

from django.middleware.csrf import get_token
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.api.doubts import WithDoubts, with_doubts
from clubs.inquiry import Inquiry
from clubs.models import WHOLE_NAME
from skatcore.skat.listing import HOUSE_RULES
from support.api import Body
from support.bounds import A_FEW, bounds_of
from support.code_attempts import guesser_of
from support.routes import Line, Route, Some
from support.tokens import TOKEN_LENGTH, TYPED_CODE, hold_token
from tournaments.lists.api.hands import BookedBody, HandBody, booked
from tournaments.lists.api.known import KnownField
from tournaments.lists.api.list_route import ListRoute
from tournaments.lists.api.terms import TermsField
from tournaments.lists.selectors.differences import comparison_of
from tournaments.lists.selectors.sheets import Sheet, sheet_of, visible_entries
from tournaments.lists.services.codes import code_redeem
from tournaments.lists.services.lists import LIST_LIMIT, list_create
from tournaments.lists.services.private_lists import list_change, list_delete, list_start_again
from tournaments.models import CardGame, Entry, ListEvent, ScoreList, Scoring, Series
from tournaments.models.currency import Currency
from tournaments.models.entry import GAME_NUMBER


class NewListBody(Body):
    names = serializers.ListField(child=Line(**WHOLE_NAME), **A_FEW)
    title = Line(required=False, allow_blank=True, **bounds_of(ScoreList, "title"))
    games = serializers.IntegerField(
        required=False,
        allow_null=True,
        help_text="Without it the list is open-ended.",
        **GAME_NUMBER,
    )
    count = serializers.ChoiceField(Series.Count.choices, required=False)
    scoring = serializers.ChoiceField(Scoring.choices, required=False)
    house_rules = Some(HOUSE_RULES, required=False)
    options = TermsField()
    currency = serializers.ChoiceField(Currency.choices, required=False)


class ListChangeBody(Body):
    names = serializers.ListField(child=Line(**WHOLE_NAME), required=False, **A_FEW)
    title = Line(required=False, allow_blank=True, **bounds_of(ScoreList, "title"))
    currency = serializers.ChoiceField(Currency.choices, required=False)


class LinkBody(Body):
    id = serializers.IntegerField(read_only=True)
    token = serializers.CharField(max_length=TOKEN_LENGTH, help_text="The end of the list's link.")


class NewLinkBody(LinkBody, WithDoubts):
    pass


class CodeBody(Body):
    code = serializers.CharField(**TYPED_CODE)


class ListedHandBody(HandBody, BookedBody):
    """A line of the list."""

    number = serializers.IntegerField()
    dealer = serializers.IntegerField()


class RemovedBody(Body):
    number = serializers.IntegerField()
    revision = serializers.IntegerField()


class TotalBody(Body):
    id = serializers.IntegerField(help_text="Of this player on this seat.")
    seat = serializers.IntegerField()
    first_game = serializers.IntegerField()
    last_game = serializers.IntegerField(allow_null=True)
    name = serializers.CharField()
    person = serializers.IntegerField(source="person_id")
    entrant = serializers.IntegerField(source="entrant_id", allow_null=True)
    points = KnownField(source="known.points", help_text="The plain list.")
    won = KnownField(source="known.won")
    lost = KnownField(source="known.lost")
    bonus = KnownField(source="known.bonus", help_text="Earned by the others' losses.")
    total = KnownField(source="known.total", help_text="Seeger-Fabian.")


class FiguresBody(Body):
    points = KnownField()
    won = KnownField()
    lost = KnownField()
    total = KnownField()


class DifferenceBody(Body):
    id = serializers.IntegerField(source="occupant.pk", help_text="Of this player on this seat.")
    seat = serializers.IntegerField(source="occupant.seat")
    name = serializers.CharField(source="occupant.name")
    paper = FiguresBody()
    games = FiguresBody(help_text="What the games on the list add up to.")
    differing = serializers.ListField(child=serializers.CharField())


class ListedRulingBody(Body):
    number = serializers.IntegerField()
    seat = serializers.SerializerMethodField()
    ruling = serializers.CharField(source="data.ruling")
    points = serializers.IntegerField(source="data.points")
    reason = serializers.CharField()

    def get_seat(self, entry: Entry) -> int:
        return int(entry.effects[0][0])


class ListBody(Body):
    list = serializers.IntegerField(source="score_list.pk")
    table = serializers.IntegerField(source="table.pk", allow_null=True)
    game = serializers.ChoiceField(CardGame.choices, source="score_list.game")
    options = serializers.DictField(source="score_list.options")
    title = serializers.CharField()
    version = serializers.IntegerField(source="score_list.version")
    games = serializers.IntegerField(source="score_list.games", allow_null=True)
    scoring = serializers.ChoiceField(Scoring.choices, source="score_list.scoring")
    house_rules = Some(HOUSE_RULES, source="score_list.house_rules")
    bock_games = serializers.ListField(
        child=serializers.IntegerField(), source="score_list.bock_games"
    )
    ramsch_deals = serializers.ListField(
        child=serializers.IntegerField(),
        source="score_list.ramsch_deals",
        help_text="Of Ramsch rounds. A game with `redeal` shares its deal with the next.",
    )
    currency = serializers.ChoiceField(Currency.choices, source="score_list.currency")
    held_games = serializers.ListField(
        child=serializers.IntegerField(),
        source="score_list.held_games",
        help_text="Played here, but not yet at every table of a duplicate series.",
    )
    passed = KnownField(source="known_passed")
    is_paper = serializers.BooleanField(source="score_list.is_paper")
    is_disputed = serializers.BooleanField(
        source="score_list.is_disputed", help_text="There are differences, and nobody has chosen."
    )
    differences = serializers.SerializerMethodField()
    signed_at = serializers.DateTimeField(source="score_list.signed_at", allow_null=True)
    closed_after = serializers.IntegerField(source="score_list.closed_after", allow_null=True)
    rulings = ListedRulingBody(many=True)
    hands = serializers.SerializerMethodField()
    removed = serializers.SerializerMethodField()
    totals = TotalBody(source="occupants", many=True)

    @extend_schema_field(ListedHandBody(many=True))
    def get_hands(self, sheet: Sheet) -> Any:
        seats = sheet.score_list.seats
        return [
            {"number": number, "dealer": entry.dealer, **booked(entry, seats), **entry.data}
            for number, entry in sheet.hand_entries.items()
            if entry.data
        ]

    @extend_schema_field(DifferenceBody(many=True))
    def get_differences(self, sheet: Sheet) -> Any:
        comparison = comparison_of(sheet)
        return DifferenceBody(comparison.differences if comparison else [], many=True).data

    @extend_schema_field(RemovedBody(many=True))
    def get_removed(self, sheet: Sheet) -> Any:
        removals = [entry for entry in sheet.hand_entries.values() if not entry.data]
        return RemovedBody(removals, many=True).data


class LoggedBody(Body):
    origin = serializers.ChoiceField(Entry.Source.choices, source="source")
    author = serializers.SerializerMethodField(help_text="Only the desk sees who it was.")
    reason = serializers.CharField()
    created_at = serializers.DateTimeField()

    def get_author(self, logged: Entry | ListEvent) -> str | None:
        return logged.author_name or None if self.context["view"].access.at_desk else None


class RevisionBody(LoggedBody):
    kind = serializers.ChoiceField(Entry.Kind.choices)
    number = serializers.IntegerField()
    revision = serializers.IntegerField()
    is_current = serializers.BooleanField()
    change = serializers.ChoiceField(Entry.Change.choices)
    said = serializers.JSONField(source="data", allow_null=True, help_text="Null: removed.")
    value = serializers.IntegerField()


class EventBody(LoggedBody):
    what = serializers.ChoiceField(ListEvent.What.choices)
    number = serializers.IntegerField(allow_null=True)
    seat = serializers.IntegerField(allow_null=True)
    hand = HandBody(allow_null=True)


class Lists(Route):
    permission_classes = [AllowAny]

    @extend_schema(request=NewListBody, responses={201: NewLinkBody})
    def post(self, request: Request) -> Response:
        """Keep a list without a club. The session cookie in the answer opens it."""
        settings = NewListBody.read(request)
        if not request.user.is_staff:
            LIST_LIMIT.spend(request.META["REMOTE_ADDR"])
        inquiry = Inquiry()
        link = _hold(request, list_create(inquiry=inquiry, **settings))
        return Response(with_doubts(link, inquiry.questions), 201)


class OpenByCode(Route):
    permission_classes = [AllowAny]

    @extend_schema(request=CodeBody, responses=LinkBody)
    def post(self, request: Request) -> Response:
        """Exchange a table's short code for a session cookie."""
        score_list = code_redeem(guesser=guesser_of(request), **CodeBody.read(request))
        return Response(_hold(request, score_list))


class OpenList(Route):
    permission_classes = [AllowAny]

    @extend_schema(request=LinkBody, responses=LinkBody)
    def post(self, request: Request) -> Response:
        """Exchange the token of a list or a table for a session cookie."""
        return Response(_hold(request, get_object_or_404(ScoreList, **LinkBody.read(request))))


class OneList(ListRoute):
    @extend_schema(responses=ListBody)
    def get(self, request: Request, **ids: int) -> Response:
        """To enter a removed game again, send its revision from `removed` as `replaces`."""
        return Response(ListBody(sheet_of(self.access.score_list)).data)


class Names(ListRoute):
    @extend_schema(request=ListChangeBody, responses=ListBody)
    def patch(self, request: Request, **ids: int) -> Response:
        """Change a private list's names by seat, its title or its currency."""
        list_change(**self.by_a_writer(), **ListChangeBody.read(request))
        return changed_list(self.access.score_list)


class Again(ListRoute):
    @extend_schema(request=None, responses={201: LinkBody})
    def post(self, request: Request, **ids: int) -> Response:
        """Start a new private list with the same people and rules."""
        self.writer()
        if not request.user.is_staff:
            LIST_LIMIT.spend(request.META["REMOTE_ADDR"])
        return Response(_hold(request, list_start_again(score_list=self.access.score_list)), 201)


class Delete(ListRoute):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, **ids: int) -> Response:
        """Delete a private list for good."""
        list_delete(**self.by_a_writer())
        return Response(status=204)


class History(ListRoute):
    @extend_schema(responses=RevisionBody(many=True))
    def get(self, request: Request, **ids: int) -> Response:
        """Every revision of the hands, the totals from paper and the rulings, the oldest first."""
        entries = visible_entries([self.access.score_list]).select_related("author", "assistant")
        return self.page(RevisionBody, entries.order_by("pk"))


class Events(ListRoute):
    @extend_schema(responses=EventBody(many=True))
    def get(self, request: Request, **ids: int) -> Response:
        """The rest of the log: sign-off, changes of players, hands that came too late."""
        events = self.access.score_list.events.select_related("author", "assistant")
        return self.page(EventBody, events.order_by("pk"))


def changed_list(score_list: ScoreList) -> Response:
    score_list.refresh_from_db()
    return Response(ListBody(sheet_of(score_list)).data)


def _hold(request: Request, score_list: ScoreList) -> Any:
    hold_token(request.session, score_list.token)
    get_token(request)  # sets the CSRF cookie, which this session now needs in order to write
    return LinkBody(score_list).data
