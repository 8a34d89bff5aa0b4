"""Who sits where, and what a draw has to know of the entrants."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from skatcore.competition.seating import Player, Wishes, breaches
from tournaments import hooks
from tournaments.divisions.selectors import playing
from tournaments.entrants.selectors.entrants import expected_entrants, present_entrants
from tournaments.models import Entrant, Occupant, Series, Tournament

Tables = Sequence[Sequence[int]]  # entrant ids, by table and seat


@dataclass(frozen=True)
class Unmet:
    """A wish that a seating does not honour."""

    kind: str
    table_number: int
    names: list[str]


def seating_of(series: Series) -> list[list[int]]:
    """Entrant ids, by table and seat."""
    tables = defaultdict(list)
    seated = series.occupants.filter(entrant__isnull=False)
    for number, entrant in seated.values_list("score_list__table__number", "entrant"):
        tables[number].append(entrant)
    return [tables[number] for number in sorted(tables)]


def tables_elsewhere(series: Series) -> list[list[int]]:
    """Entrant ids in seat order, for each table of the tournament's other series."""
    tables = defaultdict(list)
    seated = Occupant.objects.filter(series__tournament=series.tournament_id, entrant__isnull=False)
    for list_id, entrant in seated.exclude(series=series).values_list("score_list", "entrant"):
        tables[list_id].append(entrant)
    return list(tables.values())


def players_for(series: Series) -> list[Player]:
    """Everyone present, with what the other series have given them."""
    tables = tables_elsewhere(series)
    met: defaultdict[int, set[int]] = defaultdict(set)
    for table in tables:
        for entrant in table:
            met[entrant].update(table)
    teams = {pk: team for of in hooks.TEAM_MATES for pk, team in of(series.tournament_id).items()}
    at_three = Counter(pk for table in tables if len(table) == 3 for pk in table)
    at_seat_one = Counter(table[0] for table in tables)
    present = present_entrants(series.tournament_id)
    return [
        Player(
            id=pk,
            club=club_name,
            team=str(teams.get(pk, "")),
            met=frozenset(met[pk] - {pk}),
            times_at_three=at_three[pk],
            times_at_seat_one=at_seat_one[pk],
            fixed_table=fixed_table,
        )
        for pk, club_name, fixed_table in present.values_list("pk", "club_name", "fixed_table")
    ]


def wishes_for(series: Series) -> Wishes:
    return Wishes(players_for(series), series.keep_apart)


def has_several_clubs(tournament: Tournament) -> bool:
    if tournament.pk is None:
        return False
    entered = expected_entrants(tournament).values_list("pk", "club_name")
    return len({Player(*each).group("club") for each in entered} - {""}) > 1


def unmet_wishes(series: Series, keep_apart: Collection[str] | None = None) -> list[Unmet]:
    """Of a draft. By default, of all that it keeps apart."""
    wished = series.keep_apart if keep_apart is None else keep_apart
    found = breaches(seating_of(series), players_for(series), wished)
    named = {pk for breach in found for pk in breach.player_ids}
    entrants = Entrant.objects.select_related("person", "partner").in_bulk(named)
    return [
        Unmet(breach.kind, breach.table_number, [entrants[pk].name for pk in breach.player_ids])
        for breach in found
    ]


def unseated_entrants(series: Series) -> list[Entrant]:
    present = entrants_to_seat(series)
    unseated = present.exclude(occupancies__series=series).exclude(byes__series=series)
    return [] if series.seeds else list(unseated.select_related("person", "partner"))


def entrants_to_seat(series: Series) -> QuerySet[Entrant]:
    """Everyone present who may play it. In a match, only those whom a team fields."""
    present = present_entrants(series.tournament_id).filter(playing(series.number))
    for eligible in hooks.ELIGIBLE_ENTRANTS:
        if (ids := eligible(series.tournament_id)) is not None:
            present = present.filter(pk__in=ids)
    return present


def present_ids(series: Series) -> set[int]:
    return set(entrants_to_seat(series).values_list("pk", flat=True))
