"""What the games of two against two have in common."""

from abc import abstractmethod
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext, gettext_lazy
from django_stubs_ext import StrOrPromise

from skatcore.competition.tally import Booking, Tally
from tournaments.games.game import Data, Game, NameOfSeat
from tournaments.models import ScoreList, Series, Tournament

Figures = Sequence[int | None]  # one for each side


class PartnerResult(NamedTuple):
    """An entrant's series."""

    tally: Tally = Tally()
    conceded: int = 0


class PartnerGame(Game):
    """Two against two at tables of four: seats 1 and 3 against seats 2 and 4."""

    is_cumulative = has_partners = True
    seating = ranking = sheet = "partners"
    sheet_template = "lists/partner_table.html"

    series_lengths: Sequence[int]
    line_heading: StrOrPromise = gettext_lazy("Deal no.")
    has_legs = False  # a list is several games, each of which starts from nothing

    @abstractmethod
    def totals_rows(self, score_list: ScoreList, stored: Any) -> Iterator[tuple[str, Figures]]:
        """What the desk copies from a paper sheet: each row's label, and what is `stored` of it."""

    @abstractmethod
    def totals_data(self, rows: Sequence[Figures], comebacks: Collection[int]) -> Data:
        """Those rows as `book_totals` takes them. `comebacks` are the indexes of ticked legs."""

    @abstractmethod
    def book_totals(self, score_list: ScoreList, data: Data) -> tuple[Data, Booking]:
        """A sheet from paper: as it is stored, and what it adds."""

    @abstractmethod
    def totals_summary(self, data: Data) -> str: ...

    @abstractmethod
    def bye(self, series: Series) -> PartnerResult: ...

    @abstractmethod
    def ranking_key(
        self, tournament: Tournament, results: Sequence[PartnerResult]
    ) -> tuple[int, ...]:
        """From one result for each series. It begins with the total."""

    def dropped(self, tournament: Tournament, results: Sequence[PartnerResult]) -> int | None:
        """The index of the result that does not count."""
        return None

    def sheet_lines(self, score_list: ScoreList) -> int:
        """How many a blank sheet has."""
        return score_list.games or 12

    def sheet_totals(self, score_list: ScoreList) -> dict[str, str]:
        """The rows at the foot of a sheet without legs: by label, the field of a `Tally`."""
        return {gettext("Total"): "total"}

    def becomes_tight(self, score_list: ScoreList, before: int, after: int) -> bool:
        """Whether the sheet marks this step of a side's score."""
        return False


def partner_names(team: int, name_of: NameOfSeat) -> str:
    return f"{name_of(team)} / {name_of(team + 2)}"
