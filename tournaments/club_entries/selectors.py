"""What each club has reported and owes, and whom the desk must look at."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from clubs.inquiry import MOST_CANDIDATES, Candidate
from clubs.matching import reason_text
from clubs.models import Person
from clubs.registry import HOLDINGS
from skatcore.matching import Identity, Match, Matcher, Reason, Verdict
from tournaments.entrants.selectors.known_people import KnownPeople
from tournaments.models import (
    EnteringClub,
    Entrant,
    ReportedPlayer,
    ReportedTeam,
    TeamMember,
    Tournament,
)
from tournaments.money.selectors.fees import Terms, accounts_of, due_at_check_in, money_plan_of

WITH_A_PLACE = (Entrant.Status.REGISTERED, Entrant.Status.PRESENT)


@dataclass
class Bill:
    """In cents, by the rules of the check-in."""

    club: EnteringClub
    players: int = 0
    due: int = 0
    paid: int = 0
    stakes: int = 0  # for teams; they are settled with the prizes

    @property
    def open(self) -> int:
        return self.due - self.paid


class Doubt(NamedTuple):
    report: ReportedPlayer
    why: str
    candidates: list[Candidate]


class OwnTeam(NamedTuple):
    report: ReportedTeam
    players: list[ReportedPlayer]
    reserves: list[ReportedPlayer]
    has_others: bool  # whom the desk has put in


def takes_entries(tournament: Tournament) -> bool:
    if tournament.entries_until and timezone.localdate() > tournament.entries_until:
        return False
    has_begun = tournament.series.started().exists()
    return not has_begun and not tournament.finished_at


def reports_in(tournament: Tournament) -> QuerySet[ReportedPlayer]:
    reports = ReportedPlayer.objects.filter(club__tournament=tournament)
    return reports.select_related("club", "entrant__division")


def struck_off(club: EnteringClub) -> list[str]:
    """The names that the desk has removed, unless the club has reported them again."""
    reported = set(club.players.values_list("name", flat=True))
    return [name for name in dict.fromkeys(club.struck_off.splitlines()) if name not in reported]


def own_teams(club: EnteringClub) -> list[OwnTeam]:
    own = {player.entrant_id: player for player in club.players.all()}
    teams = []
    for report in club.teams.select_related("team__ranking").prefetch_related("team__members"):
        members = report.team.members.all()
        reported = [member for member in members if member.entrant_id in own]
        players = [own[each.entrant_id] for each in reported if not each.is_reserve]
        reserves = [own[each.entrant_id] for each in reported if each.is_reserve]
        teams.append(OwnTeam(report, players, reserves, len(reported) < len(members)))
    return teams


def bills_of(tournament: Tournament) -> dict[int, Bill]:
    """By the club's id. Who waits for a place or has left owes nothing yet."""
    rules, accounts = money_plan_of(tournament).fee_rules, accounts_of(tournament)
    stakes: defaultdict[int, int] = defaultdict(int)
    in_teams = TeamMember.objects.filter(ranking__tournament=tournament)
    for entrant_id, stake in in_teams.values_list("entrant", "ranking__stake"):
        stakes[entrant_id] += stake
    bills = {club.pk: Bill(club) for club in tournament.entering_clubs.all()}
    for report in reports_in(tournament):
        bill, entrant = bills[report.club_id], report.entrant
        terms = accounts[entrant.pk].terms
        fee = due_at_check_in(entrant, terms, rules)
        bill.players += 1
        if entrant.has_paid or entrant.status in WITH_A_PLACE:
            bill.due += fee
            bill.paid += fee if entrant.has_paid else 0
            bill.stakes += stakes[entrant.pk] if terms == Terms.USUAL else 0
    return bills


def identity_reported(report: ReportedPlayer) -> Identity:
    return Identity(report.name, club=report.club.name, number=report.pass_number)


def needs_a_look(match: Match[int]) -> bool:
    """Someone else with that pass number does too: one of the two numbers is wrong."""
    if match.verdict is Verdict.NEW:
        return match.reason is Reason.NUMBER_TAKEN
    return bool(match.candidates)


def doubts_in(tournament: Tournament) -> list[Doubt]:
    reports = list(reports_in(tournament).filter(is_in_doubt=True))
    if not reports:
        return []
    known = KnownPeople(tournament.club, tournament, {each.entrant.person_id for each in reports})
    rows = [identity_reported(report) for report in reports]
    matcher, doubts = Matcher(known.by_pass_number(rows)), []
    for report, row in zip(reports, rows, strict=True):
        if needs_a_look(match := matcher.match(row)):
            candidates = [
                Candidate(pk, known.people[pk].whole_name, known.describe(pk))
                for pk in match.candidates[:MOST_CANDIDATES]
            ]
            doubts.append(Doubt(report, reason_text(match.reason), candidates))
    return doubts


def times_held(person: Person) -> int:
    """How many records point at the person."""
    return person.memberships.count() + sum(each.rows_of(person).count() for each in HOLDINGS)
