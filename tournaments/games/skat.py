from collections.abc import Iterable, Mapping
from typing import Any

from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from skatcore.competition.lineup import PER_TABLE, Span, Turn, rounds_for, schedule
from skatcore.competition.ranking import official_order
from skatcore.competition.tally import Booking
from skatcore.errors import IllegalError
from skatcore.skat.hand import Hand, read_hand
from skatcore.skat.listing import book_hand
from skatcore.skat.rulings import RULINGS
from tournaments.games.columns import Column
from tournaments.games.game import Data, Game, NameOfSeat
from tournaments.games.place import Place
from tournaments.games.skat_wording import game_name, hand_details, hand_summary, length_in_words
from tournaments.models import ScoreList, Scoring, Series, Tournament


def _count(field: str, word: Any, short: Any) -> Column:
    return Column(field, word, on_page=capfirst(word), is_wide=True, on_phone=short)


class Skat(Game):
    name = "skat"
    rulings = RULINGS
    prize_name = _("Preisskat")
    usual_length = 36
    championship_series = 6
    seating = ranking = sheet = "skat"

    columns = (
        _count("won", _("won"), pgettext_lazy("short", "won")),
        _count("lost", _("lost"), pgettext_lazy("short", "lost")),
        Column("plain", Scoring.PLAIN.label, on_page=_("List")),
        Column("seeger_fabian", Scoring.SEEGER_FABIAN.label, on_page=_("Seeger-Fabian")),
    )
    sheet_name = _("Skat list")
    sheet_template = "lists/skat/table.html"
    sheet_legend = _("Bold: the running list. Grey: the running Seeger-Fabian total.")
    pad_template = "lists/skat/pad.html"
    pad_values = "skat-values"

    has_chart = True
    has_divisions = True
    has_duplicate_series = True
    has_grid = True
    has_lost_game_fee = True
    has_nameless_lists = True
    has_reviews = True
    has_seat_changes = True
    has_settlement = True
    has_standard_hands = True

    def turns(self, score_list: ScoreList, spans: tuple[Span, ...]) -> tuple[Turn, ...]:
        return schedule(spans, score_list.rounds, score_list.deals, tuple(score_list.redeals))

    def read_hand(self, data: Data, score_list: ScoreList) -> Hand:
        return read_hand(data)

    def book(self, score_list: ScoreList, hand: Any, turn: Turn, earlier: Iterable[Any]) -> Booking:
        return book_hand(
            hand,
            turn,
            seats=score_list.seats,
            house_rules=score_list.house_rules,
            terms=score_list.terms,
            bierlachs=score_list.is_bierlachs,
        )

    def summary(self, hand: Hand, name_of: NameOfSeat) -> str:
        return hand_summary(hand, name_of(hand.declarer))

    def length(self, score_list: ScoreList, turns: int, hands: Mapping[int, Data]) -> int | None:
        return None if score_list.rounds is None else turns

    def list_settings(self, series: Series, seats: int) -> dict[str, Any]:
        rounds = rounds_for(series.games, series.count, seats)
        rules = {"scoring": series.scoring, "house_rules": series.house_rules}
        rules["options"] = series.options
        deals = series.games if series.count == PER_TABLE else None
        return {"rounds": rounds, "deals": deals, "games": rounds * seats, **rules}

    def length_in_words(self, series: Series) -> str:
        return length_in_words(series.games, series.count)

    def tie_key(self, tournament: Tournament, place: Place) -> tuple[int, ...]:
        return official_order(place.total, place.won, place.lost)

    def ranked_by(self, scorings: set[str]) -> str:
        """Each scoring has the name of its column. Where they mix, the total is neither."""
        scorings = {Scoring.PLAIN.value if s == Scoring.BIERLACHS else s for s in scorings}
        return "" if len(scorings) > 1 else next(iter(scorings), Scoring.SEEGER_FABIAN.value)

    def require_playable_online(self, score_list: ScoreList) -> None:
        terms, table = score_list.terms, score_list.series_table
        if terms.own_games:
            raise IllegalError("An online table cannot play a group’s own games.", field="options")
        # Its end would give away results that are held back.
        if score_list.is_bierlachs and terms.limit and table and table.series.duplicate:
            raise IllegalError(
                "A duplicate series cannot play a Bierlachs to a limit.", field="options"
            )

    def declarer(self, hand: Hand) -> int | None:
        return hand.declarer

    def hand_words(self, score_list: ScoreList, hand: Any, name_of: NameOfSeat) -> tuple[str, str]:
        return game_name(hand), hand_details(hand)

    def is_passed(self, hand: Data) -> bool:
        """A Ramsch too."""
        return "declarer" not in hand
