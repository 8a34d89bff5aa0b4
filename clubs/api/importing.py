from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import club_for, visitor_of
from clubs.api.import_answers import AnswersBody, QuestionBody, answers_in, undo_schema, undone
from clubs.importing.plan import STEPS_SHOWN, Action
from clubs.importing.upload import FIRST_ROW, Importer, content_of
from clubs.models import Role
from clubs.services.member_import import member_importer
from support.api import Body
from support.routes import Id, Route

LONGEST_COLUMNS = 2000


def columns_field(example: str) -> serializers.CharField:
    return serializers.CharField(
        default="",
        allow_blank=True,
        max_length=LONGEST_COLUMNS,
        help_text=f"In place of the headings, each column's meaning: `{example}`.",
    )


def keys_in(columns: str) -> list[str]:
    return [key.strip() for key in columns.split(",")] if columns else []


class ImportBody(AnswersBody):
    file = serializers.FileField(allow_empty_file=True, help_text=".xlsx, .xls, .ods or CSV.")
    preview = serializers.BooleanField(default=False, help_text="Only say what would happen.")
    sheet = serializers.CharField(default="", allow_blank=True, trim_whitespace=False)
    first_row = serializers.IntegerField(default=None, help_text="Of the names.", **FIRST_ROW)
    columns = columns_field("last_name,,first_name")
    left_out_rows = serializers.ListField(child=Id(), required=False, help_text="Not to import.")
    fingerprint = serializers.CharField(
        required=False, help_text="A preview's. The import is refused if it would now differ."
    )


class NoteBody(Body):
    row = serializers.IntegerField(allow_null=True, help_text="Null for a whole column.")
    heading = serializers.CharField()
    text = serializers.CharField(help_text="As in the cell.")
    reason = serializers.CharField()


class StepBody(Body):
    row = serializers.IntegerField()
    name = serializers.CharField()
    action = serializers.CharField(help_text=", ".join(Action.values))
    reason = serializers.CharField()
    notes = NoteBody(many=True)


class ImportedBody(Body):
    created = serializers.IntegerField()
    updated = serializers.IntegerField()
    unchanged = serializers.IntegerField()
    skipped = serializers.IntegerField()
    refused = serializers.IntegerField(help_text="In a preview. An import answers 400 instead.")
    perhaps = serializers.IntegerField(help_text="Left out until their question is answered.")
    questions = QuestionBody(many=True)
    fingerprint = serializers.CharField()
    import_id = serializers.IntegerField(allow_null=True, help_text="For undoing it.")
    sheets = serializers.ListField(child=serializers.CharField())
    sheet = serializers.CharField()
    first_row = serializers.IntegerField()
    headings = serializers.ListField(child=serializers.CharField())
    columns = serializers.ListField(child=serializers.CharField(), source="keys")
    rows = StepBody(many=True, help_text=f"Up to {STEPS_SHOWN} for each action.")


def imported(importer: Importer, sent: dict[str, Any]) -> Response:
    keys = keys_in(sent["columns"])
    table = importer.read(
        content_of(sent["file"]), sheet=sent["sheet"], keys=keys, first_row=sent["first_row"]
    )
    plan = (importer.preview if sent["preview"] else importer.carry_out)(table, answers_in(sent))
    more = {"rows": plan.worth_a_look, "fingerprint": plan.fingerprint}
    return Response(ImportedBody(vars(table) | vars(plan) | plan.counts | more).data)


class MembersImport(Route):
    @extend_schema(request={"multipart/form-data": ImportBody}, responses=ImportedBody)
    def post(self, request: Request, club_id: int) -> Response:
        """For admins. All rows or none; a second import changes nothing."""
        club = club_for(visitor_of(request), club_id, Role.ADMIN)
        return imported(member_importer(club), ImportBody.read(request))

    @undo_schema
    def delete(self, request: Request, club_id: int) -> Response:
        """Undoes the latest import, unless its new members are in use."""
        club = club_for(visitor_of(request), club_id, Role.ADMIN)
        return undone(request, member_importer(club).target)
