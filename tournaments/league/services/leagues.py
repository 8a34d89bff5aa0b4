"""Leagues, their teams and their matches."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import QuerySet
from django.utils.timezone import localdate

from clubs.models import Club
from skatcore.competition.fixtures import MOST_TEAMS
from skatcore.competition.league import check_lines, check_teams
from skatcore.errors import IllegalError
from skatcore.matching.clubs import is_team_of
from support.bounds import require_bounds
from support.text import tidy
from tournaments.events.selectors.tournaments import usual_keeping
from tournaments.events.services.tournaments import (
    tournament_create,
    tournament_delete,
    tournament_update,
)
from tournaments.league.selectors.sheets import has_reported_results
from tournaments.league.services.locking import lock_league
from tournaments.models import Entrant, League, LeagueTeam, Match, MatchTeam, Tournament
from tournaments.standings.services.standings import tournament_changed


class NewTeam(NamedTuple):
    name: str
    venue: str = ""


@transaction.atomic
def league_create(*, club: Club, teams: Sequence[str | NewTeam] = (), **settings: Any) -> League:
    require_bounds(League, **settings)
    league = League.objects.create(club=club, **settings)
    league_teams_add(league=league, teams=[NewTeam(t) if isinstance(t, str) else t for t in teams])
    check_lines(len(teams), league.promoted, league.relegated)
    return league


@transaction.atomic
def league_teams_add(*, league: League, teams: Sequence[NewTeam]) -> None:
    try:
        for team in teams:
            league_team_create(league=league, name=team.name, venue=team.venue)
    except IllegalError as error:
        error.field = "teams"
        raise


def league_update(*, league: League, **settings: Any) -> None:
    require_bounds(League, **settings)
    for name, value in settings.items():
        setattr(league, name, value)
    if settings.keys() & {"promoted", "relegated"}:
        check_lines(league.teams.count(), league.promoted, league.relegated)
    league.save(update_fields=settings)


@transaction.atomic
def league_delete(*, league: League) -> None:
    lock_league(league.pk)
    if league.matches.exists():
        raise IllegalError("This league has matches and cannot be deleted.")
    league.delete()


@transaction.atomic
def league_team_create(
    *, league: League, name: str, is_own: bool | None = None, venue: str = ""
) -> LeagueTeam:
    """Unless `is_own` says otherwise, a team is the club's if it bears the club's name."""
    lock_league(league.pk)
    if league.teams.count() >= MOST_TEAMS:
        raise IllegalError("A league has %(most)s teams at most.", most=MOST_TEAMS)
    name = _free_name(name, league.teams.all())
    if is_own is None:
        is_own = is_team_of(league.club.name, name)
    require_bounds(LeagueTeam, venue=venue)
    return league.teams.create(name=name, is_own=is_own, venue=tidy(venue))


@transaction.atomic
def league_team_update(
    *,
    team: LeagueTeam,
    name: str | None = None,
    is_own: bool | None = None,
    venue: str | None = None,
) -> None:
    lock_league(team.league_id)
    if name is not None:
        name = _free_name(name, team.league.teams.exclude(pk=team.pk))
        named = Entrant.objects.filter(match_player__side__team=team, club_name=team.name)
        for tournament_id in sorted(set(named.values_list("tournament", flat=True))):
            tournament_changed(tournament_id=tournament_id)
        named.update(club_name=name)
        team.name = name
    if is_own is not None:
        team.is_own = is_own
    if venue is not None:
        require_bounds(LeagueTeam, venue=venue)
        team.venue = tidy(venue)
    team.save()


@transaction.atomic
def league_team_delete(*, team: LeagueTeam) -> None:
    lock_league(team.league_id)
    if team.sides.exists():
        raise IllegalError("%(team)s has matches and cannot be removed.", team=team.name)
    team.delete()


@transaction.atomic
def match_create(
    *, league: League, day: int, date: date, teams: Sequence[int], elsewhere: bool = False
) -> Match:
    """A match that is played here gets a tournament of its own."""
    lock_league(league.pk)
    require_bounds(Match, day=day)
    check_teams(teams)
    if unknown := set(teams) - set(league.teams.values_list("pk", flat=True)):
        raise IllegalError("The league has no team %(id)s.", field="teams", id=min(unknown))
    match = Match(league=league, day=day)
    _require_free_day(match, teams)
    if elsewhere:
        match.date_elsewhere = date
    else:
        match.tournament = _tournament_for(match, date)
    match.save()
    MatchTeam.objects.bulk_create(MatchTeam(match=match, team_id=pk) for pk in teams)
    return match


@transaction.atomic
def match_update(
    *, match: Match, day: int | None = None, date: date | None = None, **where: Any
) -> None:
    """`where` may hold `host`, `venue` and `time`."""
    lock_league(match.league_id)
    require_bounds(Match, day=day, venue=where.get("venue"))
    match.refresh_from_db(fields=["tournament"])
    usual_name, teams = match.title, [side.team_id for side in match.sides.all()]
    match.day = day or match.day
    _require_free_day(match, teams)
    if (host := where.pop("host", match.host_id)) not in (None, *teams):
        raise IllegalError("Team %(id)s is not in this match.", field="host", id=host)
    usual_place = match.planned_place
    for name, value in {"host_id": host, **where}.items():
        setattr(match, name, value)
    if tournament := match.tournament:
        place = match.planned_place
        tournament_update(
            tournament=tournament,
            name=match.title if tournament.name == usual_name else tournament.name,
            date=date or tournament.date,
            venue=tournament.venue if place == usual_place else place,
        )
    else:
        match.date_elsewhere = date or match.date_elsewhere
    match.save(update_fields=["day", "date_elsewhere", "host", *where])
    match.sheets.update(name=match.title, **({"date": date} if date else {}))


@transaction.atomic
def match_day_move(*, match: Match) -> None:
    """Gives the other matches of its day its date and time."""
    for other in match.league.matches.filter(day=match.day).exclude(pk=match.pk):
        match_update(match=other, date=match.date, time=match.time)


@transaction.atomic
def match_play_here(*, match: Match) -> None:
    lock_league(match.league_id)
    match.refresh_from_db()
    if match.tournament_id:
        return
    if match.sheets.exists() or any(match.sides.values_list("reported", flat=True)):
        raise IllegalError("This match already has a result from elsewhere.")
    match.tournament = _tournament_for(match, match.date_elsewhere or localdate())
    match.date_elsewhere = match.host_token = None
    match.save()


@transaction.atomic
def match_delete(*, match: Match) -> None:
    """Only one that was made by mistake: results are never deleted."""
    lock_league(match.league_id)
    if has_reported_results(match):
        raise IllegalError("This match has results and cannot be deleted.")
    if match.tournament:
        tournament_delete(tournament=match.tournament)
    else:
        match.delete()


def _free_name(name: str, others: QuerySet[LeagueTeam]) -> str:
    name = tidy(name)
    if not name:
        raise IllegalError("A team needs a name.", field="name")
    require_bounds(LeagueTeam, name=name)
    if name.casefold() in (other.name.casefold() for other in others):
        raise IllegalError("The league already has a team %(name)s.", field="name", name=name)
    return name


def _require_free_day(match: Match, team_ids: Sequence[int]) -> None:
    that_day = MatchTeam.objects.filter(match__day=match.day, team__in=team_ids)
    if busy := that_day.exclude(match=match.pk or 0).first():
        raise IllegalError(
            "%(team)s already has a match on match day %(day)s.",
            field="day",
            team=busy.team.name,
            day=match.day,
        )


def _tournament_for(match: Match, day: date) -> Tournament:
    club = match.league.club
    return tournament_create(
        club=club,
        name=match.title,
        date=day,
        venue=match.place,
        planned_series=match.league.series_per_match,
        keeping=usual_keeping(club),
    )
