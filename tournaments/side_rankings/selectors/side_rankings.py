"""Category and team rankings. Both follow from the overall standings, stored or fresh."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from django.db.models import Prefetch, QuerySet
from django.utils.translation import gettext as _

from clubs.models import Person, Salutation
from skatcore.competition.categories import FEMALE, MALE, USUAL_AGES, AgeLimits, categories_of
from skatcore.competition.ranking import as_compared, official_order, rank
from skatcore.competition.tally import if_known
from skatcore.competition.teams import Score, TeamRow, counting, team_standings
from support.report import shown
from tournaments.entrants.selectors.entrants import entrants_of
from tournaments.games.place import Place
from tournaments.models import Entrant, SideRanking, Team, TeamMember, Tournament
from tournaments.standings.selectors.standings import Row, StandingsTable

SEXES: dict[str, str] = {Salutation.MS: FEMALE, Salutation.MR: MALE}
# A draw keeps each player apart from one team only, so a later kind here overrides an earlier.
SEATING_PRIORITY = [SideRanking.Kind.MIXED, SideRanking.Kind.TANDEM, SideRanking.Kind.TEAM]


@dataclass(frozen=True)
class SideRow:
    rank: int
    name: str
    players: list[tuple[Entrant, int]]  # each with their own total
    total: int
    won: int | None
    lost: int | None
    team: Team | None = None
    reserves: Collection[Entrant] = ()
    dropped: Collection[Entrant] = ()  # not among the team's best

    @property
    def line_up(self) -> list[str]:
        """What a team's total is made of. A team without a name already shows its players'."""
        if self.team and self.team.name:
            return [f"{entrant} {self._share(entrant, total)}" for entrant, total in self.players]
        return [" / ".join(self._share(*player) for player in self.players)]

    def _share(self, entrant: Entrant, total: int) -> str:
        if entrant in self.dropped:
            return f"[{shown(total)}]"
        return f"{shown(total)} ({_('Reserve')})" if entrant in self.reserves else shown(total)

    @property
    def members(self) -> str:
        """The players behind a team's name."""
        is_named = self.team and self.team.name
        return ", ".join(str(entrant) for entrant, _total in self.players) if is_named else ""

    @property
    def entrant_ids(self) -> list[int]:
        return [entrant.pk for entrant, _total in self.players]


def sex_of(person: Person) -> str:
    return SEXES.get(person.salutation, "")


def age_limits(ranking: SideRanking) -> AgeLimits:
    return USUAL_AGES if ranking.age is None else AgeLimits(ranking.age, ranking.age)


def age_of(ranking: SideRanking) -> int:
    limits = age_limits(ranking)
    return limits.juniors_under if ranking.kind == SideRanking.Kind.JUNIORS else limits.seniors_from


def free_entrants(team: Team) -> QuerySet[Entrant]:
    """Who is in no other team of its ranking."""
    taken = team.ranking.team_members.exclude(team=team.pk).values("entrant")
    entrants = entrants_of(team.ranking.tournament)
    return entrants.exclude(pk__in=taken).order_by("person__sort_name")


def teams_of(ranking: SideRanking) -> QuerySet[Team]:
    members = TeamMember.objects.select_related("entrant__person", "entrant__partner")
    return ranking.teams.prefetch_related(Prefetch("members", members))


def team_ids(tournament_id: int) -> dict[int, int]:
    """By entrant: the team whose other players they should not sit with."""
    members = TeamMember.objects.filter(ranking__tournament=tournament_id)
    found = members.values_list("ranking__kind", "entrant", "team")
    by_priority = sorted(found, key=lambda row: SEATING_PRIORITY.index(SideRanking.Kind(row[0])))
    return {entrant: team for _, entrant, team in by_priority}


def guests_of(tournament: Tournament) -> QuerySet[Entrant]:
    return entrants_of(tournament).filter(person__memberships=None)


def detail_needed(category: SideRanking) -> str:
    return "birth_date" if category.goes_by_age else "salutation"


def unplaceable(ranking: SideRanking, entrants: Iterable[Entrant]) -> list[Entrant]:
    """Those of whom too little is known to say whether they belong to this category."""
    needed = detail_needed(ranking)
    return [entrant for entrant in entrants if not getattr(entrant.person, needed)]


def side_rows(ranking: SideRanking, overall: StandingsTable) -> list[SideRow]:
    return _team_rows(ranking, overall) if ranking.has_teams else _category_rows(ranking, overall)


def _counts(row: Place | TeamRow) -> tuple[int | None, int | None]:
    return if_known("won", row.won, row.unknown), if_known("lost", row.lost, row.unknown)


def _category_rows(ranking: SideRanking, overall: StandingsTable) -> list[SideRow]:
    year, limits = overall.tournament.date.year, age_limits(ranking)

    def belongs(person: Person) -> bool:
        return ranking.kind in categories_of(
            sex=sex_of(person), birth_date=person.birth_date, year=year, limits=limits
        )

    rows = [row for row in overall.rows if belongs(row.entrant.person)]
    compared = as_compared(row.place for row in rows)

    def strength(row: Row) -> tuple[int, ...]:
        """The ranks of two divisions say nothing about each other."""
        own = compared(row.place)
        return (
            official_order(own.total, own.won, own.lost)
            if overall.spans_divisions
            else (-own.rank,)
        )

    ranked = rank(rows, strength, lambda row: row.entrant.lot)
    return [
        SideRow(number, row.name, [(row.entrant, own.total)], own.total, *_counts(own))
        for number, row in ranked
        for own in [row.place]
    ]


def _team_rows(ranking: SideRanking, overall: StandingsTable) -> list[SideRow]:
    teams = {team.pk: team for team in teams_of(ranking)}
    places = (row.place for row in overall.rows)
    scores = {
        place.entrant: Score(place.total, place.won, place.lost, place.unknown) for place in places
    }
    line_ups = {pk: [entrant.pk for entrant in team.entrants] for pk, team in teams.items()}
    rows = []
    for row in team_standings(line_ups, scores, best=ranking.best):
        team = teams[row.team_id]
        for entrant in team.entrants:
            entrant.person.in_public = overall.tournament.in_public
        players = [(entrant, scores.get(entrant.pk, Score()).total) for entrant in team.entrants]
        counted = counting(line_ups[team.pk], scores, ranking.best)
        dropped = [each for each in team.entrants if each.pk in scores and each.pk not in counted]
        reserves = [each.entrant for each in team.members.all() if each.is_reserve]
        figures = row.total, *_counts(row)
        rows.append(SideRow(row.rank, str(team), players, *figures, team, reserves, dropped))
    return rows
