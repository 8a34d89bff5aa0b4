from typing import Any

from django.urls import include, path

from tournaments.consumers.desk import DeskConsumer
from tournaments.consumers.lists import ListConsumer
from tournaments.consumers.results import StandingsConsumer
from tournaments.views import (
    desk,
    entrant_import,
    entrants,
    evenings,
    home,
    lists,
    rules,
    series,
    standings,
    values,
)

club_patterns = [
    path("", evenings.club, name="club"),
    path("evenings/new/", evenings.evening_new, name="evening-new"),
    path("tournaments/new/", evenings.tournament_new, name="tournament-new"),
]

tournament_patterns = [
    path("", desk.desk, name="desk"),
    path("settings/", desk.settings, name="tournament-settings"),
    path("finish/", desk.finish, name="tournament-finish"),
    path("reopen/", desk.reopen, name="tournament-reopen"),
    path("delete/", desk.delete, name="tournament-delete"),
    path("entrants/", entrants.entrants, name="entrants"),
    path("entrants/import/", entrant_import.entrants_import, name="entrants-import"),
    path("entrants/pick/", entrants.entrants_pick, name="entrants-pick"),
    path("series/<int:number>/new/", series.series_new, name="series-new"),
    path("series/<int:number>/draw/", series.series_draw, name="series-draw"),
    path("standings/", standings.standings, name="standings"),
]

series_patterns = [
    path("settings/", series.series_settings, name="series-settings"),
    path("seating/", series.series_seating, name="series-seating"),
    path("swap/", series.series_swap, name="series-swap"),
    *(
        path(f"{action}/", series.series_act, {"action": action}, name=f"series-{action}")
        for action in series.ACTIONS
    ),
]

list_patterns = [
    path("", lists.list_page, name="list"),
    path("sheet/", lists.list_sheet, name="list-sheet"),
    path("history/", lists.list_history, name="list-history"),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("clubs/<int:club_id>/", include(club_patterns)),
    path("tournaments/<int:tournament_id>/", include(tournament_patterns)),
    path("entrants/<int:entrant_id>/", entrants.entrant, name="entrant"),
    path("entrants/<int:entrant_id>/delete/", entrants.entrant_delete, name="entrant-delete"),
    path("series/<int:series_id>/", include(series_patterns)),
    path("lists/new/", lists.list_new, name="list-new"),
    path("lists/<int:list_id>/", include(list_patterns)),
    # Short, because it goes into QR codes.
    path("t/<slug:token>/", lists.list_link, name="list-link"),
    path("rules/<slug:game>/", rules.rules, name="rules"),
    path("skat/values.json", values.skat_values, name="skat-values"),
]

_sockets: dict[str, Any] = {
    "ws/lists/<int:list_id>/": ListConsumer,
    "ws/tournaments/<int:tournament_id>/": DeskConsumer,
    "ws/tournaments/<int:tournament_id>/standings/": StandingsConsumer,
}
socket_urlpatterns = [path(route, consumer.as_asgi()) for route, consumer in _sockets.items()]
