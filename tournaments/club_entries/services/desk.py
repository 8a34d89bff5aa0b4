"""The organizer's side: links, money and the people in doubt."""

from collections.abc import Iterable

from django.db import transaction

from clubs.models import Person
from clubs.services.members import lock_club
from clubs.services.people import guest_join, guests_merge
from skatcore.errors import IllegalError
from skatcore.matching import club_key
from support.bounds import require_bounds
from support.refusals import ConflictError
from support.text import tidy
from support.tokens import new_token
from tournaments.club_entries.selectors import WITH_A_PLACE, bills_of, doubts_in
from tournaments.entrants.services.payments import payments_note
from tournaments.events.services.locking import lock_tournament
from tournaments.games import game_of
from tournaments.models import EnteringClub, Entrant, ReportedPlayer, Tournament
from tournaments.standings.services.standings import tournament_changed

MOST_CLUBS = 500


@transaction.atomic
def clubs_invite(*, tournament: Tournament, names: Iterable[str]) -> None:
    """A club that has its link keeps it."""
    lock_tournament(tournament.pk)
    if game_of(tournament).has_pairs(tournament):
        raise IllegalError("Clubs can report single players, but no fixed pairs.")
    known = {club_key(club.name) for club in tournament.entering_clubs.all()}
    for name in filter(None, map(tidy, names)):
        if club_key(name) in known:
            continue
        require_bounds(EnteringClub, name=name)
        known.add(club_key(name))
        if len(known) > MOST_CLUBS:
            raise IllegalError("A tournament takes %(most)s clubs at most.", most=MOST_CLUBS)
        tournament.entering_clubs.create(name=name)


def club_link_renew(*, club: EnteringClub) -> None:
    club.token = new_token()
    club.save(update_fields=["token"])


@transaction.atomic
def club_uninvite(*, club: EnteringClub) -> None:
    """Its players and teams stay in the tournament."""
    lock_tournament(club.tournament_id)
    club.delete()


@transaction.atomic
def club_pay(*, club: EnteringClub, cents: int) -> None:
    """`cents` is what the desk saw and took."""
    tournament = lock_tournament(club.tournament_id)
    if bills_of(tournament)[club.pk].open != cents:
        raise ConflictError("What this club owes has changed meanwhile. Nothing was booked.")
    paying = Entrant.objects.filter(report__club=club, status__in=WITH_A_PLACE)
    paying.update(has_paid=True)
    payments_note(entrants=paying)
    tournament_changed(tournament_id=tournament.pk)


@transaction.atomic
def doubt_settle(*, tournament: Tournament, report_id: int, person_id: int | None) -> None:
    """The reported player is that candidate, or with None someone else."""
    lock_club(tournament.club_id)
    lock_tournament(tournament.pk)
    doubt = next((each for each in doubts_in(tournament) if each.report.pk == report_id), None)
    if doubt is None or person_id not in [None, *(each.person for each in doubt.candidates)]:
        raise ConflictError("This entry has changed meanwhile. Please look at it again.")
    report = doubt.report
    report.is_in_doubt = False
    report.save(update_fields=["is_in_doubt"])
    if person_id is None:
        return
    person, guest = Person.objects.get(pk=person_id), report.entrant.person
    if earlier := tournament.entrants.filter(person=person).first():
        _hand_over(report, earlier)
    if member := person.memberships.first():
        guest_join(club=tournament.club, guest=guest, member=member)
    else:
        guests_merge(club=tournament.club, guest=person, also=[guest])


def removal_note(entrant_id: int) -> None:
    """The club that reported this entrant reads it on its page."""
    for report in ReportedPlayer.objects.filter(entrant=entrant_id).select_related("club"):
        report.club.struck_off += f"{report.name}\n"
        report.club.save(update_fields=["struck_off"])


def _hand_over(report: ReportedPlayer, earlier: Entrant) -> None:
    """Of two entries the earlier one stays. It goes to this club, unless another reported it."""
    holder = ReportedPlayer.objects.filter(entrant=earlier).first()
    if holder and holder.club_id != report.club_id:
        return
    twin = report.entrant
    twin.team_places.exclude(ranking__in=earlier.team_places.values("ranking")).update(
        entrant=earlier
    )
    if holder is None:
        earlier.club_name = twin.club_name
        earlier.division = earlier.division or twin.division
        earlier.save(update_fields=["club_name", "division"])
        report.entrant = earlier
        report.save(update_fields=["entrant"])
