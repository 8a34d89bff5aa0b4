"""The prize-giving: which rankings are read out, in which order, and with which prizes."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from django.utils.translation import gettext as _

from skatcore.competition.ranking import PODIUM
from tournaments import hooks
from tournaments.events.selectors.desk import day_of
from tournaments.events.selectors.loose_ends import games_waiting
from tournaments.games import game_of
from tournaments.models import Tournament
from tournaments.side_rankings.selectors.side_rankings import SideRow, side_rows
from tournaments.standings.selectors.ranking import OVERALL, rankings_of
from tournaments.standings.selectors.standings import Rankings, StandingsTable


class Winner(NamedTuple):
    name: str
    detail: str  # a player's club, or a team's players
    total: int
    prize: str


class Rank(NamedTuple):
    """Those who share it are revealed together."""

    number: int
    winners: list[Winner]

    @property
    def is_honoured(self) -> bool:
        return self.number <= PODIUM or any(winner.prize for winner in self.winners)


class Honours(NamedTuple):
    key: str  # as in `hooks.PRIZES_WON`, with the id of a division after it
    title: str
    ranks: list[Rank]  # the best first


class _Entry(NamedTuple):
    rank: int
    entrant_ids: Sequence[int]
    name: str
    detail: str
    total: int


def prize_giving(tournament: Tournament) -> list[Honours]:
    """Series with prizes, then the side rankings, and last the whole field. Ranked afresh.

    Of divisions, the first comes last.
    """
    rankings = Rankings(tournament, tournament.version, rankings_of(tournament.pk))
    overall = rankings.table()
    if not overall.has_results:
        return []
    prizes = {key: won for source in hooks.PRIZES_WON for key, won in source(tournament).items()}
    honours = []
    for number in overall.series_numbers:
        won = prizes.get(str(number))
        for part in rankings.table(str(number)).parts if won else ():
            ranks = _ranks(_players(part), won or {})
            ranks = [rank for rank in ranks if any(winner.prize for winner in rank.winners)]
            title = _("Series %(number)s") % {"number": number}
            honours.append(
                _of_part(part, " · ".join(filter(None, [part.division_name, title])), ranks)
            )
    for side in tournament.side_rankings.all():
        ranks = _ranks(map(_side_entry, side_rows(side, overall)), prizes.get(side.kind, {}))
        honours.append(Honours(side.kind, str(side), [rank for rank in ranks if rank.is_honoured]))
    whole_field = str(game_of(tournament).whole_field(tournament))
    for part in reversed(overall.parts):
        everyone = _ranks(_players(part), prizes.get(OVERALL, {}))
        honours.append(_of_part(part, part.division_name or whole_field, everyone))
    return [each for each in honours if each.ranks]


def is_final(tournament: Tournament) -> bool:
    return bool(tournament.finished_at) and not games_waiting(day_of(tournament))


def _of_part(part: StandingsTable, title: str, ranks: list[Rank]) -> Honours:
    return Honours(
        f"{part.scope}-{part.division.pk}" if part.division else part.scope, title, ranks
    )


def _players(table: StandingsTable) -> Iterator[_Entry]:
    shows_clubs = table.shows_clubs
    for row in table.rows:
        club = row.entrant.club_name if shows_clubs else ""
        yield _Entry(row.place.rank, [row.entrant.pk], row.name, club, row.place.total)


def _side_entry(row: SideRow) -> _Entry:
    return _Entry(row.rank, row.entrant_ids, row.name, row.members, row.total)


def _ranks(entries: Iterator[_Entry], won: Mapping[int, str]) -> list[Rank]:
    def winner(entry: _Entry) -> Winner:
        prize = next((won[pk] for pk in entry.entrant_ids if pk in won), "")
        return Winner(entry.name, entry.detail, entry.total, prize)

    shared = groupby(entries, lambda entry: entry.rank)
    return [Rank(number, list(map(winner, equals))) for number, equals in shared]
