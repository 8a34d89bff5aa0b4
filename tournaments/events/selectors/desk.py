"""Where a tournament's day stands, and what the organizer does next."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.db.models import Count, Q

from tournaments.divisions.selectors import playing, series_to_play
from tournaments.events.selectors.overview import IRREGULAR, SeriesOverview, TableCounts
from tournaments.models import Entrant, Series, Table, Tournament
from tournaments.series.selectors.pairing import series_wanted
from tournaments.series.selectors.printouts import Outdated, outdated_prints
from tournaments.series.selectors.seating_methods import seating_method


@dataclass(frozen=True)
class Day:
    tournament: Tournament
    present: int
    expected: int  # registered, but not checked in
    series: list[SeriesOverview]
    going_on: int  # present, and neither cut nor in a division that is over

    def in_state(self, state: Series.State) -> list[SeriesOverview]:
        return [overview for overview in self.series if overview.series.state == state]

    @property
    def running(self) -> list[SeriesOverview]:
        return self.in_state(Series.State.RUNNING)

    @property
    def finished(self) -> list[SeriesOverview]:
        return self.in_state(Series.State.FINISHED)

    @property
    def drafts(self) -> list[SeriesOverview]:
        return self.in_state(Series.State.DRAFT)

    @property
    def next_up(self) -> SeriesOverview | None:
        """The draft to show in full: none while most of the hall still plays."""
        waiting = self.waiting_for
        in_play = waiting and (waiting.unlisted or len(waiting.missing) > waiting.complete_count)
        return self.drafts[0] if self.drafts and not in_play else None

    @property
    def waiting_for(self) -> SeriesOverview | None:
        return next(
            (
                overview
                for overview in reversed(self.running)
                if overview.missing or overview.unlisted
            ),
            None,
        )

    @property
    def outdated_prints(self) -> Outdated:
        return outdated_prints(self.tournament)

    @property
    def next_number(self) -> int:
        return len(self.series) + 1

    @property
    def may_draw_ahead(self) -> bool:
        return bool(self.drafts) and len(self.series) < series_to_play(self.tournament)

    @property
    def step(self) -> str:
        """What comes next, once the lists that it is `waiting_for` are in."""
        if self.tournament.finished_at:
            return "results"
        if self.drafts:
            return "start"
        if len(self.series) >= series_wanted(self.tournament):
            return "finish"
        fewest = seating_method(self.tournament).fewest(self.tournament)
        if self.present < fewest:
            return "enter"
        return "draw" if self.going_on >= fewest else "finish"


def day_of(tournament: Tournament, asked_tables: Mapping[int, int] | None = None) -> Day:
    """`asked_tables`: by the number of a series, a table that is to be shown."""
    tables = Table.objects.filter(series__tournament=tournament).values_list("series")
    rows = tables.annotate(total=Count("pk"), irregular=Count("pk", filter=IRREGULAR))
    counted = {pk: TableCounts(*counts) for pk, *counts in rows}
    overviews = [
        SeriesOverview(series, (asked_tables or {}).get(series.number), counted.get(series.pk))
        for series in tournament.series.all()
    ]
    present = Q(status=Entrant.Status.PRESENT)
    counts = tournament.entrants.aggregate(
        present=Count("pk", filter=present),
        expected=Count("pk", filter=Q(status=Entrant.Status.REGISTERED)),
        going_on=Count("pk", filter=present & playing(len(overviews) + 1)),
    )
    return Day(tournament, series=overviews, **counts)
