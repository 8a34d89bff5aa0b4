"""Leagues and matches. Teams are called A, B, C…, and their players A1, A2…"""

from datetime import date
from string import ascii_uppercase

from skatcore.competition.match_sheet import PlayerResult
from tests.factories import DESK
from tournaments.league.selectors.results import matches_with_teams, table_of
from tournaments.league.services.deductions import deduction_create
from tournaments.league.services.fixtures import host_link_renew
from tournaments.league.services.leagues import league_create, match_create
from tournaments.league.services.match_players import Names, line_ups_set
from tournaments.league.services.sheets import sheet_send
from tournaments.models import ScoreList
from tournaments.paper.services import totals_enter
from tournaments.series.selectors.seating import seating_of
from tournaments.series.services.series import series_create, series_start


def make_league(club, teams=4, **settings):
    return league_create(club=club, name="Oberliga", teams=ascii_uppercase[:teams], **settings)


def team(league, name):
    return league.teams.get(name=name)


def make_match(league, sizes=(4, 4, 4, 4), day=1, teams="ABCD", **options):
    """`sizes` are the numbers of players with which the teams come."""
    ids = [team(league, name).pk for name in teams]
    match = match_create(league=league, day=day, date=date(2026, 3, day), teams=ids, **options)
    if match.tournament:
        sized = zip(teams, sizes, strict=False)
        name(match, **{each: [f"{each}{n + 1}" for n in range(size)] for each, size in sized})
    return match


def name(match, **line_ups):
    """Whoever follows the fourth name is a reserve."""
    named = {team(match.league, t).pk: Names(each[:4], each[4:]) for t, each in line_ups.items()}
    line_ups_set(match=match, line_ups=named)


def entrant(match, name):
    return match.tournament.entrants.get(person__last_name=name)


def draw(match, start=True, **settings):
    series = series_create(tournament=match.tournament, games=12, **settings)
    if start:
        series_start(series=series)
    return series


def seated(series):
    names = {each.pk: each.name for each in series.tournament.entrants.all()}
    return [[names[pk] for pk in table] for table in seating_of(series)]


def lists_of(series):
    return list(ScoreList.objects.filter(table__series=series).order_by("table__number"))


def hand_in(score_list, **points):
    """A paper list on which each named player has won one game, worth so many points."""
    score_list.refresh_from_db()
    won = [points.get(who.name, 0) for who in score_list.occupants.all()]
    seats = [{"points": each, "won": int(each > 0), "lost": 0} for each in won]
    passed = score_list.games - sum(seat["won"] for seat in seats)
    totals_enter(score_list=score_list, seats=seats, passed=passed, author=DESK)


def play(match, **points):
    series = draw(match)
    for score_list in lists_of(series):
        hand_in(score_list, **points)
    return series


def table(league):
    rows = table_of(league).rows
    return [(r.place.rank, r.team.name, r.place.match_points, r.place.playing_points) for r in rows]


def fresh(match):
    return matches_with_teams().get(pk=match.pk)


def league_ids(club, teams):
    league = make_league(club, teams)
    match = make_match(league, (3, 3), teams="AB")
    for number in range(2, teams, 2):
        make_match(league, teams=ascii_uppercase[number : number + 2], elsewhere=True)
    away = league.matches.filter(tournament=None).last()
    away = away or make_match(league, day=2, teams="AB", elsewhere=True)
    host_link_renew(match=away)
    line_up = {away.sides.first().team_id: [PlayerResult(f"Z{n}") for n in range(4)]}
    deduction = deduction_create(
        league=league, team=team(league, "A").pk, reason="x", match_points=1
    )
    return {
        "league_id": league.pk,
        "league_team_id": team(league, "A").pk,
        "match_id": match.pk,
        "sheet_id": sheet_send(match=away, players=line_up).pk,
        "deduction_id": deduction.pk,
    }
