from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import visitor_of
from skatcore.errors import IllegalError
from support.api import Body
from support.bounds import bounds_of
from support.routes import Id, Route
from tournaments.entrants.selectors.entrants import entrants_of
from tournaments.events.access.tournaments import desk_author, desk_series
from tournaments.lists.api.list_route import ListRoute
from tournaments.lists.api.lists import ListBody, changed_list
from tournaments.models import Entrant
from tournaments.paper.api.totals import COLUMNS
from tournaments.paper.own_lots.services import table_take, table_take_back


class TableEntrantsBody(Body):
    entrants = serializers.ListField(child=Id(), help_text="In seat order.", **COLUMNS)
    number = serializers.IntegerField(
        required=False, help_text="Else the lowest free one.", **bounds_of(Entrant, "fixed_table")
    )


class SeriesTables(Route):
    @extend_schema(request=TableEntrantsBody, responses=ListBody)
    def post(self, request: Request, series_id: int) -> Response:
        """Seat one table of a running series whose seating is `own_lots`. Its totals follow."""
        visitor = visitor_of(request)
        series = desk_series(visitor, series_id)
        said = TableEntrantsBody.read(request)
        ids = said.pop("entrants")
        found = entrants_of(series.tournament).in_bulk(ids)
        if found.keys() != set(ids):
            raise IllegalError(
                "Seat only entrants who are present, and each once.", field="entrants"
            )
        author = desk_author(visitor, series.tournament)
        assert author
        entrants = [found[pk] for pk in ids]
        table = table_take(series=series, entrants=entrants, author=author, **said)
        return changed_list(table.score_list)


class TakeBack(ListRoute):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, **ids: int) -> Response:
        """Take such a table out of its series again, with its totals."""
        author = self.access.desk()
        table_take_back(table=self.access.score_list.table, author=author)
        return Response(status=204)
