"""The result of a match elsewhere: sent by its host, accepted by the league's leader."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any

from django.db import transaction
from django.utils import timezone

from clubs.inquiry import Inquiry
from clubs.models import WHOLE_NAME, Person, User
from skatcore.competition.league import TEAM_SIZE, check_line_up
from skatcore.competition.match_sheet import PlayerResult, TeamResult, team_result
from skatcore.competition.teams import MOST_RESERVES
from skatcore.errors import IllegalError
from skatcore.matching.numbers import number_key
from support.bounds import Bounds, bounds_of, require_bounds, require_within
from support.text import tidy
from tournaments.entrants.selectors.known_people import KnownPeople
from tournaments.league.selectors.sheets import counting_sheet, teams_on
from tournaments.league.services.locking import lock_league
from tournaments.league.services.match_players import people_named
from tournaments.models import Match, MatchSheet, MatchTeam, SheetPlayer
from tournaments.models.league import MOST_SERIES_IN_A_MATCH
from tournaments.side_rankings.line_ups import Names

TEAM_POINTS = Bounds(min_value=-99_999, max_value=99_999)
TEAM_TOTALS = Bounds(max_length=MOST_SERIES_IN_A_MATCH)
PLAYER_POINTS = Bounds(min_value=-9_999, max_value=9_999)
PLAYER_GAMES = Bounds(min_value=0, max_value=999)
TEAM_PLAYERS = Bounds(max_length=TEAM_SIZE + MOST_RESERVES)
MOST_SHEETS_OF_A_HOST = 50

Players = Mapping[int, Sequence[PlayerResult]]  # by team; one that is left out was absent
State = MatchSheet.State


@transaction.atomic
def sheet_send(*, match: Match, players: Players, note: str = "") -> MatchSheet:
    """From the host. It counts for nothing yet, and replaces one that still waits."""
    _lock(match)
    if match.sheets.filter(by_host=True).count() >= MOST_SHEETS_OF_A_HOST:
        raise IllegalError("This link has sent too many results. Ask the league's leader.")
    teams = _added_up(match, players)
    match.sheets.filter(state=State.SENT).update(state=State.REPLACED)
    return _write(match, teams, State.SENT, note=note, by_host=True)


@transaction.atomic
def sheet_accept(*, sheet: MatchSheet, user: User | None, inquiry: Inquiry | None = None) -> None:
    _require_waiting(sheet)
    _keep_older_totals(sheet.match)
    _count(sheet, user, inquiry or Inquiry())


@transaction.atomic
def sheet_return(*, sheet: MatchSheet, user: User | None, answer: str) -> None:
    """The host reads the `answer` under his link."""
    _require_waiting(sheet)
    require_bounds(MatchSheet, answer=answer)
    sheet.answer = tidy(answer)
    _decide(sheet, State.RETURNED, user)


@transaction.atomic
def sheet_enter(
    *,
    match: Match,
    players: Players,
    user: User | None,
    note: str = "",
    inquiry: Inquiry | None = None,
) -> None:
    """From the leader, so it counts at once."""
    _lock(match)
    _enter(match, _added_up(match, players), user, note, inquiry or Inquiry())


@transaction.atomic
def match_totals_set(
    *, match: Match, totals: Mapping[int, Sequence[int | None]], user: User | None = None
) -> None:
    """Each team's total in each series, without players. Without one, a team was absent."""
    _lock(match)
    sides = _sides(match, totals)
    for figures in totals.values():
        require_within(TEAM_TOTALS, figures, field="teams")
        require_within(TEAM_POINTS, *figures, field="teams")
    _enter(match, [TeamResult(pk, list(totals.get(pk, ()))) for pk in sides], user, "", Inquiry())


def _lock(match: Match) -> None:
    lock_league(match.league_id)
    if not Match.objects.filter(pk=match.pk, tournament=None).exists():
        raise IllegalError("This match is played here, so its totals come from the lists.")


def _require_waiting(sheet: MatchSheet) -> None:
    _lock(sheet.match)
    if not MatchSheet.objects.filter(pk=sheet.pk, state=State.SENT).exists():
        raise IllegalError("This result no longer waits. It was decided or replaced meanwhile.")


def _sides(match: Match, named: Iterable[int] = ()) -> dict[int, MatchTeam]:
    sides = {side.team_id: side for side in match.sides.select_related("team")}
    if unknown := set(named) - sides.keys():
        raise IllegalError("Team %(id)s is not in this match.", field="teams", id=min(unknown))
    return sides


def _added_up(match: Match, players: Players) -> list[TeamResult]:
    teams = []
    for pk, side in _sides(match, players).items():
        lines = [
            replace(each, name=tidy(each.name), pass_number=tidy(each.pass_number))
            for each in players.get(pk, ())
        ]
        require_within(TEAM_PLAYERS, lines, field="teams")
        check_line_up(side.team.name, min(len(lines), TEAM_SIZE))
        for line in lines:
            if not line.name:
                raise IllegalError("An entrant needs a name.", field="teams")
            require_within(WHOLE_NAME, line.name, field="teams")
            require_within(bounds_of(Person, "pass_number"), line.pass_number, field="teams")
            require_within(TEAM_TOTALS, line.totals, field="teams")
            require_within(PLAYER_POINTS, *line.totals, field="teams")
            require_within(PLAYER_GAMES, line.won, line.lost, field="teams")
        teams.append(team_result(pk, side.team.name, lines))
    if not any(team.players for team in teams):
        raise IllegalError("Name the players of at least one team.", field="teams")
    return teams


def _enter(
    match: Match, teams: list[TeamResult], user: User | None, note: str, inquiry: Inquiry
) -> None:
    _keep_older_totals(match)
    counting = counting_sheet(match)
    if counting:
        is_news = bool(note) or teams_on(counting) != teams
    else:
        is_news = any(team.players or set(team.totals) - {None} for team in teams)
    if is_news:
        _count(_write(match, teams, State.REPLACED, note=note), user, inquiry)


def _write(match: Match, teams: list[TeamResult], state: State, **more: Any) -> MatchSheet:
    require_bounds(MatchSheet, note=more.get("note"))
    return match.sheets.create(
        club=match.league.club,
        name=match.title,
        date=match.date or timezone.localdate(),
        teams=[asdict(team) for team in teams],
        state=state,
        **{"sent_at": timezone.now(), **more},
    )


def _keep_older_totals(match: Match) -> None:
    """Totals that version 1.0.0 stored have no sheet, and would vanish with a correction."""
    stored = [TeamResult(pk, side.reported) for pk, side in _sides(match).items()]
    if any(team.totals for team in stored) and not counting_sheet(match):
        _write(match, stored, State.ACCEPTED, sent_at=None)


def _count(sheet: MatchSheet, user: User | None, inquiry: Inquiry) -> None:
    match, teams = sheet.match, teams_on(sheet)
    sides = _sides(match)
    if named := [team for team in teams if team.players]:
        _name_players(sheet, named, sides, inquiry)
    match.sheets.filter(state=State.ACCEPTED).update(state=State.REPLACED)
    _decide(sheet, State.ACCEPTED, user)
    length = max(len(team.totals) for team in teams)
    for team in teams:
        sides[team.team].reported = [*team.totals, *[None] * (length - len(team.totals))]
    MatchTeam.objects.bulk_update(sides.values(), ["reported"])


def _name_players(
    sheet: MatchSheet, teams: list[TeamResult], sides: dict[int, MatchTeam], inquiry: Inquiry
) -> None:
    known, lines = KnownPeople(sheet.club), []
    for team in teams:
        side, typed = sides[team.team], [each.name for each in team.players]
        names, passes = (
            Names(typed[:TEAM_SIZE], typed[TEAM_SIZE:]),
            [each.pass_number for each in team.players],
        )
        people = people_named(known, side, names, inquiry, passes)
        lines += [(side, *each) for each in zip(people, team.players, strict=True)]
    inquiry.require_answers()
    seen = set()
    for side, person, _line in lines:
        if not person.pk:
            person.club_name = side.team.name
        elif person.pk in seen:
            raise IllegalError("%(name)s is named twice.", field="teams", name=person.name)
        seen.add(person.pk)
    Person.objects.bulk_create([person for _side, person, _line in lines if not person.pk])
    _fill_pass_numbers(known, [(person, line.pass_number) for _side, person, line in lines])
    SheetPlayer.objects.bulk_create(
        SheetPlayer(sheet=sheet, side=side, person=who, totals=r.totals, won=r.won, lost=r.lost)
        for side, who, r in lines
    )


def _fill_pass_numbers(known: KnownPeople, said: list[tuple[Person, str]]) -> None:
    """Only gaps, and never with a number that is someone else's."""
    taken = {number_key(each.pass_number) for each in known.people.values()}
    for person, number in said:
        if number and not person.pass_number and number_key(number) not in taken:
            taken.add(number_key(number))
            Person.objects.filter(pk=person.pk).update(pass_number=number)


def _decide(sheet: MatchSheet, state: State, user: User | None) -> None:
    sheet.state, sheet.decided_by, sheet.decided_at = state, user, timezone.now()
    sheet.save()
