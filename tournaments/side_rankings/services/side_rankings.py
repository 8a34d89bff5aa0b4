"""Side rankings and their teams. They can be set up before, during or after play."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from django.db import transaction
from django.utils import timezone

from skatcore.competition.league import TEAM_SIZE
from skatcore.competition.teams import TeamKind, check_team, line_up_of
from skatcore.errors import IllegalError
from support.bounds import require_bounds
from support.text import tidy
from tournaments.entrants.selectors.entrants import entrants_of
from tournaments.events.services.locking import lock_tournament
from tournaments.models import Entrant, SideRanking, Team, TeamMember, Tournament
from tournaments.models.side_ranking import OLDEST
from tournaments.series.services.seating import drafts_refit
from tournaments.side_rankings.line_ups import plays_for
from tournaments.side_rankings.selectors.side_rankings import sex_of, teams_of
from tournaments.standings.services.standings import tournament_changed


@transaction.atomic
def side_ranking_create(*, tournament: Tournament, kind: str, **settings: Any) -> SideRanking:
    require_bounds(SideRanking, **settings)
    _require_teams_of_four(kind, settings.get("best"))
    lock_tournament(tournament.pk)
    if tournament.side_rankings.filter(kind=kind).exists():
        raise IllegalError("The tournament already has this ranking.", field="kind")
    tournament_changed(tournament_id=tournament.pk)
    return SideRanking.objects.create(tournament=tournament, kind=kind, **settings)


@transaction.atomic
def side_ranking_update(*, ranking: SideRanking, **settings: Any) -> None:
    require_bounds(SideRanking, **settings)
    _require_teams_of_four(ranking.kind, settings.get("best"))
    lock_tournament(ranking.tournament_id)
    if ranking.best and not settings.get("best", ranking.best):
        for team in teams_of(ranking):
            if sum(not member.is_reserve for member in team.members.all()) > TEAM_SIZE:
                raise IllegalError(
                    "%(team)s has more than four players, so not all can count.",
                    field="best",
                    team=str(team),
                )
    for name, value in settings.items():
        setattr(ranking, name, value)
    ranking.save(update_fields=settings)
    teams_changed(ranking)


def _require_teams_of_four(kind: str, best: int | None) -> None:
    if best and kind != SideRanking.Kind.TEAM:
        raise IllegalError("Only teams can count their best players.", field="best")


@transaction.atomic
def side_ranking_delete(*, ranking: SideRanking) -> None:
    lock_tournament(ranking.tournament_id)
    ranking.delete()
    teams_changed(ranking)


def teams_changed(ranking: SideRanking) -> None:
    """A reserve has no seat, so a draft may have to change too."""
    if ranking.kind == SideRanking.Kind.TEAM:
        drafts_refit(tournament=ranking.tournament)
    tournament_changed(tournament_id=ranking.tournament_id)


def side_rankings_take_over(evening: Tournament) -> None:
    """Those of the evening before, but not their teams."""
    for ranking in SideRanking.objects.filter(tournament=evening.based_on_id):
        ranking.pk, ranking.tournament_id = None, evening.pk
        ranking.save(force_insert=True)


def team_create(
    *, ranking: SideRanking, members: Sequence[int], reserves: Sequence[int] = (), name: str = ""
) -> Team:
    """By entrant ids. Whoever comes after the fourth of `members` is a reserve too."""
    if not ranking.has_teams:
        raise IllegalError("This ranking has no teams.")
    team = Team(ranking=ranking)
    team_update(team=team, members=members, reserves=reserves, name=name)
    return team


@transaction.atomic
def team_update(
    *,
    team: Team,
    members: Sequence[int] | None = None,
    reserves: Sequence[int] | None = None,
    name: str | None = None,
) -> None:
    """`members` replaces the whole line-up, and `reserves` alone only the reserves."""
    ranking = team.ranking
    lock_tournament(ranking.tournament_id)
    if members is None and reserves is not None:
        members = [each.entrant_id for each in team.members.filter(is_reserve=False)]
    if members is not None:
        members, further = line_up_of(TeamKind(ranking.kind), members, best=ranking.best)
        reserves = [*further, *(reserves or ())]
        _check_members(team, members, reserves)
    if name is not None:
        team.name = tidy(name)
        require_bounds(Team, name=team.name)
    team.save()
    if members is not None and reserves is not None:
        team.members.all().delete()
        TeamMember.objects.bulk_create(
            TeamMember(team=team, ranking=ranking, entrant_id=pk, is_reserve=pk in reserves)
            for pk in [*members, *reserves]
        )
    teams_changed(ranking)


def _check_members(team: Team, members: Sequence[int], reserves: Sequence[int]) -> None:
    ranking, ids = team.ranking, [*members, *reserves]
    entrants = entrants_of(ranking.tournament).in_bulk(ids)
    if strangers := set(ids) - set(entrants):
        raise IllegalError(
            "The tournament has no entrant %(id)s.", field="members", id=min(strangers)
        )
    if other := ranking.team_members.exclude(team=team.pk).filter(entrant__in=ids).first():
        raise plays_for(other.entrant, other.team, field="members")
    check_entrants(ranking, [entrants[pk] for pk in members], [entrants[pk] for pk in reserves])


def check_entrants(
    ranking: SideRanking, players: Sequence[Entrant], reserves: Sequence[Entrant]
) -> None:
    check_team(
        TeamKind(ranking.kind),
        [each.pk for each in players],
        reserve_ids=[each.pk for each in reserves],
        sexes=[sex_of(each.person) for each in players],
        best=ranking.best,
    )


@transaction.atomic
def team_delete(*, team: Team) -> None:
    lock_tournament(team.ranking.tournament_id)
    team.delete()
    teams_changed(team.ranking)


@transaction.atomic
def guest_describe(*, entrant: Entrant, **details: Any) -> None:
    """`salutation` and `birth_date`, which put a guest into categories."""
    person = entrant.person
    if person.memberships.exists():
        raise IllegalError("Change a member's details under Members.")
    today = timezone.localdate()
    born = details.get("birth_date")
    if born and not date(today.year - OLDEST, 1, 1) <= born <= today:
        raise IllegalError("Check the year of this date of birth.", field="birth_date")
    for name, value in details.items():
        setattr(person, name, value)
    person.save(update_fields=details)
    tournament_changed(tournament_id=entrant.tournament_id)
