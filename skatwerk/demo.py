"""An invented club and district to look around in, made through the same services as real ones."""

from datetime import timedelta
from random import Random
from typing import Any

from django.db import transaction
from django.utils import timezone

from clubs.models import Club, Salutation
from clubs.services.clubs import demo_clubs_open_to_operators
from clubs.services.members import member_create
from skatcore.competition.lineup import Turn
from skatcore.skat.hand import PASSED, read_hand
from skatwerk.demo_district import demo_district_create
from skatwerk.demo_season import demo_season_create
from tournaments.entrants.services.entrants import entrants_add
from tournaments.events.services.tournaments import tournament_create, tournament_finish
from tournaments.lists.services.author import Author
from tournaments.lists.services.booking import booked
from tournaments.lists.services.hands import hand_enter
from tournaments.lists.services.ledger import HAND, open_ledger
from tournaments.models import Entry, Series, Tournament
from tournaments.series.services.series import series_create, series_start
from tournaments.standings.selectors.ranking import overall_ranking
from tournaments.standings.services.standings import standings_refresh

AT_TABLE = Author(Entry.Source.TABLE)
CLUB_NAME = "Skatfreunde Musterhausen (erfunden)"
NAMES = {
    Salutation.MS: (
        "Anna Altenburg", "Berta Bube", "Dora Drücker", "Gisela Grand",
        "Hanna Herzblatt", "Nora Nullspiel", "Thea Trumpf",
    ),
    Salutation.MR: (
        "Emil Eichel", "Fritz Vorhand", "Jürgen Jungfrau", "Karl Kiebitz", "Lutz Lusche",
        "Max Maurer", "Otto Ouvert", "Rudi Reizer", "Sepp Schellen",
    ),
}  # fmt: skip
# Roughly how often each occurs at a club table.
GAMES = {"grand": 28, "clubs": 20, "spades": 16, "hearts": 13, "diamonds": 11, "null": 7, PASSED: 5}
MATADORS = {1: 34, 2: 20, 3: 9, 4: 3, -1: 20, -2: 11, -3: 3}


@transaction.atomic
def demo_create() -> None:
    if not Club.objects.filter(is_demo=True).exists():
        rng = Random(1813)
        club = Club.objects.create(name=CLUB_NAME, is_demo=True, features=["jass", "watten"])
        members = _members(club)
        _finished_tournament(club, rng.sample(members, 15), rng)
        _jass_tournament(club, rng.sample(members, 9), rng)
        _watten_tournament(club, rng.sample(members, 12), rng)
        _evening_in_progress(club, rng.sample(members, 11), rng)
        demo_season_create(club, rng)
        demo_district_create(rng)
    demo_clubs_open_to_operators()


def _members(club: Club) -> list[int]:
    people = sorted((name.split(), title) for title, names in NAMES.items() for name in names)
    return [
        member_create(
            club=club, first_name=first, last_name=last, salutation=title, member_number=str(number)
        ).pk
        for number, ((first, last), title) in enumerate(people, start=101)
    ]


def _finished_tournament(club: Club, members: list[int], rng: Random) -> None:
    date = timezone.localdate() - timedelta(weeks=2)
    tournament = _tournament(club, members, name="Preisskat (erfunden)", date=date)
    for _ in range(2):
        _play(_next_series(tournament, (4, 4, 4, 3), games=24), rng, complete=True)
    _finish(tournament)


def _evening_in_progress(club: Club, members: list[int], rng: Random) -> None:
    evening = _tournament(club, members, name="Spielabend (erfunden)", is_evening=True)
    _play(_next_series(evening, (4, 4, 3), games=24), rng, complete=False)
    standings_refresh(tournament_id=evening.pk)


def _jass_tournament(club: Club, members: list[int], rng: Random) -> None:
    date, options = timezone.localdate() - timedelta(weeks=5), {"drop_worst": True}
    name = "Einzelschieber (erfunden)"
    tournament = _tournament(club, members, name=name, date=date, game="jass", options=options)
    for _ in range(3):
        for table in _next_series(tournament, (4, 4), games=8).tables.all():
            for number in range(1, 9):
                deal = {"points": [rng.randint(20, 137), None]}
                hand_enter(score_list=table.score_list, number=number, data=deal, author=AT_TABLE)
    _finish(tournament)


def _watten_tournament(club: Club, members: list[int], rng: Random) -> None:
    date, name = timezone.localdate() - timedelta(weeks=4), "Preiswatten (erfunden)"
    tournament = tournament_create(club=club, name=name, date=date, game="watten", is_public=True)
    pairs = zip(members[::2], members[1::2], strict=True)
    people = [{"member": one, "partner": {"member": other}} for one, other in pairs]
    entrants_add(tournament=tournament, people=people)
    for _ in range(2):
        for table in _next_series(tournament, (2, 2, 2), games=2).tables.all():
            score_list = table.score_list
            while not score_list.is_complete:
                hand = {"team": rng.choice((1, 2)), "points": 2}
                number = score_list.played + 1
                hand_enter(score_list=score_list, number=number, data=hand, author=AT_TABLE)
                score_list.refresh_from_db()
    _finish(tournament)


def _finish(tournament: Tournament) -> None:
    tournament_finish(tournament=tournament)
    standings_refresh(tournament_id=tournament.pk)


def _tournament(club: Club, members: list[int], **settings: Any) -> Tournament:
    tournament = tournament_create(club=club, is_public=True, **settings)
    entrants_add(tournament=tournament, people=[{"member": pk} for pk in members])
    return tournament


def _next_series(tournament: Tournament, sizes: tuple[int, ...], games: int) -> Series:
    """Seated in ranking order, since a real lot would make each demo different."""
    ranked = (place.entrant for place in overall_ranking(tournament.pk))
    tables = [[next(ranked) for _ in range(size)] for size in sizes]
    series = series_create(tournament=tournament, tables=tables, games=games)
    series_start(series=series)
    return series


def _play(series: Series, rng: Random, *, complete: bool) -> None:
    for table in series.tables.all():
        with open_ledger(table.score_list, AT_TABLE) as ledger:
            for turn in ledger.turns if complete else ledger.turns[: rng.randint(11, 19)]:
                content = booked(ledger, turn.number, read_hand(_plausible_hand(turn, rng)))
                ledger.revise(HAND, turn.number, Entry.Change.ENTERED, **content)


def _plausible_hand(turn: Turn, rng: Random) -> dict[str, Any]:
    (game,) = rng.choices(list(GAMES), list(GAMES.values()))
    if game == PASSED:
        return {"game": game}
    won = rng.random() < 0.82
    hand = {"game": game, "declarer": rng.choice(turn.playing), "won": won}
    if game == "null":
        return hand | {"ouvert": rng.random() < 0.4}
    (matadors,) = rng.choices(list(MATADORS), list(MATADORS.values()))
    schneider = won and rng.random() < 0.2
    return hand | {"matadors": matadors, "hand": rng.random() < 0.1, "schneider": schneider}
