"""Noting what goes on paper. Each print is read before it is made, and noted once it is."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.db import transaction

from support.live import publish
from tournaments.models import Printout, Series, Tournament
from tournaments.series.selectors.printouts import Kind, Sheets, card_sheets, table_sheets
from tournaments.topics import desk_topic


@contextmanager
def tables_printing(*, series: Series, kind: str, only: int | None = None) -> Iterator[None]:
    """Of all tables, or `only` of the one with that number."""
    sheets = table_sheets(series, kind)
    yield
    printed = {number: sheets[number] for number in sheets if only in (None, int(number))}
    _note(series.tournament_id, kind, series.number, printed, is_whole=only is None)


@contextmanager
def cards_printing(*, tournament_id: int, entrant_ids: Collection[int]) -> Iterator[None]:
    cards = card_sheets(tournament_id)
    yield
    printed = {str(pk): cards.get(str(pk), {}) for pk in entrant_ids}
    _note(tournament_id, Kind.START_CARDS, 0, printed, is_whole=False)


@transaction.atomic
def printouts_settle(*, tournament: Tournament) -> None:
    """The paper has been corrected by hand, so it says what the draw says."""
    series = {each.number: each for each in tournament.series.all()}
    for printout in tournament.printouts.select_for_update():
        if printout.kind == Kind.START_CARDS:
            now = card_sheets(tournament.pk)
        elif printout.series_number in series:
            now = table_sheets(series[printout.series_number], printout.kind)
        else:
            continue
        printout.sheets = {
            key: now[key] for key in now if printout.is_whole or key in printout.sheets
        }
        printout.save(update_fields=["sheets"])
    publish(desk_topic(tournament.pk))


@transaction.atomic
def _note(tournament_id: int, kind: str, number: int, sheets: Sheets, *, is_whole: bool) -> None:
    printout, is_first = Printout.objects.select_for_update().get_or_create(
        tournament_id=tournament_id, kind=kind, series_number=number
    )
    printout.sheets = sheets if is_whole else printout.sheets | sheets
    printout.is_whole |= is_whole
    printout.save()
    if not is_first:
        publish(desk_topic(tournament_id))
