"""Latecomers, leavers and substitutes in a series that has started."""

from django.db import transaction

from clubs.inquiry import Inquiry
from clubs.models import Person
from skatcore.competition import lineup
from skatcore.errors import IllegalError
from support.refusals import ConflictError, LockedError
from tournaments import hooks
from tournaments.divisions.selectors import require_playing
from tournaments.events.services.locking import lock_series
from tournaments.games import game_of
from tournaments.lists.services.author import Author
from tournaments.lists.services.booking import hands_rebook
from tournaments.lists.services.ledger import RULING, TOTALS, Ledger, open_ledger
from tournaments.models import Entrant, Entry, ListEvent, Occupant, ScoreList, Series
from tournaments.series.selectors.pools import may_sit_with, pools_of
from tournaments.series.selectors.refitting import Refit, refit_for, require_refittable
from tournaments.series.selectors.seating import seating_of
from tournaments.series.selectors.stand_ins import stand_in_meant
from tournaments.series.services.seating import drafts_refit, later_byes_refit, reseed, seat
from tournaments.series.states import Action
from tournaments.standings.services.standings import tournament_changed


@transaction.atomic
def seats_change(
    *,
    score_list: ScoreList,
    from_game: int,
    author: Author,
    leaver: int | None = None,
    entrant: int | None = None,
    stand_in: str = "",
    goes_home: bool = True,
    remove_totals: bool = False,
    reason: str = "",
    inquiry: Inquiry | None = None,
) -> None:
    """The occupant `leaver` goes, or someone comes, or both: then it is a substitution.

    Whoever comes is an `entrant` without a seat, or a `stand_in` outside the ranking.
    """
    table = score_list.series_table
    if table is None:
        raise IllegalError("Players can be changed only in a series.")
    if not game_of(score_list).has_seat_changes:
        raise IllegalError("In a game of partners, a substitute simply plays for the entrant.")
    if (bool(entrant) and bool(stand_in)) or not (leaver or entrant or stand_in):
        raise IllegalError("Choose who leaves, or who comes: an entrant or a stand-in.")
    lock_series(table.series, Action.CHANGE_SEATS)
    comes = stand_in_meant(table.series, stand_in, inquiry or Inquiry()) if stand_in else None
    if isinstance(comes, Entrant):
        entrant, comes = comes.pk, None
    with open_ledger(score_list, author, reason) as ledger:
        if ledger.score_list.is_online:
            raise IllegalError("Move this table to hand entry before changing its players.")
        _make_way(ledger, remove_totals)
        ledger.require_released(from_game)
        if not 1 <= from_game <= len(ledger.turns) + 1:
            lineup.turn_of(ledger.turns, from_game)
        gone = _leave(ledger, ledger.occupant(leaver, "leaver"), from_game) if leaver else None
        if entrant or stand_in:
            spans = tuple(occupant.span for occupant in ledger.occupants)
            free = gone.seat if gone else lineup.seat_to_join(spans, ledger.turns, from_game)
            _join(ledger, table.series, free, from_game, entrant, comes)
        if entrant:
            for tell in hooks.ON_SEAT_TAKEN:
                tell(entrant, gone.entrant_id if gone else None)
        ledger.occupants = list(score_list.occupants.all())
        seated = sum(who.span.covers(from_game) for who in ledger.occupants)
        if (entrant or stand_in) and seated >= 3 and from_game > len(ledger.turns):
            raise IllegalError("No game is left for whoever comes then.", field="from_game")
        hands_rebook(ledger, from_game)
    if gone and gone.entrant_id and goes_home:
        Entrant.objects.filter(pk=gone.entrant_id).update(status=Entrant.Status.LEFT)
    drafts_refit(tournament=table.series.tournament)
    tournament_changed(tournament_id=table.series.tournament_id)


@transaction.atomic
def series_refit(*, series: Series, agreed: Refit | None = None) -> None:
    """Before the first hand: seat exactly those present, moving as few others as possible.

    With `agreed`, it makes those moves or none.
    """
    lock_series(series, Action.CHANGE_SEATS)
    lists = ScoreList.objects.filter(table__series=series)
    list(lists.select_for_update(of=["self"]).order_by("pk"))  # no first hand may slip in between
    require_refittable(series)
    if agreed and seating_of(series) != agreed.before:
        raise ConflictError("The seating has changed in the meantime.")
    if series.seeds:
        reseed(series)
    seat(series, (agreed or refit_for(series)).tables)
    later_byes_refit(series)


def _make_way(ledger: Ledger, remove_totals: bool) -> None:
    """Totals from paper were checked for the players as they were, and have a column for each."""
    if not ledger.in_force(TOTALS):
        ledger.require_writable()
    elif remove_totals:
        ledger.require_writable(TOTALS)
        ledger.revise(TOTALS, 1, Entry.Change.REMOVED)
    else:
        raise LockedError(
            "The totals from paper are for the players as they were. "
            "Remove them with this change, then enter them again.",
            field="remove_totals",
        )


def _leave(ledger: Ledger, who: Occupant, from_game: int) -> Occupant:
    if not who.span.covers(from_game):
        raise IllegalError(
            "%(name)s is not at this table in game %(number)s.",
            field="leaver",
            name=who.name,
            number=from_game,
        )
    if from_game > who.first_game:
        who.last_game = from_game - 1
        who.save(update_fields=["last_game"])
        ledger.log(ListEvent.What.LEFT, seat=who.seat, number=who.last_game)
        return who
    if any(entry.effects[0][:2] == [who.seat, from_game] for entry in ledger.in_force(RULING)):
        raise IllegalError("Withdraw the ruling on %(name)s first.", name=who.name)
    # Someone who never played a game gets no result, not a result of nil.
    Occupant.objects.filter(pk=who.pk).delete()
    ledger.log(ListEvent.What.LEFT, seat=who.seat, number=0)
    return who


def _join(
    ledger: Ledger,
    series: Series,
    free: int,
    from_game: int,
    entrant: int | None,
    stand_in: Person | None,
) -> None:
    later = [who for who in ledger.occupants if who.seat == free and who.first_game > from_game]
    if later:
        raise IllegalError("%(name)s takes this seat later.", name=later[0].name)
    if entrant:
        comes = _unseated(series, entrant)
        _require_own_table(series, comes, ledger.score_list)
        person = comes.person
        Entrant.objects.filter(pk=entrant).update(status=Entrant.Status.PRESENT)
    else:
        assert stand_in
        person = stand_in
        if person.pk is None:
            person.save()
    _require_off_the_table(ledger, person, from_game, "entrant" if entrant else "stand_in")
    Occupant.objects.create(
        score_list=ledger.score_list,
        series=series,
        seat=free,
        first_game=from_game,
        person=person,
        entrant_id=entrant,
    )
    ledger.update_list(seats=max(ledger.score_list.seats, free))
    ledger.log(ListEvent.What.JOINED, seat=free, number=from_game)


def _require_off_the_table(ledger: Ledger, person: Person, from_game: int, field: str) -> None:
    stays = ledger.score_list.occupants.filter(person=person).exclude(last_game__lt=from_game)
    if stays.exists():
        raise IllegalError("%(name)s already sits at this table.", field=field, name=person.name)


def _require_own_table(series: Series, entrant: Entrant, score_list: ScoreList) -> None:
    require_playing(entrant, series.number)
    there = Entrant.objects.filter(occupancies__score_list=score_list)
    divisions = there.values_list("division", flat=True)
    if not may_sit_with(pools_of(series), entrant.division_id, divisions):
        raise IllegalError(
            "%(name)s plays in a division that does not share this table.",
            field="entrant",
            name=entrant.name,
        )


def _unseated(series: Series, entrant_id: int) -> Entrant:
    entrant = series.tournament.entrants.filter(pk=entrant_id).first()
    if entrant is None:
        raise IllegalError("This tournament has no such entrant.", field="entrant")
    if entrant.occupancies.filter(series=series).exists():
        raise IllegalError(
            "%(name)s already has a seat in this series.", field="entrant", name=entrant.name
        )
    return entrant
