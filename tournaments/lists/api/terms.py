from typing import Any

from rest_framework import serializers

from skatcore.skat.terms import read_terms


class TermsField(serializers.DictField):
    """Only `skatcore` checks them."""

    def __init__(self) -> None:
        super().__init__(
            required=False,
            help_text="Skat: the `limit` of a Bierlachs, a `ramsch_cap`, and `own_games`, "
            "which gives each name its value.",
        )

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        return read_terms(super().to_internal_value(data)).to_data()
