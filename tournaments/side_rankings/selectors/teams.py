"""Who is in a team, who stands by, and which teams a column of the entrants makes."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from django.db.models import Count, QuerySet

from clubs.inquiry import Inquiry
from skatcore.competition.league import TEAM_SIZE
from skatcore.errors import IllegalError
from skatcore.matching import Identity, club_key
from support.text import fold, tidy
from tournaments.entrants.selectors.entrants import entrants_of
from tournaments.models import Entrant, Occupant, SideRanking, Team, TeamMember, Tournament
from tournaments.side_rankings.line_ups import players_and_reserves

COLUMNS = ("team", "club")


class _Placed(NamedTuple):
    entrant: Entrant
    place: int | None


def members_with_reserves(tournament_id: int) -> QuerySet[TeamMember]:
    """Of the one ranking that knows reserves. Where the best count, everybody plays."""
    return TeamMember.objects.filter(
        ranking__tournament=tournament_id, ranking__kind=SideRanking.Kind.TEAM, ranking__best=None
    )


def entrants_not_standing_by(tournament_id: int) -> set[int] | None:
    """None if no team has a reserve."""
    members = members_with_reserves(tournament_id)
    members = members.filter(team__in=members.filter(is_reserve=True).values("team"))
    ordered = members.select_related("entrant").order_by("team", "is_reserve", "pk")
    standing_by = []
    for _team, own in groupby(ordered, key=lambda member: member.team_id):
        line_up = (_Placed(m.entrant, None if m.is_reserve else at) for at, m in enumerate(own, 1))
        standing_by += [entrant.pk for entrant in players_and_reserves(line_up)[1]]
    if not standing_by:
        return None
    everyone = Entrant.objects.filter(tournament=tournament_id).values_list("pk", flat=True)
    return set(everyone).difference(standing_by)


def overfull_teams(ranking: SideRanking) -> QuerySet[Team]:
    """More than four of theirs began one series, as where teams are entered after play."""
    members = members_with_reserves(ranking.tournament_id).filter(ranking=ranking)
    seated = Occupant.objects.filter(first_game=1, entrant__team_places__in=members)
    seats = seated.values("series", "entrant__team_places__team").annotate(taken=Count("pk"))
    return ranking.teams.filter(
        pk__in={row["entrant__team_places__team"] for row in seats.filter(taken__gt=TEAM_SIZE)}
    )


def groups_by(column: str, entrants: Iterable[Entrant]) -> dict[str, list[Entrant]]:
    """By the name of the team, in the first spelling. "1" or "II" is a team of each club."""
    groups: dict[object, list[Entrant]] = defaultdict(list)
    names: dict[object, str] = {}
    for entrant in entrants:
        name = entrant.team_name if column == "team" else entrant.club_name
        if column == "team" and name and (len(name) < 3 or fold(name) == "iii"):
            name = f"{entrant.club_name} {name}".strip()
        if name:
            key = fold(name) if column == "team" else club_key(name)
            names.setdefault(key, name)
            groups[key].append(entrant)
    return {names[key]: group for key, group in groups.items()}


class EntrantNames:
    """The names by which a form offers and takes entrants. A namesake has the start number."""

    def __init__(self, tournament: Tournament) -> None:
        self._entrants = {entrant.pk: entrant for entrant in entrants_of(tournament)}
        times = Counter(entrant.name for entrant in self._entrants.values())
        self.of = {
            pk: f"{each.name} ({each.start_number})" if times[each.name] > 1 else each.name
            for pk, each in self._entrants.items()
        }

    def meant(self, typed: Iterable[str], inquiry: Inquiry) -> list[int]:
        """The entrants' ids. A start number will do for a name."""
        names = [tidy(name) for name in typed]
        exact = {str(each.start_number): pk for pk, each in self._entrants.items()}
        exact |= {name: pk for pk, name in self.of.items()}
        settled = {at: exact[name] for at, name in enumerate(names) if name in exact}
        if len(set(settled.values())) < len(settled):
            raise IllegalError("The same player is named twice.")
        known = {pk: Identity(each.name) for pk, each in self._entrants.items()}
        found = inquiry.identify([*map(Identity, names)], known, self._describe, settled=settled)
        inquiry.require_answers()
        ids = []
        for at, pk in found.items():
            if pk is None:
                raise IllegalError(
                    "“%(name)s” has not entered. Add them under Entrants first.", name=names[at]
                )
            ids.append(pk)
        return ids

    def _describe(self, pk: int) -> str:
        entrant = self._entrants[pk]
        return ", ".join(filter(None, [str(entrant.start_number), entrant.club_name]))
