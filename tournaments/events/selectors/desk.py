"""Where a tournament's day stands, and what the organizer does next."""

from collections import Counter
from dataclasses import dataclass
from statistics import median

from django.utils.functional import cached_property

from tournaments.games import game_of
from tournaments.models import Entrant, Occupant, Series, Table, Tournament
from tournaments.series.selectors.latecomers import Latecomer, latecomers_at
from tournaments.series.selectors.own_lots import unlisted_entrants
from tournaments.series.selectors.pairing import series_wanted
from tournaments.series.selectors.printouts import Outdated, outdated_prints
from tournaments.series.selectors.refitting import is_refittable
from tournaments.series.selectors.seating import Unmet, unseated_entrants
from tournaments.series.selectors.seating_methods import seating_method
from tournaments.series.selectors.series import tables_of

# A table is slow when it is this share of the series behind the median table.
SLOW_BY = 0.15


@dataclass(frozen=True)
class SeriesOverview:
    series: Series

    @cached_property
    def tables(self) -> list[Table]:
        return list(tables_of(self.series))

    @property
    def missing(self) -> list[Table]:
        return [table for table in self.tables if not table.score_list.is_complete]

    @property
    def unsigned(self) -> list[Table]:
        return [table for table in self.tables if table.score_list.awaits_signature]

    @property
    def in_conflict(self) -> list[Table]:
        return [table for table in self.tables if table.score_list.in_conflict]

    @property
    def disputed(self) -> list[Table]:
        """Their totals from paper contradict their games."""
        return [table for table in self.tables if table.score_list.is_disputed]

    @property
    def calling(self) -> list[Table]:
        """For the referee, the longest wait first."""
        called = {table: at for table in self.tables if (at := table.referee_called_at)}
        return sorted(called, key=called.__getitem__)

    @cached_property
    def slow(self) -> list[Table]:
        """Only a table that enters its games can be seen to fall behind."""
        lists = {table: table.score_list for table in self.tables}
        progress = {
            table: each.played / each.games
            for table, each in lists.items()
            if each.games and each.played and not each.is_paper
        }
        usual = median(progress.values()) if progress else 0
        return [table for table, share in progress.items() if share < usual - SLOW_BY]

    @cached_property
    def unseated(self) -> list[Entrant]:
        return unseated_entrants(self.series)

    @cached_property
    def unlisted(self) -> list[Entrant]:
        """Where the club draws its own lots: those whose list has not come in."""
        return unlisted_entrants(self.series)

    @property
    def comes_on_paper(self) -> bool:
        on_paper = self.series.tournament.is_on_paper and not self.series.duplicate
        return on_paper or self.series.is_seated_by_lists

    @cached_property
    def absent(self) -> list[Occupant]:
        """Those who have a seat, but have gone or never came. A complete list needs nobody."""
        seated = [who for table in self.missing for who in table.score_list.occupants.all()]
        return [
            who
            for who in seated
            if who.entrant
            and who.last_game is None
            and who.entrant.status != Entrant.Status.PRESENT
        ]

    @property
    def latecomers(self) -> list[Latecomer]:
        return latecomers_at(self.series, self.unseated, self.with_room) if self.unseated else []

    @cached_property
    def has_seat_changes(self) -> bool:
        return game_of(self.series.tournament).has_seat_changes

    @property
    def is_refittable(self) -> bool:
        return is_refittable(self.series)

    @property
    def must_go_online(self) -> bool:
        return self.series.duplicate and not all(t.score_list.is_online for t in self.tables)

    @property
    def with_room(self) -> list[Table]:
        """The tables of three that a latecomer can still join."""
        return [
            table
            for table in self.missing
            if sum(who.last_game is None for who in table.score_list.occupants.all()) < 4
        ]

    @property
    def complete_count(self) -> int:
        return len(self.tables) - len(self.missing)

    @property
    def is_uneven(self) -> bool:
        """With the same number of deals, a table of three plays more games a head."""
        sizes = {table.score_list.seats for table in self.tables}
        return self.series.count == Series.Count.PER_TABLE and len(sizes) > 1

    @cached_property
    def unmet(self) -> list[Unmet]:
        return seating_method(self.series.tournament).unmet(self.series)

    @cached_property
    def byes(self) -> list[Entrant]:
        entrants = Entrant.objects.filter(byes__series=self.series)
        return list(entrants.select_related("person", "partner"))


@dataclass(frozen=True)
class Day:
    tournament: Tournament
    present: int
    expected: int  # registered, but not checked in
    series: list[SeriesOverview]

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
        return bool(self.drafts) and len(self.series) < self.tournament.planned_series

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
        return "draw" if self.present >= fewest else "enter"


def day_of(tournament: Tournament) -> Day:
    count = Counter(tournament.entrants.values_list("status", flat=True))
    overviews = [SeriesOverview(series) for series in tournament.series.all()]
    present, expected = count[Entrant.Status.PRESENT], count[Entrant.Status.REGISTERED]
    return Day(tournament, present, expected, overviews)
