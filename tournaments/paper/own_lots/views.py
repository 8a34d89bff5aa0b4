from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import visitor_of
from skatcore.errors import IllegalError
from support.forms import posted, refusals_on
from support.refusals import message_of
from tournaments.entrants.selectors.lookup import entrant_meant
from tournaments.entrants.services.entrants import NAME_OR_PAIR
from tournaments.events.access.tournaments import desk_author, desk_series
from tournaments.events.selectors.overview import SeriesOverview
from tournaments.events.views.desk import desk_context
from tournaments.lists.access import desk_list
from tournaments.models import Entrant, Series
from tournaments.paper.own_lots.forms import FinishedListForm
from tournaments.paper.own_lots.services import require_unlisted, table_take, table_take_back
from tournaments.series.selectors.own_lots import unlisted_entrants


def finished_list(request: HttpRequest, series: Series) -> HttpResponse:
    """The page for paper lists of a series that its lists seat."""
    form = FinishedListForm(posted(request), series, initial=request.GET.dict())
    if form.is_valid():
        with refusals_on(form):
            author = desk_author(visitor_of(request), series.tournament)
            assert author
            table = table_take(series=series, author=author, **form.said)
            if not form.has_totals:
                return redirect("list-totals", table.score_list_id)
            messages.success(request, _("Table %(number)s is saved.") % {"number": table.number})
            if unlisted_entrants(series):
                return redirect("series-paper", series.pk)
            return redirect(series.tournament)
    overview = SeriesOverview(series)
    context = desk_context(series.tournament, "desk", series=series, overview=overview, form=form)
    return render(request, "paper/finished_list.html", context)


def who(request: HttpRequest, series_id: int) -> HttpResponse:
    """Names the player while the list is typed, so that a wrong digit shows at once."""
    series = desk_series(visitor_of(request), series_id)
    typed = next(iter(request.GET.dict().values()), "").strip()[: NAME_OR_PAIR["max_length"]]
    found: dict[str, Entrant | str] = {}
    try:
        if typed:
            found["entrant"] = entrant = entrant_meant(series.tournament, typed)
            require_unlisted(series, entrant)
    except IllegalError as error:
        found = {"problem": message_of(error)}
    return render(request, "paper/who.html", found)


@require_POST
def take_back(request: HttpRequest, list_id: int) -> HttpResponse:
    """What the table had is offered again, to be corrected."""
    table, author = desk_list(visitor_of(request), list_id)
    had: dict[str, Any] = {"number": table.number}
    seated = table.score_list.occupants.select_related("entrant")
    for seat, occupant in enumerate(each for each in seated if each.entrant):
        assert occupant.entrant
        had[f"who-{seat}"] = occupant.entrant.start_number
        had[f"total-{seat}"] = occupant.ranked_total
    table_take_back(table=table, author=author)
    message = _("Table %(number)s no longer counts. Correct it here and save, or leave it.")
    messages.info(request, message % {"number": table.number})
    return redirect(f"{reverse('series-paper', args=[table.series_id])}?{urlencode(had)}")
