"""The files that can grow too large for a request. See `support.made_files`."""

from django.db.models import Count, QuerySet, Sum
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from clubs.access import reader_of
from skatcore.errors import IllegalError
from support.downloads import file_name
from support.made_files.kinds import File, Kind, Progress, Subject
from tournaments.events.access.tournaments import desk_series, desk_tournament
from tournaments.lists.exports.invitations import invitations_to
from tournaments.lists.exports.list_pdf import lists_pdf
from tournaments.lists.selectors.many_sheets import ManySheets
from tournaments.models import Printout, ScoreList, Series, Tournament
from tournaments.series.services.printouts import tables_printing
from tournaments.standings.exports.tournament_workbook import tournament_workbook

# What prints in about a second.
QUICK_LISTS, QUICK_HANDS = 64, 1500


def _is_quick(lists: QuerySet[ScoreList]) -> bool:
    size = lists.aggregate(lists=Count("pk"), hands=Sum("played", default=0))
    return bool(size["lists"] / QUICK_LISTS + size["hands"] / QUICK_HANDS <= 1)


def _series(request: HttpRequest, series_id: int) -> Subject:
    series = desk_series(reader_of(request), series_id)
    is_quick = _is_quick(ScoreList.objects.filter(table__series=series))
    tournament = series.tournament
    return Subject(f"{tournament} · {series}", tournament.get_absolute_url(), is_quick)


def _tournament(request: HttpRequest, tournament_id: int) -> Subject:
    tournament = desk_tournament(reader_of(request), tournament_id)
    if not tournament.series.exists():
        raise IllegalError("There are no lists yet. Draw a series first.")
    is_quick = _is_quick(ScoreList.objects.filter(table__series__tournament=tournament))
    return Subject(tournament.name, reverse("standings", args=[tournament.pk]), is_quick)


def _series_lists(series_id: int, progress: Progress) -> File:
    series = Series.objects.select_related("tournament").get(pk=series_id)
    with tables_printing(series=series, kind=Printout.Kind.LISTS):
        sheets = ManySheets(ScoreList.objects.filter(table__series=series))
        content = lists_pdf(sheets, invitations=invitations_to(sheets), progress=progress)
    tournament = series.tournament
    return File(file_name(tournament, tournament.date, series, extension="pdf"), content)


def _tournament_lists(tournament_id: int, progress: Progress) -> File:
    """For the archive, so without the tables' secrets."""
    tournament = Tournament.objects.get(pk=tournament_id)
    sheets = ManySheets(ScoreList.objects.filter(table__series__tournament=tournament))
    name = file_name(tournament, tournament.date, _("Lists"), extension="pdf")
    return File(name, lists_pdf(sheets, progress=progress))


def _tournament_workbook(tournament_id: int, progress: Progress) -> File:
    tournament = Tournament.objects.get(pk=tournament_id)
    name = file_name(tournament, tournament.date, extension="xlsx")
    return File(name, tournament_workbook(tournament, progress))


KINDS = [
    Kind(
        "series-lists", gettext_lazy("Lists as PDF"), Series, _series, _series_lists, is_urgent=True
    ),
    Kind(
        "tournament-lists",
        gettext_lazy("All lists as PDF"),
        Tournament,
        _tournament,
        _tournament_lists,
    ),
    Kind(
        "tournament-workbook",
        gettext_lazy("Everything as Excel"),
        Tournament,
        _tournament,
        _tournament_workbook,
    ),
]
