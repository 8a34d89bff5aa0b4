"""One page for all that goes on paper or on the wall."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from clubs.access import visitor_of
from skatcore.competition.lineup import PER_TABLE
from support import network
from tournaments.entrants.selectors.entrants import expected_entrants
from tournaments.events.access.tournaments import desk_tournament
from tournaments.events.views.desk import desk_context
from tournaments.games import game_of
from tournaments.hall.exports.nameless_lists import MOST_COPIES, MOST_DEALS
from tournaments.hall.exports.table_signs import MOST_SIGNS
from tournaments.hall.selectors.hall import expected_tables, posted_series, projector_path
from tournaments.series.selectors.series import next_series_settings


def prints(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = desk_tournament(visitor_of(request), tournament_id)
    series = list(tournament.series.all())
    usual = next_series_settings(tournament)
    is_exact = usual["count"] == PER_TABLE
    context = desk_context(
        tournament,
        "prints",
        game=game_of(tournament),
        all_series=series,
        posted=posted_series(tournament),
        undrawn=max(tournament.planned_series - len(series), 0),
        cards=expected_entrants(tournament).count(),
        tables=min(expected_tables(tournament), MOST_SIGNS),
        most_signs=MOST_SIGNS,
        most_copies=MOST_COPIES,
        most_deals=MOST_DEALS,
        deals=min(usual["games"] if is_exact else usual["games"] // 3 * 4, MOST_DEALS),
        is_exact=is_exact,
        projector_link=network.shared_link(projector_path(tournament)),
        outdated_address=network.outdated_printed_address(),
    )
    return render(request, "hall/prints.html", context)
