"""A match, player by player."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from itertools import chain

from clubs.models import Person
from skatcore.competition.league import LeagueRow
from tournaments.league.selectors.results import MatchResult, results_of
from tournaments.league.selectors.sheets import counting_lines
from tournaments.models import Entrant, LeagueTeam, Match, MatchPlayer, Occupant, Series


@dataclass(frozen=True)
class PlayerLine:
    person: Person
    entrant: Entrant | None  # None in a match elsewhere
    totals: list[int | None]  # by series; None: did not play
    won: int | None  # None: a paper list did not say
    lost: int | None

    @property
    def shown_name(self) -> str:
        return self.entrant.shown_name if self.entrant else self.person.name

    @property
    def total(self) -> int:
        return sum(filter(None, self.totals))


@dataclass(frozen=True)
class TeamBlock:
    team: LeagueTeam
    place: LeagueRow
    players: list[PlayerLine]
    totals: list[int | None]  # by series; None: absent
    match_points: list[Decimal | None]  # by series; None: not decided yet

    @property
    def total(self) -> int:
        """With a series that is still in play, unlike the `place`."""
        return sum(filter(None, self.totals))


@dataclass(frozen=True)
class MatchReport:
    result: MatchResult
    blocks: list[TeamBlock]
    stand_ins: list[Person]  # outside the ranking, so their points go to no team

    @property
    def match(self) -> Match:
        return self.result.match

    @property
    def has_players(self) -> bool:
        return bool(self.match.tournament_id) or any(block.players for block in self.blocks)


def report_of(match: Match) -> MatchReport:
    [result] = results_of([match])
    seated = Occupant.objects.filter(series__tournament__match=match)
    started = seated.exclude(series__state=Series.State.DRAFT)
    occupants = list(started.select_related("score_list", "series", "person"))
    lines = _player_lines(result, occupants) if match.tournament_id else _reported_lines(result)
    blocks = [
        TeamBlock(
            team,
            place,
            lines[team.pk],
            [series.totals[team.pk] for series in result.series],
            [series.match_points.get(team.pk) for series in result.series],
        )
        for team, place in result.places
    ]
    stand_ins = [who.person for who in occupants if not who.entrant_id]
    for person in [*stand_ins, *(line.person for line in chain(*lines.values()))]:
        person.in_public = match.tournament.in_public if match.tournament else match.in_public
    return MatchReport(result, blocks, stand_ins)


def _player_lines(result: MatchResult, occupants: list[Occupant]) -> dict[int, list[PlayerLine]]:
    """By team: whoever has played, and whoever is about to."""
    seats: defaultdict[int | None, dict[int, Occupant]] = defaultdict(dict)
    for who in occupants:
        if who.series:
            seats[who.entrant_id][who.series.number] = who
    lines = defaultdict(list)
    named = MatchPlayer.objects.filter(side__match=result.match)
    for player in named.select_related("side", "entrant__person"):
        own = seats[player.entrant_id]
        if own or (player.place and player.entrant.status == Entrant.Status.PRESENT):
            by_series = (own.get(series.number) for series in result.series)
            totals = [seat.ranked_total if seat else None for seat in by_series]
            won, lost = _sum_of("won", own.values()), _sum_of("lost", own.values())
            lines[player.side.team_id].append(
                PlayerLine(player.entrant.person, player.entrant, totals, won, lost)
            )
    return lines


def _reported_lines(result: MatchResult) -> dict[int, list[PlayerLine]]:
    lines = defaultdict(list)
    for each in counting_lines().filter(side__match=result.match).select_related("side", "person"):
        known = dict(enumerate(each.totals, start=1))
        totals = [known.get(series.number) for series in result.series]
        lines[each.side.team_id].append(PlayerLine(each.person, None, totals, each.won, each.lost))
    return lines


def _sum_of(figure: str, seats: Iterable[Occupant]) -> int | None:
    values = [seat.known[figure] for seat in seats]
    return None if None in values else sum(filter(None, values))
