"""The league's part of a person's data."""

from typing import Any

from django.db.models import F

from clubs import registry
from clubs.models import Person
from tournaments.models import MatchPlayer


def _line_ups(person: Person) -> dict[str, Any]:
    named = MatchPlayer.objects.filter(entrant__person=person).order_by("pk")
    rows = named.values(
        "place",
        league=F("side__match__league__name"),
        match_day=F("side__match__day"),
        team=F("side__team__name"),
    )
    return {"league_line_ups": list(rows)}


registry.DOWNLOAD_SOURCES.append(_line_ups)
