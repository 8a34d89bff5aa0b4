"""An invented game: two against two play for ten tricks a deal, and each trick is a point."""

from dataclasses import dataclass

from skatcore import partners
from skatcore.competition.tally import Booking, Tally
from tournaments.games.columns import Column
from tournaments.games.partners import PartnerGame, PartnerResult

TRICKS = 10


@dataclass(frozen=True)
class Hand:
    points: list

    def to_data(self):
        return {"points": self.points}


class Tricks(PartnerGame):
    name = "tricks"
    rulings = ()
    usual_length = 4
    series_lengths = (4, 8)
    columns = (
        Column("plain", "Tricks taken", on_page="Taken : given", against="conceded"),
        Column("conceded", "Tricks given"),
    )
    pad_template = "tricks_pad.html"

    def turns(self, score_list, spans):
        return partners.schedule(score_list.games, score_list.first_dealer)

    def length(self, score_list, turns, hands):
        return turns

    def list_settings(self, series, seats):
        return {"rounds": series.games // 4, "games": series.games}

    def length_in_words(self, series):
        return f"{series.games} deals of Tricks"

    def read_hand(self, data, score_list):
        return Hand(list(data["points"]))

    def book(self, score_list, hand, turn, earlier):
        return _booking(hand.points)

    def summary(self, hand, name_of):
        return self.totals_summary(hand.to_data())

    def totals_rows(self, score_list, stored):
        yield "Tricks taken", stored["points"] if stored else (None, None)

    def totals_data(self, rows, comebacks):
        return {"points": rows[0]}

    def book_totals(self, score_list, data):
        return data, _booking(data["points"])

    def totals_summary(self, data):
        return "{} to {} tricks".format(*data["points"])

    def bye(self, series):
        half = series.games * TRICKS // 2
        return PartnerResult(Tally(points=half, total=half), conceded=half)

    def ranking_key(self, tournament, results):
        return (sum(result.tally.total for result in results),)

    def tie_key(self, tournament, place):
        return (place.total,)


def _booking(points):
    sides = (Tally(points=each, total=each) for each in points)
    return Booking(max(points), partners.by_seat(*sides))
