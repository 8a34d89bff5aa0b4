"""What a cut would do, and whether one that was made still fits the results."""

from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Max, QuerySet

from skatcore.competition.cut import Prospect, part, wrongly_cut
from skatcore.errors import IllegalError
from support.bulk_rows import stamp_of
from tournaments.models import Cut, Division, Entrant, Tournament
from tournaments.series.selectors.own_lots import unlisted_entrants
from tournaments.series.selectors.seating_methods import seating_method
from tournaments.series.selectors.series import incomplete_tables
from tournaments.standings.selectors.ranking import OVERALL, ranking_after
from tournaments.standings.selectors.standings import Rankings, Row, fresh_standings

FULL_TABLE = 4


@dataclass(frozen=True)
class Field:
    """Those who are ranked together: a division, or everyone who is in none."""

    tournament: Tournament
    division: Division | None

    @property
    def key(self) -> int:
        return self.division.pk if self.division else 0

    @property
    def entrants(self) -> QuerySet[Entrant]:
        return self.tournament.entrants.filter(division=self.division)

    @property
    def cuts(self) -> QuerySet[Cut]:
        return self.tournament.cuts.filter(division=self.division)

    @property
    def last_series(self) -> int:
        """Of those that have started and that it plays. 0 before play."""
        started = self.tournament.series.started()
        last = started.aggregate(last=Max("number"))["last"] or 0
        return min(last, (self.division and self.division.planned_series) or last)

    def rows_after(self, number: int) -> list[Row]:
        """Those who were still in at the end of that series, ranked as they stood then."""
        places = {OVERALL: ranking_after(self.tournament.pk, number)}
        rows = Rankings(self.tournament, self.tournament.version, places).table().rows
        return [row for row in rows if row.division == self.division and not row.place.cut_after]

    def open_lists(self, through: int) -> list[str]:
        """Such as "Series 2: 3, 5", by the numbers of the tables. "?" is a list still to come."""
        found = []
        started = self.tournament.series.started()
        for series in started.filter(number__lte=through):
            tables = incomplete_tables().filter(series=series, score_list__closed_after=None)
            own = tables.filter(score_list__occupants__entrant__in=self.entrants).distinct()
            numbers = [str(table.number) for table in own]
            if any(each.division == self.division for each in unlisted_entrants(series)):
                numbers.append("?")
            if numbers:
                found.append(f"{series}: {', '.join(numbers)}")
        return found


class Preview(NamedTuple):
    after: int
    keep: int
    staying: list[Row]
    tied: list[Row]
    going: list[Row]
    absent: list[Row]  # they have left, and so take no place
    open_lists: list[str]

    @property
    def stamp(self) -> str:
        parts = (self.staying, self.tied, self.going)
        ids = [sorted(row.entrant.pk for row in rows) for rows in parts]
        return stamp_of(self.after, ids, bool(self.open_lists))


class LeftOver(NamedTuple):
    staying: int
    table_size: int
    next_full: int
    is_too_few: bool  # even for one table


class Review(NamedTuple):
    cut: Cut
    open_lists: list[str]
    wronged: list[Entrant]  # cut, though the results now say otherwise
    may_take_back: bool


def fields_of(tournament: Tournament) -> list[Field]:
    divisions: list[Division | None] = [*tournament.divisions.all()]
    if not divisions or tournament.entrants.filter(division=None).exists():
        divisions.append(None)
    return [Field(tournament, division) for division in divisions]


def cut_preview(field: Field, keep: int) -> Preview:
    if not (after := field.last_series):
        raise IllegalError("A cut needs a series that has been played.")
    if field.cuts.filter(after=after).exists():
        raise IllegalError("There is a cut after series %(number)s already.", number=after)
    rows = {row.entrant.pk: row for row in field.rows_after(after)}
    ranks = _ranks_of_those_present(list(rows.values()))
    staying, tied, going = ([rows[pk] for pk in ids] for ids in part(ranks, keep))
    if not tied and not going:
        raise IllegalError(
            "Only %(count)s are still playing, so nobody would be cut.",
            field="keep",
            count=len(ranks),
        )
    absent = [row for pk, row in rows.items() if pk not in ranks]
    return Preview(after, keep, staying, tied, going, absent, field.open_lists(after))


def seats_left_over(field: Field, preview: Preview) -> LeftOver | None:
    """None if those who stay fill whole tables, or share theirs with another division."""
    method, count = seating_method(field.tournament), len(preview.staying) + len(preview.tied)
    fewest = method.fewest(field.tournament)
    size = fewest if method.has_byes else FULL_TABLE
    if not count % size or (field.division and field.division.shares_tables):
        return None
    full = count + -count % size
    if full > size and full >= count + len(preview.going):  # that would be no cut
        full -= size
    return LeftOver(count, size, full, is_too_few=count < fewest)


def cut_review(cut: Cut) -> Review:
    field = Field(cut.tournament, cut.division)
    rows = field.rows_after(cut.after)
    missed = {row.entrant.pk: row.entrant for row in rows if row.entrant.cut_after == cut.after}
    # Who stayed keeps their place even if they have left since; who was cut may have gone home.
    absent = set(cut.absent)
    ranks = {row.entrant.pk: row.place.rank for row in rows if row.entrant.pk not in absent}
    wronged = [missed[pk] for pk in wrongly_cut(ranks, cut.keep, list(missed))]
    return Review(cut, field.open_lists(cut.after), wronged, field.last_series <= cut.after)


def cuts_in_question(tournament: Tournament) -> list[Review]:
    reviews = map(cut_review, tournament.cuts.select_related("division"))
    return [review for review in reviews if review.open_lists or review.wronged]


def rows_with(tournament: Tournament, prospect: Prospect) -> list[Row]:
    """Refuses while a tie leaves open who belongs to them."""
    rows = fresh_standings(tournament).rows
    undecided = {Prospect.TIED_TO_QUALIFY}
    if prospect is Prospect.STANDS_BY:
        undecided.add(Prospect.TIED_TO_STAND_BY)
    require_no_tie([row for row in rows if row.place.prospect in undecided])
    return [row for row in rows if row.place.prospect == prospect]


def require_no_tie(on_the_line: list[Row]) -> None:
    if on_the_line:
        raise IllegalError(
            "These share a rank on the line: %(names)s. Draw the lot, or change the places.",
            names=", ".join(row.name for row in on_the_line[:20]),
        )


def _ranks_of_those_present(rows: list[Row]) -> dict[int, int]:
    present = (row for row in rows if row.entrant.status == Entrant.Status.PRESENT)
    return {row.entrant.pk: row.place.rank for row in present}
