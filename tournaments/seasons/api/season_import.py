"""Importing earlier evenings into a season."""

from django.http import Http404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import visitor_of
from clubs.api.import_answers import AnswersBody, QuestionBody, answers_in, undo_schema, undone
from clubs.api.importing import NoteBody, columns_field, keys_in
from clubs.importing.plan import STEPS_SHOWN
from clubs.importing.upload import content_of
from clubs.models import Role
from support.api import Body
from support.routes import Id, Route
from tournaments.seasons.access import season_for
from tournaments.seasons.importing.plan import ZERO_MEANINGS, import_plan
from tournaments.seasons.importing.sheet import find_totals
from tournaments.seasons.importing.totals import read_totals
from tournaments.seasons.services.season_import import (
    imported_evenings_remove,
    season_import,
    season_target,
)


class SeasonImportBody(AnswersBody):
    file = serializers.FileField(allow_empty_file=True, help_text=".xlsx, .xls, .ods or CSV.")
    preview = serializers.BooleanField(default=False, help_text="Only say what would happen.")
    sheet = serializers.CharField(default="", allow_blank=True, trim_whitespace=False)
    columns = columns_field(",name,points,points")
    date = serializers.DateField(default=None, help_text="For a sheet that names no date.")
    zero = serializers.ChoiceField(
        ZERO_MEANINGS, required=False, help_text="What a 0 means. Needed if the sheet has one."
    )
    members = serializers.JSONField(
        required=False,
        help_text="By a name as in the sheet, the id of the member meant, or null for a guest.",
    )

    def validate_members(self, members: object) -> object:
        return serializers.DictField(child=Id(allow_null=True)).run_validation(members)


class PlannedEveningBody(Body):
    date = serializers.DateField()
    action = serializers.CharField(help_text="`created`, `updated`, `unchanged` or `skipped`.")
    series_count = serializers.IntegerField()
    player_count = serializers.IntegerField()


class SeasonImportedBody(Body):
    evenings = PlannedEveningBody(many=True, source="plan.evenings")
    guests = serializers.ListField(child=serializers.CharField(), source="plan.guests")
    unread_columns = serializers.ListField(
        child=serializers.CharField(), source="sheet.unread_columns"
    )
    skipped_rows = serializers.ListField(
        child=serializers.IntegerField(), source="sheet.skipped_rows"
    )
    notes = NoteBody(many=True, source="sheet.first_notes", help_text=f"Up to {STEPS_SHOWN}.")
    columns = serializers.ListField(child=serializers.CharField(), source="sheet.keys")
    questions = QuestionBody(
        many=True, source="plan.questions", help_text="Without an answer, the name is a new guest."
    )
    import_id = serializers.IntegerField(source="plan.import_id", allow_null=True)


class SeasonImport(Route):
    @extend_schema(request={"multipart/form-data": SeasonImportBody}, responses=SeasonImportedBody)
    def post(self, request: Request, season_id: int) -> Response:
        """All or nothing. A date imported before is replaced; one played here is skipped."""
        season = season_for(visitor_of(request), season_id, Role.ORGANIZER)
        said = SeasonImportBody.read(request)
        data, keys = content_of(said["file"]), keys_in(said["columns"])
        sheet = find_totals(data, season, sheet=said["sheet"], keys=keys)
        answers = answers_in(said)
        totals = read_totals(sheet, season, day=said["date"], people=answers.people)
        decisions = {name: said[name] for name in ("zero", "members") if name in said}
        if said["preview"]:
            plan = import_plan(season, totals, answers=answers, **decisions)
            plan.require_decisions()
        else:
            plan = season_import(
                season=season, totals=totals, answers=answers, name=sheet.title, **decisions
            )
        return Response(SeasonImportedBody({"plan": plan, "sheet": sheet}).data)

    @undo_schema
    def delete(self, request: Request, season_id: int) -> Response:
        """Undoes the latest import. What it replaced returns."""
        season = season_for(visitor_of(request), season_id, Role.ORGANIZER)
        return undone(request, season_target(season))


class OneImportedEvening(Route):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, season_id: int, evening_id: int) -> Response:
        season = season_for(visitor_of(request), season_id, Role.ORGANIZER)
        if not (evenings := season.imported_evenings.filter(pk=evening_id)):
            raise Http404
        imported_evenings_remove(season=season, evenings=evenings)
        return Response(status=204)
