from collections.abc import Iterable, Mapping
from typing import Any

from skatcore.competition.lineup import Span, Turn, rounds_for, schedule
from skatcore.competition.ranking import official_order
from skatcore.competition.tally import Booking
from skatcore.skat.hand import Hand, read_hand
from skatcore.skat.listing import book_hand
from skatcore.skat.rulings import RULINGS
from tournaments.games.game import Data, Game, NameOfSeat
from tournaments.games.place import Place
from tournaments.games.skat_wording import hand_summary, length_in_words
from tournaments.models import ScoreList, Series, Tournament


class Skat(Game):
    name = "skat"
    rulings = RULINGS
    usual_length = 36

    def turns(self, score_list: ScoreList, spans: tuple[Span, ...]) -> tuple[Turn, ...]:
        return schedule(spans, score_list.rounds)

    def read_hand(self, data: Data, score_list: ScoreList) -> Hand:
        return read_hand(data)

    def book(self, score_list: ScoreList, hand: Any, turn: Turn, earlier: Iterable[Any]) -> Booking:
        return book_hand(hand, turn, seats=score_list.seats, house_rules=score_list.house_rules)

    def summary(self, hand: Hand, name_of: NameOfSeat) -> str:
        return hand_summary(hand, name_of(hand.declarer))

    def length(self, score_list: ScoreList, turns: int, hands: Mapping[int, Data]) -> int | None:
        return None if score_list.rounds is None else turns

    def list_settings(self, series: Series, seats: int) -> dict[str, Any]:
        rounds = rounds_for(series.games, series.count, seats)
        rules = {"scoring": series.scoring, "house_rules": series.house_rules}
        return {"rounds": rounds, "games": rounds * seats, **rules}

    def length_in_words(self, series: Series) -> str:
        return length_in_words(series.games, series.count)

    def tie_key(self, tournament: Tournament, place: Place) -> tuple[int, ...]:
        return official_order(place.total, place.won, place.lost)

    def is_passed(self, hand: Data) -> bool:
        """A Ramsch too."""
        return "declarer" not in hand
