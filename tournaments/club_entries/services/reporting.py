"""A club's side. No answer or refusal here may depend on anyone whom it has not reported."""

from collections.abc import Sequence

from django.db import transaction

from clubs.guests import new_guests
from clubs.models import WHOLE_NAME, Person
from clubs.registry import names_changed
from skatcore.errors import IllegalError
from skatcore.matching import Matcher, Reason, Verdict, compare, same_club
from support.bounds import require_bounds, require_within
from support.text import tidy
from support.throttle import Limit
from support.tokens import new_token
from tournaments.club_entries.selectors import (
    identity_reported,
    needs_a_look,
    own_teams,
    takes_entries,
    times_held,
)
from tournaments.entrants.selectors.entrants import free_places
from tournaments.entrants.selectors.known_people import KnownPeople
from tournaments.entrants.services.entrants import entrant_remove, entrants_add
from tournaments.entrants.services.passes import require_other_pass
from tournaments.events.services.locking import lock_tournament
from tournaments.models import (
    Division,
    EnteringClub,
    Entrant,
    ReportedPlayer,
    ReportedTeam,
    SideRanking,
    Team,
    Tournament,
)
from tournaments.side_rankings.services.side_rankings import team_create, team_delete, team_update
from tournaments.standings.services.standings import tournament_changed

MOST_PLAYERS = 100
Players = Sequence[ReportedPlayer]
CHANGES_LIMIT = Limit("club entries", times=300, minutes=60)


@transaction.atomic
def player_report(
    *, club: EnteringClub, name: str, pass_number: str = "", division: Division | None = None
) -> ReportedPlayer:
    tournament = _lock_while_open(club)
    if club.players.count() >= MOST_PLAYERS:
        raise IllegalError("A club can report %(most)s players at most.", most=MOST_PLAYERS)
    report = ReportedPlayer(club=club)
    _write(report, name, pass_number)
    status = Entrant.Status.WAITING if free_places(tournament) == 0 else Entrant.Status.REGISTERED
    given = {"guest": _person_for(report), "club_name": club.name, "status": status}
    report.entrant = entrants_add(tournament=tournament, people=[given])[0]
    report.save()
    _place(report.entrant, division)
    return report


@transaction.atomic
def player_change(
    *, report: ReportedPlayer, name: str, pass_number: str = "", division: Division | None = None
) -> None:
    """Another name is a correction or a substitute. Teams and payment stay with the entry."""
    _lock_while_open(report.club)
    entrant = _expected(report)
    if (tidy(name), tidy(pass_number)) != (report.name, report.pass_number):
        before = entrant.person
        _write(report, name, pass_number)
        entrant.person = _person_for(report, before)
        if entrant.person != before:
            entrant.token = new_token()
        entrant.save(update_fields=["person", "token"])
        report.save()
        _drop_if_unknown(before)
        names_changed([entrant.person_id])
    _place(entrant, division)


@transaction.atomic
def player_withdraw(*, report: ReportedPlayer) -> None:
    _lock_while_open(report.club)
    entrant = _expected(report)
    if entrant.has_paid:
        raise IllegalError("This entry is paid for. Name a substitute, or tell the organizer.")
    if entrant.team_places.filter(team__report__club=report.club).exists():
        raise IllegalError("%(name)s is in a team. Change that first.", name=report.name)
    person = entrant.person
    ReportedPlayer.objects.filter(pk=report.pk).delete()  # so that it is not the desk's removal
    entrant_remove(entrant=entrant)
    _drop_if_unknown(person)


@transaction.atomic
def team_report(
    *, club: EnteringClub, ranking: SideRanking, name: str, players: Players, reserves: Players = ()
) -> ReportedTeam:
    _lock_while_open(club)
    line_up = _line_up(Team(ranking=ranking), players, reserves)
    return club.teams.create(team=team_create(ranking=ranking, name=name, **line_up))


@transaction.atomic
def team_change(
    *, report: ReportedTeam, name: str, players: Players, reserves: Players = ()
) -> None:
    _lock_own_team(report)
    team_update(team=report.team, name=name, **_line_up(report.team, players, reserves))


@transaction.atomic
def team_withdraw(*, report: ReportedTeam) -> None:
    _lock_own_team(report)
    team_delete(team=report.team)


def _line_up(team: Team, players: Players, reserves: Players) -> dict[str, list[int]]:
    """Refuses before the team services would, since they name people and teams as stored."""
    elsewhere = team.ranking.team_members.exclude(team=team.pk)
    taken = set(elsewhere.values_list("entrant", flat=True))
    if player := next((each for each in [*players, *reserves] if each.entrant_id in taken), None):
        raise IllegalError("%(name)s is in a team. Change that first.", name=player.name)
    return {
        "members": [each.entrant_id for each in players],
        "reserves": [each.entrant_id for each in reserves],
    }


def _lock_while_open(club: EnteringClub) -> Tournament:
    tournament = lock_tournament(club.tournament_id)
    if not takes_entries(tournament):
        raise IllegalError("Entries are closed. Please tell the organizer of any change.")
    return tournament


def _lock_own_team(report: ReportedTeam) -> None:
    _lock_while_open(report.club)
    if any(each.has_others for each in own_teams(report.club) if each.report == report):
        raise IllegalError("The organizer has changed this team. Please ask there.")


def _expected(report: ReportedPlayer) -> Entrant:
    entrant = Entrant.objects.filter(pk=report.entrant_id).first()
    if entrant is None or not entrant.is_expected:
        raise IllegalError("The desk has taken over this entry. Please ask there.")
    return entrant


def _write(report: ReportedPlayer, name: str, pass_number: str) -> None:
    report.name, report.pass_number = tidy(name), tidy(pass_number)
    require_within(WHOLE_NAME, report.name, field="name")
    require_bounds(ReportedPlayer, pass_number=report.pass_number)
    row = identity_reported(report)
    if Matcher[int]({}).match(row).reason is Reason.NO_NAME:
        raise IllegalError("“%(name)s” is not a name.", field="name", name=name)
    for other in report.club.players.exclude(pk=report.pk):
        require_other_pass(report.pass_number, other)
        if compare(row, identity_reported(other)).verdict is Verdict.SAME:
            raise IllegalError(
                "You have reported %(name)s already. For a namesake, give both pass numbers.",
                field="name",
                name=other.name,
            )


def _person_for(report: ReportedPlayer, before: Person | None = None) -> Person:
    """Someone known if the pass or the club bears the name out, and else a new guest."""
    tournament, row = report.club.tournament, identity_reported(report)
    only_here = {before.pk} if before and times_held(before) == 1 else set()
    known = KnownPeople(tournament.club, tournament, only_here)
    identities = known.by_pass_number([row])
    match = Matcher(identities).match(row)
    pk = match.person
    is_free = pk not in known.entrants or (before is not None and pk == before.pk)
    if (
        pk
        and is_free
        and (match.reason is Reason.NUMBER or same_club(identities[pk].club, row.club))
    ):
        person, report.is_in_doubt = known.people[pk], False
    else:
        person, report.is_in_doubt = new_guests(tournament.club, [row.name])[0], needs_a_look(match)
    person.pass_number = person.pass_number or report.pass_number
    person.save()
    return person


def _place(entrant: Entrant, division: Division | None) -> None:
    entrant.division = division
    entrant.save(update_fields=["division"])
    tournament_changed(tournament_id=entrant.tournament_id)


def _drop_if_unknown(person: Person) -> None:
    if not times_held(person):
        person.delete()
