from typing import Any

from tournaments import hooks
from tournaments.league.selectors.line_ups import is_match, line_ups_of, planned_tables
from tournaments.league.services.match_players import substitute_enlist
from tournaments.models import Series


def _match_settings(tournament_id: int) -> dict[str, Any]:
    """Entrants bear their team's name as their club, so the desk names team-mates who meet."""
    if not is_match(tournament_id):
        return {}
    return {"seating": Series.Seating.LEAGUE, "keep_apart": ["club"]}


def _fielded(tournament_id: int) -> list[int] | None:
    line_ups = line_ups_of(tournament_id)
    return [entrant.pk for each in line_ups for entrant in each.players] if line_ups else None


hooks.SEATING_PLANS[Series.Seating.LEAGUE] = planned_tables
hooks.PRESCRIBED_SETTINGS.append(_match_settings)
hooks.ELIGIBLE_ENTRANTS.append(_fielded)
hooks.ON_SEAT_TAKEN.append(substitute_enlist)
