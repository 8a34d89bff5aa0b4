"""The standings for a messenger."""

from django.http import HttpResponse
from rest_framework.request import Request

from clubs.access import visitor_of
from support.file_routes import FileRoute, file_schema
from support.sharing.api import PictureQuery, TextQuery, picture_answer, text_answer
from support.sharing.bulletin import Bulletin
from tournaments.standings.access import tournament_to_share
from tournaments.standings.api.standings import StandingsQuery, division_of, scope_of
from tournaments.standings.exports.bulletin import standings_bulletin
from tournaments.standings.selectors.standings import fresh_standings


def _bulletin(request: Request, tournament_id: int) -> Bulletin:
    tournament = tournament_to_share(visitor_of(request), tournament_id)
    return standings_bulletin(
        fresh_standings(tournament, scope_of(request), division_of(request, tournament))
    )


class StandingsPicture(FileRoute):
    @file_schema("png", StandingsQuery, PictureQuery)
    def get(self, request: Request, tournament_id: int) -> HttpResponse:
        """Ranked afresh and as the public sees them, whoever asks. 403 while they are hidden."""
        return picture_answer(request, _bulletin(request, tournament_id))


class StandingsText(FileRoute):
    @file_schema("txt", StandingsQuery, TextQuery)
    def get(self, request: Request, tournament_id: int) -> HttpResponse:
        """Ranked afresh and as the public sees them, whoever asks. 403 while they are hidden."""
        return text_answer(request, _bulletin(request, tournament_id))
