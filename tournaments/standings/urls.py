from typing import Any

from django.urls import include, path

from tournaments.standings.consumers.viewer import StandingsConsumer
from tournaments.standings.views import sharing, standings

of_a_tournament = [
    path("standings/", standings.standings, name="standings"),
    path("standings/share/", sharing.share, name="standings-share"),
]

urlpatterns = [
    path("tournaments/<int:tournament_id>/", include(of_a_tournament)),
]

_socket: Any = StandingsConsumer.as_asgi()
socket_urlpatterns = [path("ws/tournaments/<int:tournament_id>/standings/", _socket)]
