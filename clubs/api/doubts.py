"""How an answer names the doubts that nobody could be asked about."""

from collections.abc import Mapping, Sequence
from typing import Any

from rest_framework import serializers

from clubs.inquiry import Question
from support.api import Body


class KnownPersonBody(Body):
    person = serializers.IntegerField()
    name = serializers.CharField()
    details = serializers.CharField()


class DoubtBody(Body):
    """A name that was taken for someone new, and may be one of the `candidates`."""

    name = serializers.CharField()
    reason = serializers.CharField(help_text="Such as `similar_name`, `several` or `repeated`.")
    candidates = KnownPersonBody(many=True)


class WithDoubts(Body):
    perhaps = DoubtBody(many=True, required=False, help_text="Only where there is a doubt.")


def with_doubts(answer: Mapping[str, Any], questions: Sequence[Question]) -> dict[str, Any]:
    return {**answer, **({"perhaps": DoubtBody(questions, many=True).data} if questions else {})}
