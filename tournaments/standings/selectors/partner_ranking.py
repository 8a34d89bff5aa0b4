"""Ranking in the games of two against two, with their byes and a knock-out."""

from collections import defaultdict
from itertools import chain, zip_longest
from typing import cast

from skatcore.competition import knockout
from skatcore.competition.cut import survival
from skatcore.competition.ranking import rank
from skatcore.competition.tally import Tally, add_up
from skatcore.partners import list_team
from tournaments.games import game_of
from tournaments.games.partners import PartnerGame, PartnerResult
from tournaments.games.place import Place
from tournaments.models import Bye, Entrant, Occupant, Series, Table, Tournament
from tournaments.models.tournament import MOST_SERIES


class PartnerRanking:
    def __init__(self, tournament: Tournament, through: int = MOST_SERIES + 1) -> None:
        self._tournament, self._game = tournament, cast(PartnerGame, game_of(tournament))
        entrants = list(tournament.entrants.values_list("pk", "status", "lot", "cut_after"))
        self._entrants = [(pk, status, lot) for pk, status, lot, _after in entrants]
        self._cuts = {
            pk: after for pk, _status, _lot, after in entrants if after and after < through
        }
        started = tournament.series.started()
        self.started = list(started.filter(number__lte=through))
        self._tables: defaultdict[int, defaultdict[int, list[int]]]
        self._tables = defaultdict(lambda: defaultdict(list))
        self._byes: set[tuple[int, int]] = set()  # series and entrant
        self._results = self._read_results()

    def of_series(self, series: Series) -> list[Place]:
        return self._places([series], list(self._results[series.pk]), {})

    def before_the_knockout(self) -> list[Place]:
        rounds = [series for series in self.started if not series.seeds]
        entrants = [
            pk
            for pk, status, _lot in self._entrants
            if status == Entrant.Status.PRESENT or any(pk in self._results[s.pk] for s in rounds)
        ]
        return self._places(rounds, entrants, self._cuts)

    def overall(self) -> list[Place]:
        """A knock-out reorders those who entered it, once it is over."""
        places = self.before_the_knockout()
        seeds, winners = self.started[-1].seeds if self.started else [], self.knockout_winners()
        if not seeds or knockout.next_round(seeds, winners):
            return places
        by_entrant = {place.entrant: place for place in places}
        top = [by_entrant.pop(pk) for pk in knockout.placings(seeds, winners)]
        rest = rank(by_entrant.values(), lambda place: (-place.rank,))
        ranked = [*enumerate(top, start=1), *((len(top) + at, place) for at, place in rest)]
        return [place._replace(rank=at) for at, place in ranked]

    def knockout_winners(self) -> list[list[int]]:
        """Of the rounds that are over. Where the list is level, the better seed goes through.

        A correction does not undo a later round that has started.
        """
        rounds, winners = [each for each in self.started if each.seeds], []
        for series, following in zip_longest(rounds, rounds[1:]):
            lists = Table.objects.filter(series=series).select_related("score_list")
            is_complete = all(table.score_list.is_complete for table in lists)
            if not (is_complete or series.state == Series.State.FINISHED):
                break
            won = [self._winner(series, tie) for tie in self._ties(series)]
            winners.append(_went_on(won, self._ties(following)) if following else won)
        return winners

    def _ties(self, series: Series) -> list[list[int]]:
        """In the order of their tables."""
        return [tie for _list_id, tie in sorted(self._tables[series.pk].items())]

    def _winner(self, series: Series, tie: list[int]) -> int:
        def strength(pk: int) -> tuple[int, ...]:
            result = self._results[series.pk][pk]
            key = self._game.ranking_key(self._tournament, [result])
            return result.tally.won, *key, -series.seeds.index(pk)

        return max(tie, key=strength)

    def _places(
        self, counted: list[Series], entrants: list[int], cuts: dict[int, int]
    ) -> list[Place]:
        game, lots = self._game, {pk: lot for pk, _status, lot in self._entrants}
        results = {
            pk: [self._results[series.pk].get(pk, PartnerResult()) for series in counted]
            for pk in entrants
        }
        keys = {pk: game.ranking_key(self._tournament, own) for pk, own in results.items()}
        places = []
        for place, pk in rank(entrants, lambda pk: (*survival(cuts.get(pk)), *keys[pk]), lots.get):
            points, won, lost, *_ = add_up(result.tally for result in results[pk])
            conceded = sum(result.conceded for result in results[pk])
            index = game.dropped(self._tournament, results[pk])
            dropped = 0 if index is None else counted[index].number
            figures = keys[pk][0], won, lost, points, 0, conceded, dropped
            byes = sum(1 << each.number for each in counted if (each.pk, pk) in self._byes)
            places.append(Place(place, pk, *figures, cut_after=cuts.get(pk, 0), bye_bits=byes))
        return places

    def _read_results(self) -> dict[int, dict[int, PartnerResult]]:
        """By series and entrant."""
        results: dict[int, dict[int, PartnerResult]] = {series.pk: {} for series in self.started}
        seated = Occupant.objects.filter(series__in=results)
        rows = list(seated.values_list("series", "entrant", "score_list", "seat", *Tally._fields))
        scored: defaultdict[tuple[int, int], int] = defaultdict(int)
        for _series, _entrant, list_id, seat, points, *_rest in rows:
            scored[list_id, seat] += points
        for series_id, entrant, list_id, seat, *tally in rows:
            if entrant:
                conceded = scored[list_id, list_team(seat + 1)]
                results[series_id][entrant] = PartnerResult(Tally(*tally), conceded)
                self._tables[series_id][list_id].append(entrant)
        byes = {series.pk: self._game.bye(series) for series in self.started}
        for series_id, entrant in Bye.objects.filter(series__in=results).values_list(
            "series", "entrant"
        ):
            results[series_id][entrant] = byes[series_id]
            self._byes.add((series_id, entrant))
        return results


def _went_on(won: list[int], following: list[list[int]]) -> list[int]:
    """After the semi-finals all four play on, and a draw puts the final at the first table."""
    if sorted(won) in map(sorted, following):
        return won
    return list(chain(*following))[: len(won)]
