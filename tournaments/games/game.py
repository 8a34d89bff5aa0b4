from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from django.forms import Form
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from skatcore.competition.lineup import Span, Turn
from skatcore.competition.tally import Booking
from tournaments.games.columns import Column
from tournaments.games.place import Place
from tournaments.models import ScoreList, Series, Tournament

Data = Mapping[str, Any]
NameOfSeat = Callable[[int], str]


class Game(ABC):
    """A `hand` is whatever `read_hand` returns. All have `to_data()`, which is what is stored."""

    name: str
    feature = ""  # that a club turns on to be offered the game. Empty: every club is
    evening_name: StrOrPromise = _("Club evening")
    prize_name: StrOrPromise = _("Prize tournament")
    rules_form: type[Form] = Form  # its cleaned data are a tournament's options
    rulings: tuple[str, ...]
    usual_length: int  # of a series
    usual_series = 2
    championship_series: int | None = None  # None: the usual number
    # A hand counts differently, or not at all, after different earlier ones.
    is_cumulative = False

    # These need the core, which a game cannot import. So it names them, and the core looks them up.
    seating: str  # in SEATING_METHODS and SERIES_FORMS
    ranking: str  # in RANKINGS
    sheet: str  # in SHEET_PDFS, SHEET_REPORTS, TOTALS_PAGES and TOTALS_REQUESTS

    columns: tuple[Column, ...] = ()
    sheet_name: StrOrPromise = _("Score sheet")
    sheet_template: str
    sheet_legend: StrOrPromise = ""
    pad_template: str
    pad_values = ""  # the name of a route from which the pad loads what each hand is worth

    has_chart = False  # of a list's running totals
    has_divisions = False
    has_duplicate_series = False
    has_grid = False  # for copying a paper list game by game
    has_lost_game_fee = False  # as a custom, which a new tournament asks about
    has_nameless_lists = False
    has_partners = False  # seats 1 and 3 play against seats 2 and 4
    has_reviews = False  # of deals played online
    has_seat_changes = False  # latecomers, leavers and stand-ins have columns of their own
    has_settlement = False  # of a private list, in money
    has_standard_hands = False  # a hand has the same words on every list, and they name nobody

    @abstractmethod
    def turns(self, score_list: ScoreList, spans: tuple[Span, ...]) -> tuple[Turn, ...]:
        """As many as the list can come to."""

    @abstractmethod
    def read_hand(self, data: Data, score_list: ScoreList) -> Any: ...

    @abstractmethod
    def book(self, score_list: ScoreList, hand: Any, turn: Turn, earlier: Iterable[Any]) -> Booking:
        """`earlier` are the hands before this one."""

    @abstractmethod
    def summary(self, hand: Any, name_of: NameOfSeat) -> str: ...

    @abstractmethod
    def length(self, score_list: ScoreList, turns: int, hands: Mapping[int, Data]) -> int | None:
        """The number of the list's last hand, if that is known."""

    @abstractmethod
    def list_settings(self, series: Series, seats: int) -> dict[str, Any]:
        """The fields of a new list in this series."""

    @abstractmethod
    def length_in_words(self, series: Series) -> str: ...

    @abstractmethod
    def tie_key(self, tournament: Tournament, place: Place) -> tuple[int, ...]:
        """Equal for the places that only a lot can part."""

    def ranked_by(self, scorings: set[str]) -> str:
        """The field of the column that the total repeats, in series of these scorings, if any."""
        return ""

    def require_playable_online(self, score_list: ScoreList) -> None:
        """Refuses a list whose rules an online table does not know."""
        return

    def declarer(self, hand: Any) -> int | None:
        """The seat that plays alone."""
        return None

    def hand_words(self, score_list: ScoreList, hand: Any, name_of: NameOfSeat) -> tuple[str, str]:
        """What was played and the remarks on it, for a table of all hands."""
        return score_list.get_game_display(), self.summary(hand, name_of)

    def regroups(
        self, score_list: ScoreList, before: Mapping[float, Any], after: Mapping[float, Any]
    ) -> bool:
        """Whether hands would count towards another game. Both are by their place on the list."""
        return False

    def is_passed(self, hand: Data) -> bool:
        return False

    def tournament_options(self, data: Data) -> dict[str, Any]:
        """Checked and complete."""
        return {}

    def list_options(self, tournament: Tournament) -> dict[str, Any]:
        """The part of them that its lists are booked by."""
        return {}

    def has_pairs(self, tournament: Tournament) -> bool:
        """Whether an entrant is two people."""
        return False

    def whole_field(self, tournament: Tournament) -> StrOrPromise:
        """What the main ranking is called beside the side rankings."""
        return _("All pairs") if self.has_pairs(tournament) else _("All players")

    def knockout_size(self, tournament: Tournament) -> int:
        return 0
