"""The prints that grow with the number of entrants. See `support.made_files`."""

from collections.abc import Callable

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from clubs.access import reader_of
from skatcore.errors import IllegalError
from support.downloads import file_name
from support.made_files.kinds import File, Kind, Progress, Subject
from tournaments.entrants.selectors.entrants import expected_entrants
from tournaments.events.access.tournaments import desk_entrant, desk_series, desk_tournament
from tournaments.hall.exports.seating_pdf import seating_by_name_pdf, seating_by_table_pdf
from tournaments.hall.exports.start_cards import start_cards_pdf
from tournaments.models import Entrant, Printout, Series, Tournament
from tournaments.series.services.printouts import cards_printing, tables_printing

# What prints in about a second.
QUICK_SEATS, QUICK_CARDS = 1200, 128


def _seating(
    name: str, title: StrOrPromise, kind: str, print_it: Callable[[Series, Progress], bytes]
) -> Kind:
    def make(series_id: int, progress: Progress) -> File:
        series = Series.objects.select_related("tournament").get(pk=series_id)
        file = file_name(series.tournament, series, title, extension="pdf")
        with tables_printing(series=series, kind=kind):
            return File(file, print_it(series, progress))

    return Kind(name, title, Series, _series, make, is_urgent=True)


def _series(request: HttpRequest, series_id: int) -> Subject:
    series = desk_series(reader_of(request), series_id)
    caption, back = (
        f"{series.tournament} · {series}",
        reverse("prints", args=[series.tournament_id]),
    )
    return Subject(caption, back, series.occupants.count() <= QUICK_SEATS)


def _tournament(request: HttpRequest, tournament_id: int) -> Subject:
    tournament = desk_tournament(reader_of(request), tournament_id)
    if not (cards := expected_entrants(tournament).count()):
        raise IllegalError("There are no start cards yet. Add entrants first.")
    return Subject(tournament.name, reverse("prints", args=[tournament.pk]), cards <= QUICK_CARDS)


def _entrant(request: HttpRequest, entrant_id: int) -> Subject:
    entrant = desk_entrant(reader_of(request), entrant_id)
    return Subject(entrant.name, reverse("entrant", args=[entrant.pk]), is_quick=True)


def _start_cards(tournament_id: int, progress: Progress) -> File:
    tournament = Tournament.objects.get(pk=tournament_id)
    content = _cards(tournament, list(expected_entrants(tournament)), progress)
    return File(file_name(tournament, _("Start cards"), extension="pdf"), content)


def _start_card(entrant_id: int, progress: Progress) -> File:
    entrant = Entrant.objects.select_related("tournament", "person", "partner").get(pk=entrant_id)
    content = _cards(entrant.tournament, [entrant], progress)
    return File(file_name(_("Start card"), entrant, extension="pdf"), content)


def _cards(tournament: Tournament, entrants: list[Entrant], progress: Progress) -> bytes:
    with cards_printing(tournament_id=tournament.pk, entrant_ids=[each.pk for each in entrants]):
        return start_cards_pdf(tournament, entrants, progress)


KINDS = [
    _seating("seating-by-name", _("Seating by name"), Printout.Kind.BY_NAME, seating_by_name_pdf),
    _seating(
        "seating-by-table", _("Seating by table"), Printout.Kind.BY_TABLE, seating_by_table_pdf
    ),
    Kind("start-cards", _("Start cards"), Tournament, _tournament, _start_cards, is_urgent=True),
    Kind("start-card", _("Start card"), Entrant, _entrant, _start_card, is_urgent=True),
]
