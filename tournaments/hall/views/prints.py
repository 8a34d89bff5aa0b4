"""One page for all that goes on paper or on the wall."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from clubs.access import visitor_of
from skatcore.competition.lineup import MOST_GAMES_IN_A_SERIES, PER_PLAYER
from support import network
from tournaments.entrants.selectors.entrants import expected_entrants
from tournaments.events.access.tournaments import desk_tournament
from tournaments.events.views.desk import desk_context
from tournaments.games import game_of
from tournaments.games.skat_wording import length_in_words
from tournaments.hall.exports.nameless_lists import MOST_COPIES
from tournaments.hall.exports.table_signs import MOST_SIGNS
from tournaments.hall.selectors.hall import expected_tables, posted_series, projector_path
from tournaments.series.selectors.series import next_series_settings


def prints(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = desk_tournament(visitor_of(request), tournament_id)
    series = list(tournament.series.all())
    lengths = range(3, MOST_GAMES_IN_A_SERIES + 1, 3)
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
        lengths={games: length_in_words(games, PER_PLAYER) for games in lengths},
        usual_length=next_series_settings(tournament).get("games", 36),
        projector_link=network.shared_link(projector_path(tournament)),
        outdated_address=network.outdated_printed_address(),
    )
    return render(request, "hall/prints.html", context)
