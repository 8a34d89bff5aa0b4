from typing import Any

from django.urls import include, path

from tournaments.events.consumers import DeskConsumer
from tournaments.events.views import assistants, desk, evenings, home

of_a_club = [
    path("", evenings.club, name="club"),
    path("evenings/new/", evenings.evening_new, name="evening-new"),
    path("tournaments/new/", evenings.tournament_new, name="tournament-new"),
]

of_a_tournament = [
    path("", desk.desk, name="desk"),
    path("settings/", desk.settings, name="tournament-settings"),
    path("gaps/", desk.gaps_checked, name="tournament-gaps"),
    path("finish/", desk.finish, name="tournament-finish"),
    path("reopen/", desk.reopen, name="tournament-reopen"),
    path("delete/", desk.delete, name="tournament-delete"),
    path("assistants/", assistants.assistants, name="assistants"),
    path("assistants/<int:assistant_id>/revoke/", assistants.revoke, name="assistant-revoke"),
]

urlpatterns = [
    path("clubs/<int:club_id>/", include(of_a_club)),
    path("tournaments/<int:tournament_id>/", include(of_a_tournament)),
    path("", home.home, name="home"),
    path("a/<slug:token>/", assistants.assistant_link, name="assistant-link"),
]

_socket: Any = DeskConsumer.as_asgi()
socket_urlpatterns = [path("ws/tournaments/<int:tournament_id>/", _socket)]
