from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import club_for, visitor_of
from clubs.api.doubts import WithDoubts, with_doubts
from clubs.inquiry import Inquiry
from clubs.models import Role
from support.bounds import bounds_of
from support.routes import Line, Route
from tournaments.entrants.api.entrants import NewEntrantBody
from tournaments.events.api.tournaments import TournamentBody
from tournaments.events.services.evenings import evening_create
from tournaments.models import CardGame, Tournament
from tournaments.models.tournament import MOST_ENTRANTS
from tournaments.series.api.bodies import DrawBody, SeatedSeriesBody


class NewEveningBody(TournamentBody):
    name = Line(required=False, **bounds_of(Tournament, "name"))
    game = serializers.ChoiceField(CardGame.choices, required=False)
    kind = serializers.ChoiceField(Tournament.Kind.choices, read_only=True)
    entrants = serializers.ListField(
        child=NewEntrantBody(), max_length=MOST_ENTRANTS, source="people"
    )
    series = DrawBody(required=False, source="series_settings")


class EveningBody(TournamentBody, WithDoubts):
    series = SeatedSeriesBody(source="series.first")


class Evenings(Route):
    @extend_schema(request=NewEveningBody, responses={201: EveningBody})
    def post(self, request: Request, club_id: int) -> Response:
        """Enter those who came and draw the first series. Settings left out are last week's."""
        club = club_for(visitor_of(request), club_id, Role.ORGANIZER)
        inquiry = Inquiry()
        evening = evening_create(club=club, inquiry=inquiry, **NewEveningBody.read(request))
        return Response(with_doubts(EveningBody(evening).data, inquiry.questions), 201)
