"""A season as it is asked for, and as it is shown."""

from typing import Any

from rest_framework import serializers

from skatcore.competition.seasons import PRESETS, Scoring, SeasonRules, Unit
from support.api import Body
from support.bounds import bounds_of
from support.routes import Line
from tournaments.models import CardGame, Season, SeasonPlace, Series
from tournaments.models.tournament import MOST_SERIES
from tournaments.seasons.selectors.seasons import Row
from tournaments.seasons.services.seasons import DROPS, RESULT_COUNT
from tournaments.seasons.wording import rules_in_words


def _count(**options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(**RESULT_COUNT, **options)


class SeasonRulesBody(Body):
    """Every count is in `unit`s."""

    unit = serializers.ChoiceField([unit.value for unit in Unit], required=False)
    scoring = serializers.ChoiceField([scoring.value for scoring in Scoring], required=False)
    best = _count(required=False, allow_null=True)
    drops_at = serializers.ListField(child=_count(), required=False, **DROPS)
    minimum = _count(required=False)
    pad_with_zeros = serializers.BooleanField(required=False)
    absences_allowed = _count(required=False, allow_null=True)
    missed_at_average = _count(required=False, help_text="So many get the average of their day.")


class SeasonPresetBody(Body):
    preset = serializers.CharField()
    name = serializers.CharField()
    summary = serializers.CharField()
    rules = SeasonRulesBody()


class SeasonBody(Body):
    id = serializers.IntegerField(read_only=True)
    club = serializers.IntegerField(source="club_id", read_only=True)
    name = Line(**bounds_of(Season, "name"))
    game = serializers.ChoiceField(CardGame.choices, required=False)
    starts_on = serializers.DateField()
    ends_on = serializers.DateField()
    preset = serializers.ChoiceField(list(PRESETS), required=False, write_only=True)
    rules = SeasonRulesBody(
        required=False, help_text="Changes the preset, or without one the season's present rules."
    )
    summary = serializers.SerializerMethodField()
    counts_evenings = serializers.BooleanField(required=False)
    counts_tournaments = serializers.BooleanField(required=False)
    is_ranking_list = serializers.BooleanField(required=False, help_text="Over several clubs.")
    is_public = serializers.BooleanField(required=False)
    closed_at = serializers.DateTimeField(read_only=True, allow_null=True)

    def get_summary(self, season: Season) -> str:
        return rules_in_words(season.season_rules)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "preset" in attrs or "rules" in attrs:
            present = self.context.get("rules", {})
            base = PRESETS[attrs.pop("preset")].to_data() if "preset" in attrs else present
            attrs["rules"] = SeasonRules.from_data(base | attrs.get("rules", {}))
        return attrs


class SeasonUnitBody(Body):
    date = serializers.DateField()
    name = serializers.CharField()
    series_number = serializers.IntegerField(allow_null=True)


class SeasonResultBody(Body):
    points = serializers.IntegerField()
    counted = serializers.BooleanField()
    is_average = serializers.BooleanField(help_text="Missed, and given the day's average.")


class SeasonRowBody(Body):
    part = serializers.ChoiceField(SeasonPlace.Part.values, source="place.part")
    rank = serializers.IntegerField(source="place.rank")
    name = serializers.SerializerMethodField()
    club_name = serializers.CharField(source="place.club_name", help_text="In a ranking list.")
    division = serializers.CharField(source="place.division")
    division_rank = serializers.IntegerField(allow_null=True)
    score = serializers.FloatField()
    counted_points = serializers.IntegerField(source="place.counted_points")
    zeros = serializers.IntegerField(source="place.zeros")
    missed = serializers.IntegerField(source="place.missed")
    deduction = serializers.IntegerField(source="place.deduction")
    results = serializers.ListField(
        child=SeasonResultBody(allow_null=True),
        source="cells",
        help_text="In the order of `units`; null where the player was absent.",
    )

    def get_name(self, row: Row) -> str:
        return row.name(public=self.context["public"])


class SeasonTableBody(Body):
    current = serializers.BooleanField(source="is_current", help_text="False while a run is due.")
    summary = serializers.CharField()
    units = SeasonUnitBody(many=True)
    rows = SeasonRowBody(many=True)


class SeasonChoiceBody(Body):
    series = serializers.ListField(
        child=serializers.IntegerField(**bounds_of(Series, "number")),
        max_length=MOST_SERIES,
        allow_null=True,
        source="numbers",
        help_text="The numbers of the series that count. Null: all of them.",
    )


class SeasonEventBody(SeasonChoiceBody):
    tournament = serializers.IntegerField(source="tournament.pk")
    name = serializers.CharField(source="tournament.name")
    date = serializers.DateField(source="tournament.date")


class ImportedEveningBody(Body):
    id = serializers.IntegerField()
    date = serializers.DateField()
    name = serializers.CharField()
    series_count = serializers.IntegerField()
    player_count = serializers.IntegerField()


class SeasonEveningsBody(Body):
    tournaments = SeasonEventBody(many=True)
    imported = ImportedEveningBody(many=True)
