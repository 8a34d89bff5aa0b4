"""A series keeps the time that it has been played when the computer's clock is set back."""

from datetime import datetime, timedelta
from time import monotonic

from django.db import transaction
from django.utils import timezone

from support.clock import SLACK, pull_back
from tournaments.models import Series
from tournaments.standings.services.standings import tournament_changed


class SeriesClocks:
    """Compares the clock with one that cannot be set, from one sweep to the next."""

    def __init__(self) -> None:
        self._origin: datetime | None = None
        self._starts: list[tuple[int, int, datetime | None]] = []

    def sweep(self) -> None:
        origin = timezone.now() - timedelta(seconds=monotonic())
        if self._origin and (step := self._origin - origin) > SLACK:
            self._move_starts(step)
        self._origin = origin
        running = Series.objects.filter(state=Series.State.RUNNING)
        pull_back(running, "started_at")  # it was set back while Skatwerk was not running
        self._starts = list(running.values_list("pk", "tournament", "started_at"))

    @transaction.atomic
    def _move_starts(self, step: timedelta) -> None:
        for series_id, tournament_id, start in self._starts:
            # Unless another process has moved it already, or the desk has restarted it.
            unmoved = Series.objects.filter(pk=series_id, started_at=start)
            if start and unmoved.update(started_at=start - step):
                tournament_changed(tournament_id=tournament_id)


series_clocks_sweep = SeriesClocks().sweep
