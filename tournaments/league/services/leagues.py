"""Leagues, their teams and their matches."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from clubs.models import NAME_LENGTH, Club
from skatcore.competition.league import check_teams
from skatcore.errors import IllegalError
from skatcore.matching.clubs import is_team_of
from support.bounds import Bounds, require_bounds, require_within
from support.text import tidy
from tournaments.events.selectors.tournaments import usual_keeping
from tournaments.events.services.tournaments import (
    tournament_create,
    tournament_delete,
    tournament_update,
)
from tournaments.models import Entrant, League, LeagueTeam, Match, MatchTeam
from tournaments.models.league import MOST_SERIES_IN_A_MATCH
from tournaments.standings.services.standings import tournament_changed

MOST_TEAMS = 64
TEAM_POINTS = Bounds(min_value=-99_999, max_value=99_999)
TEAM_TOTALS = Bounds(max_length=MOST_SERIES_IN_A_MATCH)


@transaction.atomic
def league_create(*, club: Club, teams: Sequence[str] = (), **settings: Any) -> League:
    require_bounds(League, **settings)
    league = League.objects.create(club=club, **settings)
    try:
        for name in teams:
            league_team_create(league=league, name=name)
    except IllegalError as error:
        error.field = "teams"
        raise
    return league


def league_update(*, league: League, **settings: Any) -> None:
    require_bounds(League, **settings)
    for name, value in settings.items():
        setattr(league, name, value)
    league.save(update_fields=settings)


@transaction.atomic
def league_delete(*, league: League) -> None:
    _lock(league.pk)
    if league.matches.exists():
        raise IllegalError("This league has matches and cannot be deleted.")
    league.delete()


@transaction.atomic
def league_team_create(*, league: League, name: str, is_own: bool | None = None) -> LeagueTeam:
    """Unless `is_own` says otherwise, a team is the club's if it bears the club's name."""
    _lock(league.pk)
    if league.teams.count() >= MOST_TEAMS:
        raise IllegalError("A league has %(most)s teams at most.", most=MOST_TEAMS)
    name = _free_name(name, league.teams.all())
    if is_own is None:
        is_own = is_team_of(league.club.name, name)
    return league.teams.create(name=name, is_own=is_own)


@transaction.atomic
def league_team_update(
    *, team: LeagueTeam, name: str | None = None, is_own: bool | None = None
) -> None:
    _lock(team.league_id)
    if name is not None:
        name = _free_name(name, team.league.teams.exclude(pk=team.pk))
        named = Entrant.objects.filter(match_player__side__team=team, club_name=team.name)
        for tournament_id in sorted(set(named.values_list("tournament", flat=True))):
            tournament_changed(tournament_id=tournament_id)
        named.update(club_name=name)
        team.name = name
    if is_own is not None:
        team.is_own = is_own
    team.save()


@transaction.atomic
def league_team_delete(*, team: LeagueTeam) -> None:
    _lock(team.league_id)
    if team.sides.exists():
        raise IllegalError("%(team)s has matches and cannot be removed.", team=team.name)
    team.delete()


@transaction.atomic
def match_create(
    *, league: League, day: int, date: date, teams: Sequence[int], elsewhere: bool = False
) -> Match:
    """A match that is played here gets a tournament of its own."""
    _lock(league.pk)
    require_bounds(Match, day=day)
    check_teams(teams)
    if unknown := set(teams) - set(league.teams.values_list("pk", flat=True)):
        raise IllegalError("The league has no team %(id)s.", field="teams", id=min(unknown))
    match = Match(league=league, day=day)
    _require_free_day(match, teams)
    if elsewhere:
        match.date_elsewhere = date
    else:
        match.tournament = tournament_create(
            club=league.club,
            name=_tournament_name(match),
            date=date,
            planned_series=league.series_per_match,
            keeping=usual_keeping(league.club),
        )
    match.save()
    MatchTeam.objects.bulk_create(MatchTeam(match=match, team_id=pk) for pk in teams)
    return match


@transaction.atomic
def match_update(*, match: Match, day: int | None = None, date: date | None = None) -> None:
    _lock(match.league_id)
    require_bounds(Match, day=day)
    usual_name = _tournament_name(match)
    match.day = day or match.day
    _require_free_day(match, [side.team_id for side in match.sides.all()])
    if tournament := match.tournament:
        name = _tournament_name(match) if tournament.name == usual_name else tournament.name
        tournament_update(tournament=tournament, name=name, date=date or tournament.date)
    else:
        match.date_elsewhere = date or match.date_elsewhere
    match.save()


@transaction.atomic
def match_totals_set(*, match: Match, totals: Mapping[int, Sequence[int | None]]) -> None:
    """Each team's total in each series of a match elsewhere. Without one, a team was absent."""
    _lock(match.league_id)
    if match.tournament_id:
        raise IllegalError("This match is played here, so its totals come from the lists.")
    sides = {side.team_id: side for side in match.sides.all()}
    if unknown := totals.keys() - sides.keys():
        raise IllegalError("Team %(id)s is not in this match.", field="teams", id=min(unknown))
    for figures in totals.values():
        require_within(TEAM_TOTALS, figures, field="teams")
        require_within(TEAM_POINTS, *figures, field="teams")
    length = max(map(len, totals.values()), default=0)
    for team_id, side in sides.items():
        given = list(totals.get(team_id, ()))
        side.reported = given + [None] * (length - len(given))
        side.save(update_fields=["reported"])


@transaction.atomic
def match_delete(*, match: Match) -> None:
    """Only one that was made by mistake: results are never deleted."""
    _lock(match.league_id)
    reported = match.sides.values_list("reported", flat=True)
    if any(total is not None for totals in reported for total in totals):
        raise IllegalError("This match has results and cannot be deleted.")
    if match.tournament:
        tournament_delete(tournament=match.tournament)
    else:
        match.delete()


def _lock(league_id: int) -> None:
    League.objects.select_for_update(no_key=True).get(pk=league_id)


def _free_name(name: str, others: QuerySet[LeagueTeam]) -> str:
    name = tidy(name).strip()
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


def _tournament_name(match: Match) -> str:
    ending = f", {match}"
    return match.league.name[: NAME_LENGTH - len(ending)] + ending
