"""Once a tournament is finished, an assistant's link still reads, and writes nowhere."""

from django.utils import timezone

from tests.access.test_table import (
    ANY_METHOD,
    ROUTES,
    SOCKETS,
    Walk,
    line_of,
    methods_of,
    read_table,
)
from tournaments.models import Tournament

# Ordering a print changes nothing.
PRINTS = {"/files/new/<kind>/<subject>/", "/api/v1/files/"}


def test_an_assistant_writes_nowhere(club):
    walk, table = Walk(club), read_table()
    Tournament.objects.update(finished_at=timezone.now())
    statuses = {
        (method, route.path): walk.status("assistant", method, route)
        for route in ROUTES
        if route not in SOCKETS and (groups := table.get(line_of(route)))
        for method in methods_of(route)
        for may in [groups.get(method, groups[ANY_METHOD])]
        if method != "GET" and "assistant" in may and "stranger" not in may
    }
    assert statuses["POST", "/api/v1/tournaments/<tournament_id>/reopen/"] == 403
    let_in = {key: status for key, status in statuses.items() if status not in (403, 405)}
    assert {path for _method, path in let_in} == PRINTS, let_in

    walk.client.cookies["sessionid"] = walk.sessions["assistant"]
    desk = walk.client.get(walk.tournament.get_absolute_url())
    assert desk.status_code == 200
    assert "/reopen/" not in desk.text
