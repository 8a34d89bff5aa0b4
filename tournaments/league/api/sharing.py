"""The league table for a messenger."""

from django.http import HttpResponse
from rest_framework.request import Request

from clubs.access import visitor_of
from support.file_routes import FileRoute, file_schema
from support.sharing.api import PictureQuery, TextQuery, picture_answer, text_answer
from support.sharing.bulletin import Bulletin
from tournaments.league.access import readable_league
from tournaments.league.exports.bulletin import league_bulletin
from tournaments.league.selectors.results import table_of


def _bulletin(request: Request, league_id: int) -> Bulletin:
    league = readable_league(visitor_of(request), league_id)
    return league_bulletin(table_of(league))


class TablePicture(FileRoute):
    @file_schema("png", PictureQuery)
    def get(self, request: Request, league_id: int) -> HttpResponse:
        """As the public sees it, whoever asks."""
        return picture_answer(request, _bulletin(request, league_id))


class TableText(FileRoute):
    @file_schema("txt", TextQuery)
    def get(self, request: Request, league_id: int) -> HttpResponse:
        """As the public sees it, whoever asks."""
        return text_answer(request, _bulletin(request, league_id))
