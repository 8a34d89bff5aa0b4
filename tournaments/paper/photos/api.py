from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import club_for, visitor_of
from clubs.models import Role
from support.api import OneFormatNegotiation
from support.routes import Route
from tournaments.events.access.tournaments import desk_tournament
from tournaments.lists.api.list_route import ListRoute
from tournaments.lists.services.author import Author
from tournaments.models import Photo
from tournaments.paper.photos import bodies, services
from tournaments.paper.photos.access import desk_photo, own_table, picture_for
from tournaments.paper.photos.intake import Received, photos_send, table_photo_send
from tournaments.paper.photos.keeping import keeping_of, keeping_set, photo_delete
from tournaments.paper.photos.places import with_tables
from tournaments.paper.photos.review import Review, review_of

UPLOAD = {"multipart/form-data": bodies.PhotoFileBody}


def _received(received: Received, visible: QuerySet[Photo]) -> Response:
    photos = with_tables(visible.filter(digest=received.digest))
    body = bodies.PhotosReceivedBody(received._asdict() | {"photos": photos})
    return Response(body.data, 202 if received.new else 200)


class DeskRoute(Route):
    permission_classes = [AllowAny]  # an assistant's link stands in for an account

    def photo(self) -> tuple[Photo, Author]:
        return desk_photo(visitor_of(self.request), self.kwargs["photo_id"])

    def reviewed(self, body: type[bodies.StampBody]) -> tuple[Review, dict[str, Any]]:
        photo, said = self.photo()[0], body.read(self.request)
        review = review_of(photo)
        services.require_unchanged(review, said.pop("stamp"))
        return review, said

    def shown(self) -> Response:
        return Response(bodies.PhotoBody(self.photo()[0]).data)

    def reading(self) -> Response:
        return Response(bodies.PhotoReadingBody(review_of(self.photo()[0])).data)


class TournamentPhotos(DeskRoute):
    @extend_schema(responses=bodies.PhotoBody(many=True))
    def get(self, request: Request, tournament_id: int) -> Response:
        tournament = desk_tournament(visitor_of(request), tournament_id)
        return self.page(bodies.PhotoBody, with_tables(tournament.photos.all()))

    @extend_schema(request=UPLOAD, responses=dict.fromkeys((200, 202), bodies.PhotosReceivedBody))
    def post(self, request: Request, tournament_id: int) -> Response:
        """Each page becomes a photo, which a task reads."""
        tournament = desk_tournament(visitor_of(request), tournament_id)
        received = photos_send(tournament=tournament, **bodies.PhotoFileBody.read(request))
        return _received(received, tournament.photos.all())


class ListPhotos(ListRoute):
    @extend_schema(responses=bodies.PhotoBody(many=True))
    def get(self, request: Request, **ids: int) -> Response:
        table, _author = own_table(self.access)
        return self.page(bodies.PhotoBody, with_tables(table.score_list.photos.all()))

    @extend_schema(request=UPLOAD, responses=dict.fromkeys((200, 202), bodies.PhotosReceivedBody))
    def post(self, request: Request, **ids: int) -> Response:
        """One page. It counts once the desk has accepted it."""
        table, author = own_table(self.access)
        received = table_photo_send(
            table=table, author=author, **bodies.PhotoFileBody.read(request)
        )
        return _received(received, table.score_list.photos.all())


class OnePhoto(DeskRoute):
    @extend_schema(responses=bodies.PhotoBody)
    def get(self, request: Request, photo_id: int) -> Response:
        return self.shown()

    @extend_schema(responses={204: None})
    def delete(self, request: Request, photo_id: int) -> Response:
        """What was booked from it stays."""
        photo, author = self.photo()
        photo_delete(photo=photo, author=author)
        return Response(status=204)


class Picture(DeskRoute):
    content_negotiation_class = OneFormatNegotiation

    @extend_schema(responses={(200, "image/jpeg"): OpenApiTypes.BINARY})
    def get(self, request: Request, photo_id: int) -> HttpResponse:
        return picture_for(visitor_of(request), photo_id)


class PhotoTable(DeskRoute):
    @extend_schema(request=bodies.PhotoTableBody, responses=bodies.PhotoBody)
    def put(self, request: Request, photo_id: int) -> Response:
        """Earlier answers are dropped."""
        photo, _author = self.photo()
        services.photo_place(photo=photo, table_id=bodies.PhotoTableBody.read(request)["table"])
        return self.shown()


class PhotoReading(DeskRoute):
    @extend_schema(responses=bodies.PhotoReadingBody)
    def get(self, request: Request, photo_id: int) -> Response:
        """Answers 400, with the reason, for a photo that has none."""
        return self.reading()


class GameAnswer(DeskRoute):
    @extend_schema(request=bodies.GameAnswerBody, responses=bodies.PhotoReadingBody)
    def post(self, request: Request, photo_id: int) -> Response:
        """Says what a game is, and solves the rest again."""
        review, said = self.reviewed(bodies.GameAnswerBody)
        services.game_answer(review=review, **said)
        return self.reading()


class FooterAnswer(DeskRoute):
    @extend_schema(request=bodies.FooterAnswerBody, responses=bodies.PhotoReadingBody)
    def post(self, request: Request, photo_id: int) -> Response:
        review, said = self.reviewed(bodies.FooterAnswerBody)
        services.footer_answer(review=review, seat=said.pop("seat"), figures=said)
        return self.reading()


class EndAnswer(DeskRoute):
    @extend_schema(request=bodies.StampBody, responses=bodies.PhotoReadingBody)
    def post(self, request: Request, photo_id: int) -> Response:
        """The table did stop after the last game that was read."""
        services.end_answer(review=self.reviewed(bodies.StampBody)[0])
        return self.reading()


class AnswersDrop(DeskRoute):
    @extend_schema(request=bodies.StampBody, responses=bodies.PhotoReadingBody)
    def post(self, request: Request, photo_id: int) -> Response:
        """Takes all answers back."""
        services.answers_drop(review=self.reviewed(bodies.StampBody)[0])
        return self.reading()


class PhotoAccept(DeskRoute):
    @extend_schema(request=bodies.PhotoAcceptBody, responses=bodies.PhotoBody)
    def post(self, request: Request, photo_id: int) -> Response:
        """Books it. Answers 409 where it contradicts the list, until `counts` is given."""
        review, said = self.reviewed(bodies.PhotoAcceptBody)
        services.photo_accept(review=review, author=self.photo()[1], **said)
        return self.shown()


class Keeping(Route):
    @extend_schema(responses=bodies.PhotoKeepingBody)
    def get(self, request: Request, club_id: int) -> Response:
        club = club_for(visitor_of(request), club_id, Role.ADMIN)
        return Response(bodies.PhotoKeepingBody(keeping_of(club.pk)).data)

    @extend_schema(request=bodies.PhotoKeepingBody, responses=bodies.PhotoKeepingBody)
    def put(self, request: Request, club_id: int) -> Response:
        """Also for the photos that are here already."""
        club = club_for(visitor_of(request), club_id, Role.ADMIN)
        keeping_set(club=club, **bodies.PhotoKeepingBody.read(request))
        return self.get(request, club_id)
