"""One row for each player and list, which all statistics add up."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from django.db.models import F, Q, QuerySet

from clubs.models import Club, Person
from skatcore.competition.lineup import Span, Turn, schedule
from skatcore.competition.tally import if_known
from tournaments.entrants.selectors.club_people import label_namesakes, one_record_each
from tournaments.models import Occupant, ScoreList, Series

USUAL_GAMES = 36


class Result(NamedTuple):
    person: int
    score_list: int
    tournament: int
    tournament_name: str
    date: date
    total: int  # Seeger-Fabian
    won: int
    lost: int
    unknown: int  # the flags of `Unknown`
    span: Span
    turns: tuple[Turn, ...]  # of the whole list
    games: int  # in which this player was dealt in

    @property
    def known(self) -> dict[str, int | None]:
        """None where a paper list did not say."""
        return {n: if_known(n, getattr(self, n), self.unknown) for n in ("total", "won", "lost")}


def counted_lists(club: Club, year: int | None = None) -> QuerySet[ScoreList]:
    """A tournament whose standings are hidden stays out, or these would give them away."""
    tournaments = club.tournaments.filter(game="skat", hide_standings=False)
    if year:
        tournaments = tournaments.filter(date__year=year)
    over = Q(played=F("games"), held_games=[]) | Q(table__series__state=Series.State.FINISHED)
    return ScoreList.objects.filter(over, table__series__tournament__in=tournaments, played__gt=0)


def results_on(lists: QuerySet[ScoreList]) -> list[Result]:
    """Oldest first, and without stand-ins."""
    tournament = "table__series__tournament"
    facts = lists.order_by(f"{tournament}__date", "pk").values_list(
        "pk",
        "rounds",
        "deals",
        "redeals",
        "played",
        tournament,
        f"{tournament}__name",
        f"{tournament}__date",
    )
    seated = defaultdict(list)
    columns = (
        "seat",
        "first_game",
        "last_game",
        "entrant",
        "person",
        "total",
        "won",
        "lost",
        "unknown",
    )
    occupants = Occupant.objects.filter(score_list__in=lists).order_by("seat", "first_game")
    for list_id, *row in occupants.values_list("score_list", *columns):
        seated[list_id].append((Span(*row[:3]), *row[3:]))
    results = []
    for list_id, rounds, deals, redeals, played, *event in facts:
        spans = tuple(row[0] for row in seated[list_id])
        plan = spans, rounds, deals, tuple(redeals)
        turns, games = schedule(*plan), _games_dealt(*plan, played)
        results += [
            Result._make((person, list_id, *event, *sums, span, turns, games[span]))
            for span, entrant, person, *sums in seated[list_id]
            if entrant and games[span]
        ]
    return results


def people_in(
    club: Club, lists: QuerySet[ScoreList], first: Mapping[int, int], *, also: Iterable[Person] = ()
) -> tuple[list[Result], dict[int, Person]]:
    """With one record for a guest who has several, and labels for namesakes.

    Every record's id leads to the person who stands for it.
    """
    results = results_on(lists)
    seated = Occupant.objects.filter(score_list__in=lists).exclude(entrant=None)
    people = Person.objects.filter(pk__in=seated.values("person")).in_bulk()
    people |= {person.pk: person for person in also}
    stands_for = one_record_each(first, people.values())
    people = {pk: people[chosen] for pk, chosen in stands_for.items()}
    label_namesakes(club.pk, people.values())
    results = [
        each if (pk := stands_for[each.person]) == each.person else each._replace(person=pk)
        for each in results
    ]
    return results, people


def imported_evenings(club: Club, year: int | None = None) -> int:
    """How many there are. Without games, they are in no figure."""
    evenings = club.imported_evenings.filter(season__game="skat")
    return (evenings.filter(date__year=year) if year else evenings).dates("date", "day").count()


def having(results: Iterable[Result], *figures: str) -> list[Result]:
    return [r for r in results if not r.unknown or None not in map(r.known.get, figures)]


def average(results: Iterable[Result]) -> int | None:
    """Per 36 games, so that long and short series compare."""
    totals = [(result.total, result.games) for result in having(results, "total")]
    games = sum(games for _, games in totals)
    return round(USUAL_GAMES * sum(total for total, _ in totals) / games) if games else None


@lru_cache(maxsize=256)
def _games_dealt(
    spans: tuple[Span, ...],
    rounds: int | None,
    deals: int | None,
    redeals: tuple[int, ...],
    played: int,
) -> dict[Span, int]:
    turns = schedule(spans, rounds, deals, redeals)[:played]
    return {
        span: sum(span.seat in turn.playing and span.covers(turn.number) for turn in turns)
        for span in spans
    }
