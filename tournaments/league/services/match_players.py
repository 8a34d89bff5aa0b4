"""Naming a match's players, which enters them in its tournament."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from django.db import transaction
from django.db.models import Max

from clubs.models import WHOLE_NAME, Person
from clubs.selectors import members_of
from skatcore.competition.league import check_line_up
from skatcore.errors import IllegalError
from support.bounds import require_within
from support.text import tidy
from tournaments.events.services.locking import lock_tournament
from tournaments.league.selectors.line_ups import (
    entrants_without_team,
    line_ups_of,
    planned_tables,
    squad_of,
)
from tournaments.models import (
    Entrant,
    LeagueTeam,
    Match,
    MatchPlayer,
    MatchTeam,
    Series,
    Tournament,
)
from tournaments.series.services.seating import refit, seat
from tournaments.standings.services.standings import tournament_changed

MOST_RESERVES = 4


class Names(NamedTuple):
    players: Sequence[str]  # none: the team is absent
    reserves: Sequence[str] = ()


@transaction.atomic
def line_ups_set(*, match: Match, line_ups: Mapping[int, Names]) -> None:
    """By team id, for the series that have not started. Whoever has played keeps their results."""
    if match.tournament_id is None:
        raise IllegalError("This match is played elsewhere. Enter the teams' totals instead.")
    tournament = lock_tournament(match.tournament_id)
    sides = {side.team_id: side for side in match.sides.select_related("team")}
    if unknown := line_ups.keys() - sides.keys():
        raise IllegalError("Team %(id)s is not in this match.", field="teams", id=min(unknown))
    before = [each.players for each in line_ups_of(tournament.pk)]
    people = {pk: _people(tournament, sides[pk], names) for pk, names in line_ups.items()}

    named = MatchPlayer.objects.filter(side__match=match, side__team__in=line_ups)
    former = list(named.values_list("entrant", flat=True))
    played = tournament.entrants.filter(occupancies__series__started_at__isnull=False)
    Entrant.objects.filter(pk__in=former).update(status=Entrant.Status.LEFT)
    named.exclude(entrant__in=played).delete()
    named.update(place=None)
    for team_id, persons in people.items():
        for place, person in enumerate(persons, start=1):
            is_reserve = place > len(line_ups[team_id].players)
            _enlist(tournament, sides[team_id], person, None if is_reserve else place)

    has_changed = before != [each.players for each in line_ups_of(tournament.pk)]
    for draft in tournament.series.filter(state=Series.State.DRAFT):
        if has_changed and draft.seating == Series.Seating.LEAGUE:
            seat(draft, planned_tables(draft))
        else:
            refit(draft)
    Entrant.objects.filter(pk__in=former, match_player=None).delete()
    tournament_changed(tournament_id=tournament.pk)


def substitute_enlist(entrant_id: int, leaver_id: int | None) -> None:
    """In a match, whoever takes over a seat plays for that seat's team."""
    entrant = Entrant.objects.filter(pk=entrant_id, tournament__match__isnull=False).first()
    if entrant is None:
        return
    own = MatchPlayer.objects.filter(entrant=entrant).first()
    leaver = MatchPlayer.objects.filter(entrant=leaver_id or 0).first()
    if own and leaver and own.side_id != leaver.side_id:
        raise _taken(own, field="entrant")
    if leaver and not own:
        leaver.side.players.create(entrant=entrant)
        Entrant.objects.filter(pk=entrant.pk).update(club_name=leaver.side.team.name)
    elif not own:
        raise IllegalError(
            "%(name)s is in no team. Name them in a line-up first.",
            field="entrant",
            name=entrant.name,
        )


def _people(tournament: Tournament, side: MatchTeam, names: Names) -> list[Person]:
    """A name means someone the team has named before, a member, a walk-in, or else a new guest."""
    team = side.team
    check_line_up(team.name, len(names.players))
    # This match's own players first, so that saving again keeps namesakes in their places.
    squad = sorted(squad_of(team), key=lambda player: player.side_id != side.pk)
    known = [
        _by_name(player.entrant.person for player in squad),
        _members(team),
        _by_name(entrant.person for entrant in entrants_without_team(tournament.pk)),
    ]
    here = {player.entrant.person for player in squad if player.side_id == side.pk}
    people: list[Person] = []
    for name in (tidy(each).strip() for each in [*names.players, *names.reserves]):
        key = name.casefold()
        namesakes = next((source[key] for source in known if key in source), None)
        if namesakes is None:
            namesakes = known[0][key] = [_new_guest(name)]
        free = [person for person in namesakes if person not in people]
        if not free:
            raise IllegalError("%(name)s is named twice.", field="teams", name=name)
        if len(free) > 1 and free[0] not in here and team.is_own:
            raise IllegalError(
                "Several players are called %(name)s. Type the member number instead.",
                field="teams",
                name=name,
            )
        people.append(free[0])
    return people


def _by_name(people: Iterable[Person]) -> dict[str, list[Person]]:
    found = defaultdict(list)
    for person in dict.fromkeys(people):
        found[person.name.casefold()].append(person)
    return found


def _members(team: LeagueTeam) -> dict[str, list[Person]]:
    """By name and by member number."""
    members = list(members_of(team.league.club, active=True)) if team.is_own else []
    by_number = {m.member_number.casefold(): [m.person] for m in members if m.member_number}
    return by_number | _by_name(member.person for member in members)


def _new_guest(name: str) -> Person:
    if not name:
        raise IllegalError("An entrant needs a name.", field="teams")
    require_within(WHOLE_NAME, name, field="teams")
    person = Person.named(name)
    person.save()
    return person


def _enlist(tournament: Tournament, side: MatchTeam, person: Person, place: int | None) -> None:
    status = Entrant.Status.PRESENT if place else Entrant.Status.REGISTERED
    details = {"status": status, "club_name": side.team.name}
    last_number = tournament.entrants.aggregate(last=Max("start_number"))["last"] or 0
    entrant, _ = tournament.entrants.update_or_create(
        person=person, defaults=details, create_defaults=details | {"start_number": last_number + 1}
    )
    player, _ = MatchPlayer.objects.get_or_create(entrant=entrant, defaults={"side": side})
    if player.side_id != side.pk:
        raise _taken(player, field="teams")
    player.place = place
    player.save(update_fields=["place"])


def _taken(player: MatchPlayer, field: str) -> IllegalError:
    return IllegalError(
        "%(name)s plays for %(team)s in this match.",
        field=field,
        name=player.entrant.name,
        team=player.side.team.name,
    )
