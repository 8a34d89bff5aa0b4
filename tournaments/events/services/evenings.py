"""The weekly evening in one step."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.db import transaction

from clubs.inquiry import Inquiry
from clubs.models import Club
from tournaments import hooks
from tournaments.entrants.services.entrants import entrants_add
from tournaments.entrants.services.naming import entrants_identified
from tournaments.events.selectors.tournaments import last_evening, usual_keeping
from tournaments.events.services.tournaments import tournament_create
from tournaments.games import GAMES
from tournaments.models import CardGame, Tournament
from tournaments.series.selectors.series import next_series_settings
from tournaments.series.services.series import series_create

KEPT_FROM_LAST_WEEK = ("planned_series", "is_public", "hide_standings", "game", "options", "venue")


def evening_defaults(club: Club, game: str | None = None) -> dict[str, Any]:
    last = last_evening(club, game)
    kept = {name: getattr(last, name) for name in KEPT_FROM_LAST_WEEK} if last else {}
    played = GAMES[kept.get("game", game) or CardGame.SKAT]
    return {"name": str(played.evening_name), "keeping": usual_keeping(club), **kept}


@transaction.atomic
def evening_create(
    *,
    club: Club,
    people: Sequence[Mapping[str, Any]],
    series_settings: Mapping[str, Any] | None = None,
    inquiry: Inquiry | None = None,
    **settings: Any,
) -> Tournament:
    """Enter those who came and draw the first series. Settings not given are last week's.

    With an `inquiry`, the names among `people` are yet to be matched.
    """
    last = last_evening(club, settings.get("game"))
    settings = {**evening_defaults(club, settings.get("game")), **settings}
    evening = tournament_create(club=club, kind=Tournament.Kind.EVENING, based_on=last, **settings)
    for take_over in hooks.ON_NEW_EVENING:
        take_over(evening)
    if inquiry:
        people = entrants_identified(tournament=evening, people=people, inquiry=inquiry)
    entrants_add(tournament=evening, people=people)
    series_create(
        tournament=evening, **{**next_series_settings(evening), **(series_settings or {})}
    )
    return evening
