"""A series as it is asked for, and as it is shown."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from skatcore.competition.seating.wishes import KEEP_APART
from skatcore.skat.listing import HOUSE_RULES
from support.api import Body
from support.bounds import A_FEW, bounds_of
from support.routes import Id, Some
from tournaments.lists.api.terms import TermsField
from tournaments.models import Scoring, Series, Table
from tournaments.models.tournament import MOST_ENTRANTS
from tournaments.series.selectors.knockout import due_ties
from tournaments.series.selectors.series import tables_of

DRAWS = [draw for draw in Series.Seating.values if draw != Series.Seating.HAND]
_IDS = {"type": "array", "items": {"type": "integer"}}


@extend_schema_field(
    {"oneOf": [{"type": "string", "enum": DRAWS}, {"type": "array", "items": _IDS}]}
)
class Seating(serializers.Field[Any, Any, Any, Any]):
    """The name of a draw, or entrant ids by table and seat."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, str):
            return serializers.ChoiceField(DRAWS).run_validation(data)
        table = serializers.ListField(child=Id(), **A_FEW)
        return serializers.ListField(child=table, max_length=MOST_ENTRANTS).run_validation(data)


class SeriesSettingsBody(Body):
    games = serializers.IntegerField(**bounds_of(Series, "games"))
    count = serializers.ChoiceField(Series.Count.choices, required=False)
    scoring = serializers.ChoiceField(Scoring.choices, required=False)
    house_rules = Some(HOUSE_RULES, required=False)
    options = TermsField()
    keep_apart = Some(KEEP_APART, required=False)
    prefer_three = serializers.BooleanField(required=False)
    duplicate = serializers.BooleanField(required=False, help_text="The same deals at all tables.")
    minutes = serializers.IntegerField(
        required=False, allow_null=True, **bounds_of(Series, "minutes")
    )


class DrawBody(SeriesSettingsBody):
    """What is left out stays as it is."""

    games = serializers.IntegerField(required=False, **bounds_of(Series, "games"))
    seating = Seating(required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if isinstance(attrs.get("seating"), list):
            attrs["tables"] = attrs.pop("seating")
        return attrs


class NewSeriesBody(DrawBody):
    """By default counted per player, seated by lot and ranked by Seeger-Fabian."""

    games = serializers.IntegerField(**bounds_of(Series, "games"))
    number = serializers.IntegerField(
        required=False,
        help_text="The number that you expect. If that series is drawn already, the answer is 409.",
        **bounds_of(Series, "number"),
    )


class TableBody(Body):
    id = serializers.IntegerField()
    number = serializers.IntegerField()
    games = serializers.IntegerField(source="score_list.games", allow_null=True)
    played = serializers.IntegerField(source="score_list.played")
    seats = serializers.SerializerMethodField(help_text="Entrant ids; null for a pair's partner.")

    def get_seats(self, table: Table) -> list[int | None]:
        return [occupant.entrant_id for occupant in table.score_list.occupants.all()]


class SeriesBody(SeriesSettingsBody):
    id = serializers.IntegerField()
    tournament = serializers.IntegerField(source="tournament_id")
    number = serializers.IntegerField()
    state = serializers.ChoiceField(Series.State.choices)
    seating = serializers.ChoiceField(Series.Seating.choices)
    started_at = serializers.DateTimeField(allow_null=True)


class SeatedSeriesBody(SeriesBody):
    tables = serializers.SerializerMethodField()
    byes = serializers.SerializerMethodField(help_text="Entrant ids.")
    due_seating = serializers.SerializerMethodField(
        help_text="Who should meet in a knock-out round that no longer fits the results."
    )

    def get_due_seating(self, series: Series) -> list[list[int]] | None:
        ties = due_ties(series)
        return [list(tie) for tie in ties] if ties else None

    def get_byes(self, series: Series) -> list[int]:
        return [bye.entrant_id for bye in series.byes.all()]

    @extend_schema_field(TableBody(many=True))
    def get_tables(self, series: Series) -> Any:
        return TableBody(tables_of(series), many=True).data
