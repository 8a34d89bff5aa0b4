"""Side rankings and their teams. They can be set up before, during or after play."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from django.db import transaction
from django.utils import timezone

from skatcore.competition.teams import TeamKind, check_team
from skatcore.errors import IllegalError
from support.bounds import require_bounds
from support.text import tidy
from tournaments.entrants.selectors.entrants import entrants_of
from tournaments.events.services.locking import lock_tournament
from tournaments.models import Entrant, SideRanking, Team, TeamMember, Tournament
from tournaments.models.side_ranking import OLDEST
from tournaments.side_rankings.selectors.side_rankings import sex_of
from tournaments.standings.services.standings import tournament_changed


@transaction.atomic
def side_ranking_create(*, tournament: Tournament, kind: str, **settings: Any) -> SideRanking:
    require_bounds(SideRanking, **settings)
    lock_tournament(tournament.pk)
    if tournament.side_rankings.filter(kind=kind).exists():
        raise IllegalError("The tournament already has this ranking.", field="kind")
    tournament_changed(tournament_id=tournament.pk)
    return SideRanking.objects.create(tournament=tournament, kind=kind, **settings)


@transaction.atomic
def side_ranking_update(*, ranking: SideRanking, **settings: Any) -> None:
    require_bounds(SideRanking, **settings)
    for name, value in settings.items():
        setattr(ranking, name, value)
    ranking.save(update_fields=settings)
    tournament_changed(tournament_id=ranking.tournament_id)


@transaction.atomic
def side_ranking_delete(*, ranking: SideRanking) -> None:
    tournament_changed(tournament_id=ranking.tournament_id)
    ranking.delete()


def side_rankings_take_over(evening: Tournament) -> None:
    """Those of the evening before, but not their teams."""
    for ranking in SideRanking.objects.filter(tournament=evening.based_on_id):
        ranking.pk, ranking.tournament_id = None, evening.pk
        ranking.save(force_insert=True)


def team_create(*, ranking: SideRanking, members: Sequence[int], name: str = "") -> Team:
    """`members` are entrant ids."""
    if not ranking.has_teams:
        raise IllegalError("This ranking has no teams.")
    team = Team(ranking=ranking)
    team_update(team=team, members=members, name=name)
    return team


@transaction.atomic
def team_update(
    *, team: Team, members: Sequence[int] | None = None, name: str | None = None
) -> None:
    ranking = team.ranking
    lock_tournament(ranking.tournament_id)
    if members is not None:
        _check_members(team, members)
    if name is not None:
        team.name = tidy(name)
        require_bounds(Team, name=team.name)
    team.save()
    if members is not None:
        team.members.all().delete()
        TeamMember.objects.bulk_create(
            TeamMember(team=team, ranking=ranking, entrant_id=pk) for pk in members
        )
    tournament_changed(tournament_id=ranking.tournament_id)


def _check_members(team: Team, members: Sequence[int]) -> None:
    ranking = team.ranking
    entrants = entrants_of(ranking.tournament).in_bulk(members)
    if strangers := set(members) - set(entrants):
        raise IllegalError(
            "The tournament has no entrant %(id)s.", field="members", id=min(strangers)
        )
    taken = ranking.team_members.exclude(team=team.pk).values_list("entrant", flat=True)
    sexes = [sex_of(entrant.person) for entrant in entrants.values()]
    check_team(TeamKind(ranking.kind), members, other_teams=[list(taken)], sexes=sexes)


@transaction.atomic
def team_delete(*, team: Team) -> None:
    tournament_changed(tournament_id=team.ranking.tournament_id)
    team.delete()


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
