"""Sets the scene and times the ranking. It runs in the installation's own shell."""

import json
from random import Random
from time import perf_counter
from typing import Any

from django.db import connection, transaction

from benchmarks.championship.hands import GAMES, hand_of
from clubs.models import User
from clubs.services.clubs import club_create
from skatcore.competition.lineup import Span, schedule
from skatcore.competition.tally import add_up
from skatcore.skat.hand import read_hand
from skatcore.skat.listing import book_hand
from skatwerk.runtime import tune_interpreter
from tournaments.entrants.services.entrants import entrants_add
from tournaments.events.services.tournaments import tournament_create
from tournaments.lists.services.ledger import effect_rows
from tournaments.models import Entry, Occupant, ScoreList, Series, Tournament
from tournaments.series.services.series import series_create, series_start
from tournaments.standings.selectors.ranking import rankings_of
from tournaments.standings.services.standings import standings_refresh

TURNS = schedule(tuple(map(Span, (1, 2, 3, 4))), GAMES // 4)


@transaction.atomic
def championship(players: int, played: int, *, with_hands: bool = True) -> Tournament:
    """That many series are stored, and the next one has started."""
    club = club_create(name="Federation", founder=User.objects.earliest("pk"))
    tournament = tournament_create(club=club, name="Championship", is_public=True)
    people = [{"name": f"Player {n}", "club_name": f"Club {n % 64}"} for n in range(players)]
    ids = [entrant.pk for entrant in entrants_add(tournament=tournament, people=people)]
    rng = Random(1813)
    for number in range(played + 1):
        rng.shuffle(ids)
        tables = [ids[start : start + 4] for start in range(0, players, 4)]
        series = series_create(tournament=tournament, tables=tables, games=36)
        series_start(series=series)
        if number < played:
            _store(series, with_hands)
    standings_refresh(tournament_id=tournament.pk)
    return tournament


def print_scene(players: int, played: int) -> None:
    tournament = championship(players, played)
    _settle()
    lists = ScoreList.objects.filter(table__series=tournament.series.last())
    tables = list(lists.values_list("table", "token"))
    print(json.dumps({"tournament": tournament.pk, "tables": tables}))


def print_ranking_seconds(*sizes: int) -> None:
    """The best of nine runs, each of all eight series and the overall ranking, from nothing.

    The sizes take turns, so that all meet the same moods of the machine.
    """
    seconds: dict[int, list[float]] = {}
    for players in sizes:
        tournament = championship(players, 8, with_hands=False)
        tournament.series.filter(number=9).update(state=Series.State.DRAFT)
        seconds[tournament.pk] = []
    _settle()
    tune_interpreter()  # as in `serve` and `worker`
    for tournament_id in [*seconds] * 9:
        start = perf_counter()
        rankings_of(tournament_id)
        seconds[tournament_id].append(perf_counter() - start)
    print(*map(min, seconds.values()))


def _settle() -> None:
    """Seven real series take a day, in which PostgreSQL has long done this by itself."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")


def _store(series: Series, with_hands: bool) -> None:
    """As the ledger would, but in bulk."""
    entries, seated = [], list(series.occupants.order_by("score_list", "seat"))
    for start in range(0, len(seated), 4):
        list_id = seated[start].score_list_id
        lines = _lines(list_id)
        for who in seated[start : start + 4]:
            rows = (row[2:] for line in lines for row in line["effects"] if row[0] == who.seat)
            who.points, who.won, who.lost, who.bonus, who.total = add_up(rows)
        entries += [Entry(score_list_id=list_id, **line) for line in lines if with_hands]
    Entry.objects.bulk_create(entries)
    series.occupants.all().delete()
    Occupant.objects.bulk_create(seated)
    ScoreList.objects.filter(table__series=series).update(played=GAMES)


_known_lines: dict[int, list[dict[str, Any]]] = {}


def _lines(list_id: int) -> list[dict[str, Any]]:
    """Lists repeat after a few hundred, which saves valuing a hundred thousand hands."""
    seed = list_id % 331
    if seed not in _known_lines:
        _known_lines[seed] = lines = []
        for turn in TURNS:
            hand = read_hand(hand_of(seed, turn.number))
            booking = book_hand(hand, turn, seats=4, house_rules=())
            said = {"data": hand.to_data(), "dealer": turn.dealer, "value": booking.value}
            stored = {"number": turn.number, "revision": 1, "change": "entered", "source": "table"}
            lines.append({**said, **stored, "effects": effect_rows(booking, turn.number)})
    return _known_lines[seed]
