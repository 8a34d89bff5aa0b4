"""Putting entrants at the tables of a series that has no results yet."""

from collections.abc import Iterable, Sequence
from itertools import chain

from django.db import transaction
from django.db.models import F

from skatcore.errors import IllegalError
from tournaments.events.services.locking import lock_series
from tournaments.games import game_of
from tournaments.lists.services.announcing import list_announce
from tournaments.models import Bye, Entrant, Occupant, ScoreList, Series, Table, Tournament
from tournaments.series.selectors.knockout import due_seeds
from tournaments.series.selectors.seating import (
    Tables,
    present_ids,
    seating_of,
)
from tournaments.series.selectors.seating_methods import seating_method
from tournaments.series.states import Action
from tournaments.standings.services.standings import tournament_changed


@transaction.atomic
def seats_swap(*, series: Series, entrant_ids: Sequence[int]) -> None:
    lock_series(series, Action.DRAW)
    tables = seating_of(series)
    chosen = set(entrant_ids).intersection(chain(*tables))
    if len(chosen) != 2:
        raise IllegalError("Choose exactly two players to swap.", field="entrants")
    one, other = chosen
    swapped = {one: other, other: one}
    seat(series, [[swapped.get(pk, pk) for pk in table] for table in tables])


def drafts_refit(*, tournament: Tournament) -> None:
    """After someone came or went: seat exactly those present, moving as few others as possible."""
    for series in tournament.series.filter(state=Series.State.DRAFT):
        refit(series)


def later_byes_refit(series: Series) -> None:
    """Who is due a bye in the drafts after this series depends on its own."""
    if seating_method(series.tournament).has_byes:
        drafts = series.tournament.series.filter(state=Series.State.DRAFT)
        for later in drafts.filter(number__gt=series.number):
            refit(later)


def reseed(series: Series) -> None:
    series.seeds = due_seeds(series)
    series.save(update_fields=["seeds"])


def refit(series: Series) -> None:
    """A knock-out changes only when the organizer says so: the desk asks."""
    if series.is_seated_by_lists or series.seeds:
        return
    method = seating_method(series.tournament)
    # Byes may change where no table does.
    if (tables := method.refit(series)) != seating_of(series) or method.has_byes:
        seat(series, tables)


def seat(series: Series, tables: Tables) -> None:
    """Tables that remain keep their list, so that codes which are already printed stay valid."""
    game, present = game_of(series.tournament), present_ids(series)
    method = seating_method(series.tournament)
    method.check(series, tables, present)
    if method.has_byes:
        byes_give(series, () if series.seeds else present.difference(*tables))
    series.occupants.all().delete()
    tables_drop(series, keep=len(tables))
    seats = dict(zip(_lists_for(series, len(tables)), seats_at(series, tables), strict=True))
    still_open = {"closed_after": None, "signed_at": None}  # a table may have given up unplayed
    for size in set(map(len, seats.values())):
        sized = ScoreList.objects.filter(pk__in=[at.pk for at in seats if len(seats[at]) == size])
        settings = game.list_settings(series, size) | still_open
        sized.update(seats=size, version=F("version") + 1, **settings)
    Occupant.objects.bulk_create(
        Occupant(score_list=each, series=series, seat=number, entrant_id=pk, person_id=person)
        for each, seated in seats.items()
        for number, (pk, person) in enumerate(seated, start=1)
    )
    lists_announce(series)


def unseat(series: Series) -> None:
    """Leave the seating to the lists. A length that no table could play is refused now."""
    if series.duplicate:
        raise IllegalError("A duplicate series needs its tables beforehand.", field="seating")
    game_of(series.tournament).list_settings(series, 3 if series.prefer_three else 4)
    series.occupants.all().delete()
    byes_give(series, ())
    tables_drop(series, keep=0)
    lists_announce(series)


def seats_at(series: Series, tables: Tables) -> list[list[tuple[int | None, int]]]:
    """An entrant and a person for each seat. A pair's partner sits opposite, without an entrant."""
    entrants = Entrant.objects.filter(tournament=series.tournament_id)
    people = {pk: two for pk, *two in entrants.values_list("pk", "person", "partner")}
    return [
        [
            *((pk, people[pk][0]) for pk in table),
            *((None, people[pk][1]) for pk in table if people[pk][1]),
        ]
        for table in tables
    ]


def byes_give(series: Series, entrant_ids: Iterable[int]) -> None:
    series.byes.all().delete()
    Bye.objects.bulk_create(Bye(series=series, entrant_id=pk) for pk in entrant_ids)


def tables_drop(series: Series, *, keep: int) -> None:
    surplus = series.tables.filter(number__gt=keep)
    list_ids = list(surplus.values_list("score_list", flat=True))
    surplus.delete()
    ScoreList.objects.filter(pk__in=list_ids).delete()


def lists_announce(series: Series) -> None:
    for list_id, is_online in series.tables.values_list("score_list", "score_list__is_online"):
        list_announce(list_id, is_online=is_online)
    tournament_changed(tournament_id=series.tournament_id)


def _lists_for(series: Series, count: int) -> list[ScoreList]:
    kept = [table.score_list for table in series.tables.select_related("score_list")]
    game = series.tournament.game
    new = ScoreList.objects.bulk_create(
        ScoreList(game=game, seats=3) for _ in range(len(kept), count)
    )
    Table.objects.bulk_create(
        Table(series=series, number=number, score_list=each)
        for number, each in enumerate(new, start=len(kept) + 1)
    )
    return kept + new
