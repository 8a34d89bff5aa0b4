"""The pages and the socket of seasons."""

from typing import Any

from django.urls import include, path

from tournaments.seasons.consumers import SeasonConsumer
from tournaments.seasons.views import season_evenings, season_import, seasons, sharing

of_a_season = [
    path("", seasons.table, name="season"),
    path("share/", sharing.share, name="season-share"),
    path("settings/", seasons.settings, name="season-settings"),
    path("close/", seasons.close, name="season-close"),
    path("reopen/", seasons.reopen, name="season-reopen"),
    path("delete/", seasons.delete, name="season-delete"),
    path("evenings/", season_evenings.evenings, name="season-evenings"),
    path("import/", season_import.page, name="season-import"),
    path("imported/remove/", season_import.remove, name="season-imported-remove"),
]

urlpatterns = [
    path("clubs/<int:club_id>/seasons/", seasons.current, name="seasons"),
    path("clubs/<int:club_id>/seasons/new/", seasons.new, name="season-new"),
    path("seasons/summary/", seasons.summary, name="season-summary"),
    path("seasons/<int:season_id>/", include(of_a_season)),
    path("tournaments/<int:tournament_id>/seasons/", season_evenings.choose, name="season-choose"),
]

_socket: Any = SeasonConsumer.as_asgi()
socket_urlpatterns = [path("ws/seasons/<int:season_id>/", _socket)]
