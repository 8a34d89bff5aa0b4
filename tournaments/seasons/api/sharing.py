"""A season's table for a messenger."""

from django.http import HttpResponse
from rest_framework.request import Request

from clubs.access import visitor_of
from support.file_routes import FileRoute, file_schema
from support.sharing.api import PictureQuery, TextQuery, picture_answer, text_answer
from support.sharing.bulletin import Bulletin
from tournaments.seasons.access import season_to_read
from tournaments.seasons.exports.bulletin import season_bulletin
from tournaments.seasons.selectors.seasons import fresh_season_table


def _bulletin(request: Request, season_id: int) -> Bulletin:
    season, _public = season_to_read(visitor_of(request), season_id)
    return season_bulletin(fresh_season_table(season))


class SeasonPicture(FileRoute):
    @file_schema("png", PictureQuery)
    def get(self, request: Request, season_id: int) -> HttpResponse:
        """As the public sees it, whoever asks."""
        return picture_answer(request, _bulletin(request, season_id))


class SeasonText(FileRoute):
    @file_schema("txt", TextQuery)
    def get(self, request: Request, season_id: int) -> HttpResponse:
        """As the public sees it, whoever asks."""
        return text_answer(request, _bulletin(request, season_id))
