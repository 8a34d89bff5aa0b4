"""The desk's changes to one tournament happen one after another."""

from tournaments.models import Series, Tournament
from tournaments.series import states


def lock_tournament(tournament_id: int) -> Tournament:
    return Tournament.objects.select_for_update(no_key=True).get(pk=tournament_id)


def lock_series(series: Series, action: states.Action) -> None:
    """Bring `series` up to date under the lock, and refuse an action that its state forbids."""
    lock_tournament(series.tournament_id)
    series.refresh_from_db(fields=["state"])
    states.require(series, action)
