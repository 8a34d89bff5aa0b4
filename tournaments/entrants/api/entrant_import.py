from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import visitor_of
from clubs.api.import_answers import undo_schema, undone
from clubs.api.importing import ImportBody, ImportedBody, imported
from support.routes import Route
from tournaments.entrants.services.entrant_import import entrant_importer, entrants_target
from tournaments.events.access.tournaments import desk_tournament


class EntrantsImportBody(ImportBody):
    check_in = serializers.BooleanField(
        default=False, help_text="They still have to check in. Otherwise they count as present."
    )


class EntrantsImport(Route):
    permission_classes = [AllowAny]  # a desk's assistant has no account

    @extend_schema(request={"multipart/form-data": EntrantsImportBody}, responses=ImportedBody)
    def post(self, request: Request, tournament_id: int) -> Response:
        """All rows or none; a second import changes nothing. Known people are recognised."""
        tournament = desk_tournament(visitor_of(request), tournament_id)
        sent = EntrantsImportBody.read(request)
        return imported(entrant_importer(tournament, present=not sent["check_in"]), sent)

    @undo_schema
    def delete(self, request: Request, tournament_id: int) -> Response:
        """Undoes the latest import, unless one of its entrants has played or paid."""
        return undone(request, entrants_target(desk_tournament(visitor_of(request), tournament_id)))
