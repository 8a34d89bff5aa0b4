from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import mark_safe

from clubs.access import visitor_of
from support import network
from tournaments.divisions.selectors import division_called
from tournaments.events.access.tournaments import runs_desk, standings_tournament
from tournaments.events.views.desk import desk_context
from tournaments.series.selectors.series import last_list_held
from tournaments.standings.selectors.ranking import OVERALL
from tournaments.standings.selectors.standings import stored_rankings
from tournaments.standings.views.standings_html import page_pieces, page_slice, part_query


@login_not_required
def standings(request: HttpRequest, tournament_id: int) -> HttpResponse:
    visitor = visitor_of(request)
    tournament = standings_tournament(visitor, tournament_id)
    rankings, (scope, page, name) = stored_rankings(tournament), chosen_part(request.GET)
    table = rankings.table(scope, page_slice(page), division := division_called(tournament, name))
    context = desk_context(
        tournament,
        "standings",
        at_desk=runs_desk(visitor, tournament),
        own_list=last_list_held(tournament, visitor.tokens),
        public_link=network.best_link(request.path),
        page=page,
        table=table,
        part_query=part_query(scope, division.name if division else ""),
        table_html=mark_safe("".join(page_pieces(rankings, table, page))),
    )
    return render(request, "standings/standings.html", context)


def chosen_part(query: Any) -> tuple[str, int, str]:
    """The scope, the page, and a division's name. One that is no more shows them all."""
    series, page = query.get("series", ""), query.get("page", "")
    page_number = int(page) if page.isdecimal() and len(page) < 4 else 1
    return series or OVERALL, max(page_number, 1), query.get("division", "")
