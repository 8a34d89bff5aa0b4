"""The demo's invented district: its championship, its league and its ranking list."""

from datetime import time, timedelta
from itertools import count, cycle
from random import Random
from typing import NamedTuple

from django.utils import timezone

from clubs.models import Club, Feature
from skatcore.competition.match_sheet import PlayerResult
from skatcore.competition.seasons import SeasonRules
from skatcore.competition.teams import TeamKind
from tournaments.club_entries.selectors import bills_of
from tournaments.club_entries.services.desk import club_pay, clubs_invite
from tournaments.club_entries.services.reporting import player_report, team_report
from tournaments.cut.selectors import Field
from tournaments.cut.services import cut_make, qualification_set
from tournaments.divisions.services import division_create
from tournaments.entrants.services.entrants import entrant_update, entrants_add
from tournaments.events.services.tournaments import tournament_create
from tournaments.league.services.deductions import deduction_create
from tournaments.league.services.fixtures import fixtures_draw
from tournaments.league.services.leagues import NewTeam, league_create
from tournaments.league.services.sheets import sheet_enter, sheet_send
from tournaments.lists.services.author import Author
from tournaments.models import Entrant, Entry, Series, Tournament
from tournaments.money.services import money_plan_update
from tournaments.paper.services import totals_enter
from tournaments.seasons.importing import rows, totals
from tournaments.seasons.services.season_import import season_import
from tournaments.seasons.services.seasons import season_create
from tournaments.series.selectors.seating import entrants_to_seat
from tournaments.series.services.series import series_create, series_start
from tournaments.side_rankings.services.side_rankings import side_ranking_create
from tournaments.standings.services.standings import standings_refresh

DISTRICT_NAME = "Spielbezirk Musterland (erfunden)"
AT_DESK = Author(Entry.Source.DESK)
VENUES = {
    "Herz Dame Oberstich": "Gasthaus Zum Trumpf",
    "Karo Sieben Nullbach": "Bürgerhaus Nullbach",
    "Kreuz Bube Reizheim": "Sportheim Reizheim",
    "Pik Ass Grandorf": "Alte Mühle",
}
SURNAMES = (
    "Stichling", "Mittelhand", "Abheber", "Blattner", "Wimmler", "Zehner", "Passer", "Spitz",
    "Schnippler", "Geber", "Mischer", "Hinterhand", "Kontra", "Schieber", "Ramsch",
)  # fmt: skip
# They go to the clubs in turn. A club's four men are its team, and the first club has a reserve.
FIRST_NAMES = {
    "Herren": (
        "Alfons", "Bruno", "Detlef", "Egon", "Franz", "Georg", "Heinz", "Ingo", "Jochen",
        "Kurt", "Lothar", "Manfred", "Norbert", "Oskar", "Paul", "Rainer", "Siegfried",
    ),
    "Damen": ("Astrid", "Brigitte", "Christa", "Doris", "Elke", "Frieda", "Gerda", "Helga"),
    "Junioren": ("Finn", "Jonas", "Lena", "Mia"),
}  # fmt: skip


class Player(NamedTuple):
    first_name: str
    last_name: str
    club: str
    division: str
    pass_number: str

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}"


def demo_district_create(rng: Random) -> None:
    features = [Feature.LEAGUE, Feature.RANKING_LIST]
    district = Club.objects.create(name=DISTRICT_NAME, is_demo=True, features=features)
    players = _players()
    _ranking_list(district, players, rng)
    _championship(district, players, rng)
    _league(district, players, rng)


def _players() -> list[Player]:
    surnames, passes = cycle(SURNAMES), count(401)
    return [
        Player(first, next(surnames), club, division, f"0{next(passes)}")
        for division, names in FIRST_NAMES.items()
        for first, club in zip(names, cycle(VENUES))
    ]


def _points(rng: Random) -> int:
    return round(rng.gauss(950, 280))


def _ranking_list(district: Club, players: list[Player], rng: Random) -> None:
    today = timezone.localdate()
    first = (today - timedelta(weeks=12)).replace(day=1)
    season = season_create(
        club=district,
        name="Bezirksrangliste (erfunden)",
        starts_on=first,
        ends_on=first.replace(year=first.year + 1) - timedelta(days=1),
        rules=SeasonRules(missed_at_average=1),
        is_ranking_list=True,
        counts_evenings=False,
        is_public=True,
    )
    for weeks, name in ((12, "Oberstich-Pokal (erfunden)"), (6, "Nullbach-Pokal (erfunden)")):
        day = today - timedelta(weeks=weeks)
        came = [
            rows.Player(p.first_name, p.last_name, p.pass_number, p.club, division=p.division)
            for p in rng.sample(players, 24)
        ]
        results = [totals.Total(0, who, day, n, _points(rng)) for n in (1, 2) for who in came]
        season_import(season=season, totals=results, name=name, zero="result")


def _championship(district: Club, players: list[Player], rng: Random) -> None:
    """Two of three series are played, the second with a reserve, and the men are cut to twelve."""
    tournament = tournament_create(
        club=district,
        name="Bezirksmeisterschaft (erfunden)",
        kind=Tournament.Kind.CHAMPIONSHIP,
        planned_series=3,
        is_public=True,
    )
    money_plan_update(tournament=tournament, fees={"entry": 1000})
    men = division_create(tournament=tournament, name="Herren")
    women = division_create(tournament=tournament, name="Damen")
    division_create(tournament=tournament, name="Junioren", planned_series=2)
    _entries(tournament, players)
    _play_a_series(tournament, rng)
    entrant_update(entrant=men.entrants.earliest("start_number"), status=Entrant.Status.LEFT)
    _play_a_series(tournament, rng)
    qualification_set(field=Field(tournament, men), qualifying=4, standing_by=2)
    qualification_set(field=Field(tournament, women), qualifying=2, standing_by=1)
    cut_make(field=Field(tournament, men), keep=12, keep_tied=True)
    standings_refresh(tournament_id=tournament.pk)


def _play_a_series(tournament: Tournament, rng: Random) -> None:
    series = series_create(
        tournament=tournament, tables=_tables(tournament, rng), games=48, count="per_table"
    )
    series_start(series=series)
    totals_invent(series, rng)


def totals_invent(series: Series, rng: Random) -> None:
    """From paper lists, each of 48 games at a table of four."""
    for table in series.tables.all():
        games = [(rng.randint(6, 10), rng.randint(0, 2)) for _seat in range(4)]
        all_lost, seats = sum(lost for _won, lost in games), []
        for won, lost in games:
            points = won * rng.randint(38, 58) - lost * 2 * rng.randint(24, 48)
            total = points + 50 * (won - lost) + 30 * (all_lost - lost)
            seats.append({"points": points, "won": won, "lost": lost, "total": total})
        passed = 48 - sum(map(sum, games))
        totals_enter(score_list=table.score_list, seats=seats, passed=passed, author=AT_DESK)


def _tables(tournament: Tournament, rng: Random) -> list[list[int]]:
    """One of each club at a table. A real lot would make each demo different."""
    playing = entrants_to_seat(Series(tournament=tournament, number=tournament.series.count() + 1))
    tables: list[list[int]] = []
    for division in tournament.divisions.all():
        clubs = [
            [e.pk for e in playing if (e.division_id, e.club_name) == (division.pk, club)]
            for club in VENUES
        ]
        tables += map(list, zip(*(rng.sample(own, len(own)) for own in clubs), strict=True))
    return tables


def _entries(tournament: Tournament, players: list[Player]) -> None:
    teams = side_ranking_create(tournament=tournament, kind=TeamKind.TEAM)
    divisions = {division.name: division for division in tournament.divisions.all()}
    clubs_invite(tournament=tournament, names=VENUES)
    clubs = list(tournament.entering_clubs.all())
    for club in clubs:
        own = [
            player_report(
                club=club, name=p.name, pass_number=p.pass_number, division=divisions[p.division]
            )
            for p in players
            if p.club == club.name
        ]
        men = [each for each in own if each.entrant.division == divisions["Herren"]]
        team_report(club=club, ranking=teams, name=club.name, players=men[:4], reserves=men[4:])
    everyone = tournament.entrants.select_related("person")
    entrants_add(tournament=tournament, people=[{"guest": each.person} for each in everyone])
    bills = bills_of(tournament)
    for club in clubs[:-1]:
        club_pay(club=club, cents=bills[club.pk].open)


def _league(district: Club, players: list[Player], rng: Random) -> None:
    """Two of four days count, and the third day's result waits for the leader."""
    teams = [NewTeam(name, venue) for name, venue in VENUES.items()]
    name = "Bezirksliga (erfunden)"
    league = league_create(club=district, name=name, teams=teams, promoted=1, relegated=1)
    dates = [timezone.localdate() + timedelta(weeks=weeks) for weeks in (-9, -5, -1, 3)]
    fixtures_draw(league=league, days=len(dates), dates=dates, time=time(10))
    entered = list(league.teams.all())
    for match in league.matches.filter(day__lte=3).order_by("day"):
        results = {
            team.pk: [
                PlayerResult(
                    p.name,
                    [_points(rng) for _ in range(league.series_per_match)],
                    pass_number=p.pass_number,
                )
                for p in [each for each in players if each.club == team.name][:4]
            ]
            for team in entered
        }
        if match.day == 3:
            sheet_send(match=match, players=results)
        else:
            sheet_enter(match=match, players=results, user=None)
    deduction_create(league=league, team=entered[1].pk, reason="Zu spät angetreten", match_points=1)
