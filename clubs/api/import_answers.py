"""The questions, the answers and the undoing that all imports share."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.importing.questions import NEW, SAME, SKIP, Answers
from clubs.services.import_undo import Target, import_undo
from support.api import Body
from support.routes import Id


class AnswersBody(Body):
    answers = serializers.JSONField(
        required=False,
        help_text='By the `key` of a question: the id of the person, "new" or "skip".',
    )
    for_all = serializers.ChoiceField(
        [SAME, NEW], required=False, help_text="For the questions that `answers` leaves open."
    )
    person_rows = serializers.ListField(
        child=Id(), required=False, help_text="Skipped rows that are people after all."
    )

    def validate_answers(self, answers: object) -> object:
        return {
            key: said if said in (NEW, SKIP) else Id().run_validation(said)
            for key, said in serializers.DictField().run_validation(answers).items()
        }


class CandidateBody(Body):
    person = serializers.IntegerField()
    label = serializers.CharField()  # type: ignore[assignment]


class QuestionBody(Body):
    key = serializers.CharField()
    name = serializers.CharField(source="row.name")
    reason = serializers.CharField(help_text="Such as `similar_name` or `repeated`.")
    candidates = CandidateBody(many=True)
    answer = serializers.JSONField(allow_null=True, help_text="Null while it is open.")


class UndoQuery(Body):
    import_id = Id(help_text="From the answer to the import. Only the latest can be undone.")


undo_schema = extend_schema(parameters=[UndoQuery], request=None, responses={204: None})


def answers_in(sent: dict[str, Any]) -> Answers:
    return Answers(
        sent.get("answers", {}),
        sent.get("for_all", ""),
        people=set(sent.get("person_rows", ())),
        left_out=set(sent.get("left_out_rows", ())),
        fingerprint=sent.get("fingerprint", ""),
        repeats_are_new=True,
    )


def undone(request: Request, target: Target) -> Response:
    query = UndoQuery(data=request.query_params)
    query.is_valid(raise_exception=True)
    import_undo(target=target, import_id=query.validated_data["import_id"])
    return Response(status=204)
