from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from skatcore import partners
from skatcore.competition.lineup import Span, Turn
from skatcore.competition.tally import Booking, Tally, add_up
from skatcore.errors import IllegalError, RuleError
from skatcore.skat.rulings import ZERO
from skatcore.watten import listing
from skatcore.watten.hand import Game, Hand, read_game, read_hand
from skatcore.watten.options import is_tight
from skatcore.watten.raising import PLAIN_VALUE
from skatcore.watten.tournament import (
    DEFAULT_GAMES_IN_A_ROUND,
    DEFAULT_ROUNDS,
    MOST_GAMES_IN_A_ROUND,
    Rules,
    Scoring,
    ranking_key,
)
from support.refusals import message_of
from tournaments.games.columns import Column
from tournaments.games.game import Data, NameOfSeat
from tournaments.games.partners import Figures, PartnerGame, PartnerResult, partner_names
from tournaments.games.place import Place
from tournaments.games.rules_forms import WattenRulesForm
from tournaments.models import ScoreList, Series, Tournament


class Watten(PartnerGame):
    """A list has `rounds` games. A line is one hand, or a whole game's final score."""

    name = feature = "watten"
    prize_name = gettext_lazy("Watten for prizes")
    evening_name = gettext_lazy("Watten evening")
    rules_form = WattenRulesForm
    rulings = (ZERO,)
    usual_length = DEFAULT_GAMES_IN_A_ROUND
    usual_series = DEFAULT_ROUNDS
    series_lengths = range(1, MOST_GAMES_IN_A_ROUND + 1)

    columns = (
        Column("won", gettext_lazy("won"), on_page=gettext_lazy("Games won"), is_wide=True),
        Column("lost", gettext_lazy("lost")),
        Column("plain", gettext_lazy("Points"), on_page=gettext_lazy("Points"), against="conceded"),
        Column("conceded", gettext_lazy("Conceded")),
    )
    pad_template = "lists/watten/pad.html"
    line_heading = gettext_lazy("Hand no.")
    has_legs = True

    def turns(self, score_list: ScoreList, spans: tuple[Span, ...]) -> tuple[Turn, ...]:
        longest_game = 2 * _scoring(score_list).target // PLAIN_VALUE
        return partners.schedule(_games(score_list) * longest_game, score_list.first_dealer)

    def read_hand(self, data: Data, score_list: ScoreList) -> Hand | Game:
        read = read_game if "scores" in data else read_hand
        return read(data, _scoring(score_list).target)

    def book(self, score_list: ScoreList, hand: Any, turn: Turn, earlier: Iterable[Any]) -> Booking:
        before = self.progress(score_list, earlier)
        return listing.book_line(hand, before, _scoring(score_list), _games(score_list))

    def progress(self, score_list: ScoreList, hands: Iterable[Hand | Game]) -> listing.Progress:
        return listing.progress(hands, _scoring(score_list).target)

    def regroups(
        self, score_list: ScoreList, before: Mapping[float, Any], after: Mapping[float, Any]
    ) -> bool:
        return listing.regroups(before, after, _scoring(score_list).target)

    def summary(self, hand: Hand | Game, name_of: NameOfSeat) -> str:
        if isinstance(hand, Game):
            return " : ".join(map(str, hand.scores))
        said = {"points": hand.points, "team": partner_names(hand.team, name_of)}
        return _("%(points)s for %(team)s") % said

    def length(self, score_list: ScoreList, turns: int, hands: Mapping[int, Data]) -> int | None:
        lines = (self.read_hand(hands[number], score_list) for number in sorted(hands))
        played = len(self.progress(score_list, lines).games)
        return max(hands) if played >= _games(score_list) else None

    def list_settings(self, series: Series, seats: int) -> dict[str, Any]:
        if not 1 <= series.games <= MOST_GAMES_IN_A_ROUND:
            raise IllegalError("A round of Watten has one to five games.", field="games")
        options = self.list_options(series.tournament)
        return {"rounds": series.games, "games": None, "options": options}

    def list_options(self, tournament: Tournament) -> dict[str, Any]:
        return Rules.from_data(tournament.options).list_options

    def length_in_words(self, series: Series) -> str:
        words = ngettext("%(count)s game of Watten", "%(count)s games of Watten", series.games)
        return words % {"count": series.games}

    def tournament_options(self, data: Data) -> dict[str, Any]:
        return Rules.from_data(data).to_data()

    def has_pairs(self, tournament: Tournament) -> bool:
        return True

    def knockout_size(self, tournament: Tournament) -> int:
        return Rules.from_data(tournament.options).knockout

    def sheet_lines(self, score_list: ScoreList) -> int:
        return _scoring(score_list).target

    def becomes_tight(self, score_list: ScoreList, before: int, after: int) -> bool:
        target = score_list.options["target"]
        return after < target and is_tight(after, target) and not is_tight(before, target)

    def totals_rows(self, score_list: ScoreList, stored: Any) -> Iterator[tuple[str, Figures]]:
        games = stored["games"] if stored else []
        for index in range(_games(score_list)):
            label = _("Game %(number)s of the round") % {"number": index + 1}
            yield label, games[index]["scores"] if index < len(games) else (None, None)

    def totals_data(self, rows: Sequence[Figures], comebacks: Collection[int]) -> Data:
        games = [
            {"scores": scores, "comeback": index in comebacks}
            for index, scores in enumerate(rows)
            if any(score is not None for score in scores)
        ]
        return {"games": games}

    def book_totals(self, score_list: ScoreList, data: Data) -> tuple[Data, Booking]:
        sent, count, scoring = data.get("games"), _games(score_list), _scoring(score_list)
        counts = [count] if score_list.closed_after is None else range(1, count + 1)  # ended early
        if not isinstance(sent, list) or len(sent) not in counts:
            raise IllegalError("Enter the scores of %(count)s games.", field="games", count=count)
        games = [_read_game(number, each, scoring) for number, each in enumerate(sent, start=1)]
        bookings = [listing.book_game(game, scoring).effects for game in games]
        effects = {seat: add_up(each[seat] for each in bookings) for seat in bookings[0]}
        return {"games": [game.to_data() for game in games]}, Booking(0, effects)

    def totals_summary(self, data: Data) -> str:
        return ", ".join(" : ".join(map(str, game["scores"])) for game in data["games"])

    def tie_key(self, tournament: Tournament, place: Place) -> tuple[int, ...]:
        if place.rank <= self.knockout_size(tournament) and tournament.series.exclude(seeds=[]):
            return (place.entrant,)
        result = PartnerResult(Tally(points=place.plain, total=place.total), place.conceded)
        return self.ranking_key(tournament, [result])

    def bye(self, series: Series) -> PartnerResult:
        rules = Rules.from_data(series.tournament.options)
        return PartnerResult(*listing.book_bye(rules.bye_games(series.games), rules))

    def ranking_key(
        self, tournament: Tournament, results: Sequence[PartnerResult]
    ) -> tuple[int, ...]:
        scored = add_up(result.tally for result in results)
        conceded = sum(result.conceded for result in results)
        return ranking_key(scored, conceded, Rules.from_data(tournament.options))


def _scoring(score_list: ScoreList) -> Scoring:
    return Scoring.from_data(score_list.options)


def _games(score_list: ScoreList) -> int:
    return score_list.rounds or 1


def _read_game(number: int, data: Any, scoring: Scoring) -> Game:
    try:
        return read_game(data if isinstance(data, dict) else {"scores": data}, scoring.target)
    except RuleError as error:
        name, cause = _("Game %(number)s of the round") % {"number": number}, message_of(error)
        raise IllegalError("%(name)s: %(cause)s", field="games", name=name, cause=cause) from None
