"""Prints, own pages, the projector and the phones' app."""

from typing import Any

from django.urls import path

from tournaments.hall import consumers
from tournaments.hall.views import own_page, prints, projector
from tournaments.lists.views import app

urlpatterns = [
    path("manifest.json", app.manifest, name="manifest"),
    path("service-worker.js", app.service_worker, name="service-worker"),
    path("tournaments/<int:tournament_id>/prints/", prints.prints, name="prints"),
    path("tournaments/<int:tournament_id>/projector/", projector.projector, name="projector"),
    path(
        "tournaments/<int:tournament_id>/projector/prizes/", projector.prizes, name="prize-giving"
    ),
    path(
        "tournaments/<int:tournament_id>/projector/renew/",
        projector.link_renew,
        name="projector-link-renew",
    ),
    path("p/<slug:token>/", projector.projector_link, name="projector-link"),
    # Short, because it goes into QR codes.
    path("e/<slug:token>/", own_page.entrant_link, name="entrant-link"),
    path("entrants/<int:entrant_id>/own/", own_page.own_page, name="own-page"),
    path("entrants/<int:entrant_id>/own/renew/", own_page.link_renew, name="entrant-link-renew"),
]

_sockets: dict[str, Any] = {
    "ws/entrants/<int:entrant_id>/": consumers.OwnPageConsumer,
    "ws/tournaments/<int:tournament_id>/projector/": consumers.ProjectorConsumer,
}
socket_urlpatterns = [path(route, consumer.as_asgi()) for route, consumer in _sockets.items()]
