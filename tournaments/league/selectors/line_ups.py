"""Who plays for which team in a league match."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Prefetch, QuerySet

from clubs.models import Person
from clubs.selectors import members_of
from skatcore.competition.league import check_line_up
from skatcore.competition.seating import match_day_seating
from skatcore.errors import IllegalError
from tournaments.models import Entrant, LeagueTeam, Match, MatchPlayer, MatchTeam, Series
from tournaments.side_rankings.line_ups import players_and_reserves


@dataclass(frozen=True)
class LineUp:
    team: LeagueTeam
    players: list[Entrant]  # of the next series; none if the team is absent
    reserves: list[Entrant]


def is_match(tournament_id: int) -> bool:
    return Match.objects.filter(tournament=tournament_id).exists()


def sides_with_players() -> QuerySet[MatchTeam]:
    players = MatchPlayer.objects.select_related("entrant__person", "entrant__partner")
    return MatchTeam.objects.select_related("team").prefetch_related(Prefetch("players", players))


def line_ups_of(tournament_id: int) -> list[LineUp]:
    """Empty for a tournament that is no match."""
    return [_line_up(side) for side in sides_with_players().filter(match__tournament=tournament_id)]


def planned_tables(series: Series) -> list[list[int]]:
    line_ups = line_ups_of(series.tournament_id)
    if not line_ups:
        raise IllegalError("This tournament is no league match.", field="seating")
    for each in line_ups:
        check_line_up(each.team.name, len(each.players))
    ids = [[entrant.pk for entrant in each.players] for each in line_ups]
    return match_day_seating(ids, series.number)


def entrants_without_team(tournament_id: int) -> QuerySet[Entrant]:
    loose = Entrant.objects.filter(tournament=tournament_id, match_player=None)
    return loose.exclude(status=Entrant.Status.LEFT).select_related("person")


def squad_of(team: LeagueTeam) -> list[MatchPlayer]:
    """Each time that someone was named for the team: the latest match first."""
    named = MatchPlayer.objects.filter(side__team=team).select_related(
        "entrant__person", "entrant__partner"
    )
    return list(named.order_by("-side__match__day", "place", "pk"))


def _line_up(side: MatchTeam) -> LineUp:
    return LineUp(side.team, *players_and_reserves(side.players.all()))


def last_line_up(team: LeagueTeam) -> list[str]:
    placed = [player for player in squad_of(team) if player.place]
    return _names(each.entrant.person for each in placed if each.side_id == placed[0].side_id)


def suggested_names(team: LeagueTeam) -> list[str]:
    people = [player.entrant.person for player in squad_of(team)]
    if team.is_own:
        people += [member.person for member in members_of(team.league.club, active=True)]
    return list(dict.fromkeys(_names(people)))


def _names(people: Iterable[Person]) -> list[str]:
    return [person.name for person in people if not person.is_anonymised]
