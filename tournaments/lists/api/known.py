from typing import Any

from rest_framework import serializers


class KnownField(serializers.IntegerField):
    """A figure in an answer. It is null where a list from paper has left it out."""

    def __init__(self, **options: Any) -> None:
        super().__init__(allow_null=True, **options)
