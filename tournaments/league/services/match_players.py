"""Naming a match's players, which enters them in its tournament."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from django.db import transaction
from django.db.models import Max

from clubs.guests import new_guests
from clubs.inquiry import Inquiry
from clubs.models import WHOLE_NAME, Person
from skatcore.competition.league import check_line_up
from skatcore.errors import IllegalError
from skatcore.matching import Identity, Reason
from skatcore.matching import Match as Found
from support.bounds import require_within
from support.text import tidy
from tournaments.entrants.selectors.known_people import KnownPeople
from tournaments.events.services.locking import lock_tournament
from tournaments.league.selectors.candidates import Candidates
from tournaments.league.selectors.line_ups import (
    line_ups_of,
    planned_tables,
)
from tournaments.models import (
    Entrant,
    Match,
    MatchPlayer,
    MatchTeam,
    Series,
    Tournament,
)
from tournaments.series.services.seating import refit, seat
from tournaments.side_rankings.line_ups import Names, joins_as_reserve
from tournaments.standings.services.standings import tournament_changed


@transaction.atomic
def line_ups_set(
    *, match: Match, line_ups: Mapping[int, Names], inquiry: Inquiry | None = None
) -> None:
    """By team id, for the series that have not started. Whoever has played keeps their results."""
    if match.tournament_id is None:
        raise IllegalError("This match is played elsewhere. Enter the teams' totals instead.")
    tournament = lock_tournament(match.tournament_id)
    sides = {side.team_id: side for side in match.sides.select_related("team")}
    if unknown := line_ups.keys() - sides.keys():
        raise IllegalError("Team %(id)s is not in this match.", field="teams", id=min(unknown))
    before = [each.players for each in line_ups_of(tournament.pk)]
    inquiry, known = inquiry or Inquiry(), KnownPeople(tournament.club, tournament)
    people = {pk: people_named(known, sides[pk], names, inquiry) for pk, names in line_ups.items()}
    inquiry.require_answers()
    Person.objects.bulk_create(each for team in people.values() for each in team if not each.pk)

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
    if joins_as_reserve(own and own.side, leaver and leaver.side, entrant):
        assert leaver
        leaver.side.players.create(entrant=entrant)
        Entrant.objects.filter(pk=entrant.pk).update(club_name=leaver.side.team.name)
    elif not own:
        raise IllegalError(
            "%(name)s is in no team. Name them in a line-up first.",
            field="entrant",
            name=entrant.name,
        )


def people_named(
    known: KnownPeople, side: MatchTeam, names: Names, inquiry: Inquiry, passes: Sequence[str] = ()
) -> list[Person]:
    """Whoever is none of the team's `Candidates` is a new guest, not saved yet."""
    check_line_up(side.team.name, len(names.players))
    typed = [tidy(each) for each in [*names.players, *names.reserves]]
    if not all(typed):
        raise IllegalError("An entrant needs a name.", field="teams")
    require_within(WHOLE_NAME, *typed, field="teams")
    candidates = Candidates(side, known)
    settled = candidates.settle(typed)
    rows = [
        Identity(name, number=number) for name, number in zip_longest(typed, passes, fillvalue="")
    ]
    if any(passes):
        settled = candidates.by_passes(rows, settled)

    def review(at: int, match: Found[int]) -> Found[int]:
        is_number_again = match.reason is Reason.NO_NAME and candidates.holder_of(typed[at])
        if is_number_again or (match.reason is Reason.REPEATED and not inquiry.asks):
            raise IllegalError("%(name)s is named twice.", field="teams", name=typed[at])
        if match.reason is Reason.SEVERAL and side.team.is_own and not inquiry.asks:
            raise IllegalError(
                "Several players are called %(name)s. Type the member number instead.",
                field="teams",
                name=typed[at],
            )
        return match

    found = inquiry.identify(
        rows,
        candidates.identities,
        known.describe,
        settled=settled,
        review=review,
        scope=f"team {side.team_id}",
    )
    new = iter(new_guests(known.club, [typed[at] for at, pk in found.items() if pk is None]))
    return [candidates.people[pk] if pk else next(new) for pk in found.values()]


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
