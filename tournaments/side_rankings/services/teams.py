"""Teams that nobody types in: from a column of the entrants, and a substitute's."""

from typing import Any, NamedTuple

from django.db import transaction

from clubs.models import NAME_LENGTH
from skatcore.competition.teams import TeamKind, line_up_of
from skatcore.errors import IllegalError
from support.refusals import message_of
from support.text import fold
from tournaments.entrants.selectors.entrants import entrants_of
from tournaments.events.services.locking import lock_tournament
from tournaments.models import Entrant, SideRanking, Team, TeamMember
from tournaments.side_rankings.line_ups import joins_as_reserve
from tournaments.side_rankings.selectors.teams import groups_by, members_with_reserves
from tournaments.side_rankings.services.side_rankings import (
    check_entrants,
    side_ranking_update,
    teams_changed,
)


class LeftOut(NamedTuple):
    name: str
    reason: str


class Made(NamedTuple):
    teams: list[Team]
    left_out: list[LeftOut]


@transaction.atomic
def teams_make(*, ranking: SideRanking, column: str, **settings: Any) -> Made:
    """Of those who are in no team yet. Teams that are there stay as they are.

    Who comes after the fourth in the team column is a reserve. A club names no reserves.
    `settings` change the ranking first.
    """
    if not ranking.has_teams:
        raise IllegalError("This ranking has no teams.")
    lock_tournament(ranking.tournament_id)
    ranking.refresh_from_db()
    if settings:
        side_ranking_update(ranking=ranking, **settings)
    free = entrants_of(ranking.tournament).exclude(team_places__ranking=ranking)
    groups = groups_by(column, free.exclude(status=Entrant.Status.WAITING))
    taken = {fold(name) for name in ranking.teams.values_list("name", flat=True)}
    made, members = Made([], []), []
    for name, group in groups.items():
        players, reserves = line_up_of(TeamKind(ranking.kind), group, best=ranking.best)
        try:
            if fold(name) in taken:
                raise IllegalError("This team is there already. Add the players on its page.")
            if reserves and column == "club":
                raise IllegalError(
                    "It has %(count)s players. Let only the best count, or enter teams by hand.",
                    count=len(group),
                )
            check_entrants(ranking, players, reserves)
        except IllegalError as refusal:
            made.left_out.append(LeftOut(name, message_of(refusal)))
            continue
        made.teams.append(team := Team(ranking=ranking, name=name[:NAME_LENGTH]))
        members += [
            TeamMember(team=team, ranking=ranking, entrant=each, is_reserve=each in reserves)
            for each in group
        ]
    Team.objects.bulk_create(made.teams)
    TeamMember.objects.bulk_create(members)
    teams_changed(ranking)
    return made


def substitute_enlist(entrant_id: int, leaver_id: int | None) -> None:
    entrant = Entrant.objects.get(pk=entrant_id)
    members = members_with_reserves(entrant.tournament_id).filter(
        entrant__in=[entrant_id, leaver_id or 0]
    )
    teams = {member.entrant_id: member.team for member in members}
    team = teams.get(leaver_id or 0)
    if team and joins_as_reserve(teams.get(entrant_id), team, entrant):
        team.members.create(ranking_id=team.ranking_id, entrant=entrant, is_reserve=True)
