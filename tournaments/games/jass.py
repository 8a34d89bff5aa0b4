from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from skatcore import partners
from skatcore.competition.lineup import MOST_GAMES_ON_A_LIST, Span, Turn
from skatcore.competition.tally import Booking, Tally
from skatcore.errors import IllegalError
from skatcore.jass import listing
from skatcore.jass.hand import Hand, read_hand
from skatcore.jass.options import Options, read_options
from skatcore.jass.tournament import (
    DEFAULT_PASSEN,
    PASSE_LENGTHS,
    Rules,
    bye_score,
    dropped_index,
    ranking_key,
)
from skatcore.skat.rulings import PENALTY, ZERO
from tournaments.games.columns import Column
from tournaments.games.game import Data, NameOfSeat
from tournaments.games.partners import Figures, PartnerGame, PartnerResult
from tournaments.games.place import Place
from tournaments.games.rules_forms import JassRulesForm
from tournaments.models import ScoreList, Series, Tournament


class Jass(PartnerGame):
    """A list with `rounds` is a Passe. One without is played to a target."""

    name = feature = "jass"
    prize_name = gettext_lazy("Jass for prizes")
    evening_name = gettext_lazy("Jass evening")
    rules_form = JassRulesForm
    rulings = (PENALTY, ZERO)
    usual_length = PASSE_LENGTHS[0]
    usual_series = DEFAULT_PASSEN
    series_lengths = PASSE_LENGTHS

    columns = (Column("dropped", gettext_lazy("Dropped series"), if_any=True),)
    pad_template = "lists/jass/pad.html"

    def turns(self, score_list: ScoreList, spans: tuple[Span, ...]) -> tuple[Turn, ...]:
        deals = 4 * score_list.rounds if score_list.rounds else MOST_GAMES_ON_A_LIST
        return partners.schedule(deals, score_list.first_dealer)

    def read_hand(self, data: Data, score_list: ScoreList) -> Hand:
        return read_hand(data)

    def book(self, score_list: ScoreList, hand: Any, turn: Turn, earlier: Iterable[Any]) -> Booking:
        options = read_options(score_list.options)
        return listing.book_hand(hand, options, _scores(earlier, options))

    def summary(self, hand: Hand, name_of: NameOfSeat) -> str:
        points = " : ".join(map(str, hand.points))
        return _("%(points)s, Match") % {"points": points} if hand.match else points

    def length(self, score_list: ScoreList, turns: int, hands: Mapping[int, Data]) -> int | None:
        if score_list.rounds:
            return turns
        options = read_options(score_list.options)
        scores = _scores((read_hand(hands[number]) for number in sorted(hands)), options)
        return max(hands) if listing.winner(scores, options) else None

    def list_settings(self, series: Series, seats: int) -> dict[str, Any]:
        if series.games not in PASSE_LENGTHS:
            raise IllegalError("A Passe has 8 or 12 deals.", field="games")
        options = self.list_options(series.tournament)
        return {"rounds": series.games // 4, "games": series.games, "options": options}

    def list_options(self, tournament: Tournament) -> dict[str, Any]:
        return _rules(tournament).list_options

    def length_in_words(self, series: Series) -> str:
        return _("%(deals)s deals") % {"deals": series.games}

    def tournament_options(self, data: Data) -> dict[str, Any]:
        return Rules.from_data(data).to_data()

    def has_pairs(self, tournament: Tournament) -> bool:
        return _rules(tournament).fixed_partners

    def sheet_totals(self, score_list: ScoreList) -> dict[str, str]:
        total = super().sheet_totals(score_list)
        if score_list.options.get("match_bonus") and score_list.rounds:
            return {_("Card points"): "points", _("Match bonus"): "bonus", **total}
        return total

    def totals_rows(self, score_list: ScoreList, stored: Any) -> Iterator[tuple[str, Figures]]:
        yield _("Card points"), stored["points"] if stored else (None, None)
        if score_list.options["match_bonus"]:
            yield _("Matches"), stored["matches"] if stored else (None, None)

    def totals_data(self, rows: Sequence[Figures], comebacks: Collection[int]) -> Data:
        return dict(zip(("points", "matches"), rows, strict=False))

    def book_totals(self, score_list: ScoreList, data: Data) -> tuple[Data, Booking]:
        totals = listing.read_totals(data, score_list.closed_after or 4 * (score_list.rounds or 0))
        return totals.to_data(), listing.book_totals(totals, read_options(score_list.options))

    def totals_summary(self, data: Data) -> str:
        return " : ".join(map(str, data["points"]))

    def bye(self, series: Series) -> PartnerResult:
        score = _rules(series.tournament).bye_score
        score = bye_score(series.games) if score is None else score
        return PartnerResult(Tally(points=score, total=score))

    def ranking_key(
        self, tournament: Tournament, results: Sequence[PartnerResult]
    ) -> tuple[int, ...]:
        totals = [result.tally.total for result in results]
        return ranking_key(totals, drop_worst=tournament.options["drop_worst"])

    def tie_key(self, tournament: Tournament, place: Place) -> tuple[int, ...]:
        """Jass draws no lot: a shared rank stays."""
        return (place.entrant,)

    def dropped(self, tournament: Tournament, results: Sequence[PartnerResult]) -> int | None:
        totals = [result.tally.total for result in results]
        return dropped_index(totals) if tournament.options["drop_worst"] else None


def _rules(tournament: Tournament) -> Rules:
    return Rules.from_data(tournament.options)


def _scores(hands: Iterable[Hand], options: Options) -> list[int]:
    """Only a target makes them matter."""
    scores = [0, 0]
    for hand in hands if options.target else ():
        effects = listing.book_hand(hand, options, scores).effects
        scores = [scores[team] + effects[team + 1].total for team in partners.TEAMS]
    return scores
