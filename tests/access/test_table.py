"""Every page, route and socket of the URL configuration, by every visitor, against table.txt."""

import re
from contextlib import contextmanager
from http.cookies import SimpleCookie
from pathlib import Path

import pytest
from asgiref.sync import async_to_sync
from channels.testing import WebsocketCommunicator
from django.contrib.auth.tokens import default_token_generator
from django.db import transaction
from django.test import Client
from django.utils.http import urlsafe_base64_encode

from clubs.models import Logo, Role
from clubs.services.accounts import invitation_issue
from clubs.services.dues import due_set
from clubs.services.passwords import reset_issue
from play.services.reviews import review_open
from skatwerk import urls
from skatwerk.asgi import application
from support.consumers import REFUSED
from support.middleware import POLICY
from tests import factories
from tests.access.scene import make_scene, rooms_after_one_deal, routes_of
from tests.access.visitors import GROUPS, sessions, worth_asking
from tournaments.models import Match, Tournament
from tournaments.side_rankings.services.side_rankings import side_ranking_create

ANY_METHOD, SOCKET = "*", "SOCKET"
SOCKETS = list(routes_of(urls.socket_urlpatterns))
ROUTES = [*routes_of(urls.urlpatterns), *SOCKETS]


def expand(text):
    if not (braces := re.search(r"\{([^{}]*)\}", text)):
        return {text}
    before, after = text[: braces.start()], text[braces.end() :]
    return {path for each in braces[1].split(",") for path in expand(before + each + after)}


def read_table():
    table = {}
    for line in Path(__file__).with_name("table.txt").read_text().splitlines():
        if line.startswith("/"):
            paths, group, *exceptions = line.split()
            groups = {ANY_METHOD: group} | dict(each.split("=") for each in exceptions)
            for path in expand(paths):
                assert path not in table, f"{path} stands twice"
                table[path] = {method: GROUPS[name] for method, name in groups.items()}
    return table


def line_of(route):
    """Django's admin guards all its pages in one place."""
    is_deep_in_the_admin = re.match(r"/admin/(?!$|login/)", route.path)
    return "/admin/..." if is_deep_in_the_admin else route.path


def methods_of(route):
    if route in SOCKETS:
        return [SOCKET]
    if api_view := getattr(route.view, "cls", None):
        names = ("get", "post", "put", "patch", "delete")
        return [name.upper() for name in names if hasattr(api_view, name)]
    return ["GET", "POST"]


class Walk:
    def __init__(self, club):
        _, self.ids = make_scene(club, start=False)
        self.tournament = Tournament.objects.get(pk=self.ids["tournament_id"])
        self.tournament.series.update(duplicate=True)
        series = self.tournament.series.get()
        self.room = rooms_after_one_deal(series)[0]
        review = review_open(deal=self.room.deals.earliest("number"))
        self.sessions = sessions(club, self.room)
        self.client, self.read_by = Client(), {}
        event, file = (
            {"club": club.pk, "name": "Ours"},
            {"kind": "series-lists", "subject": series.pk},
        )
        self.bodies = {"/api/v1/tournaments/": event, "/api/v1/files/": file}
        self.ids |= event | file | {"code": self.room.code, "seat": 1, "game": "skat"}
        self.ids["chapter"] = "first-evening"
        self.ids["guest_id"] = self.ids["person_id"]
        self.ids["pk"] = self._send("organizer", "POST", "/api/v1/files/").json()["id"]
        self.tokens = self._tokens(club) | {"reviews": review.token}
        due_set(member=club.members.get(pk=self.ids["member_id"]), year=2025, cents=2400)
        women = side_ranking_create(tournament=self.tournament, kind="women", stake=100)
        away = Match.objects.get(tournament=None)
        # These pages exist for one kind of ranking or match only.
        self.other_ids = {
            "/rankings/<ranking_id>/guests/": {"ranking_id": women.pk},
            "/matches/<match_id>/totals/": {"match_id": away.pk},
            "/matches/<match_id>/sheet/": {"match_id": away.pk},
        }

    def _tokens(self, club):
        """By the word that leads to them in an address."""
        invited = club.members.get(pk=self.ids["member_id"])
        invitation_issue(member=invited)
        forgetful = factories.make_account(club, Role.MEMBER)
        reset_issue(member=forgetful.memberships.get())
        self.ids["uidb64"] = urlsafe_base64_encode(b"%d" % forgetful.pk)
        Tournament.objects.update(takes_registrations=True)
        return {
            "a": self.tournament.assistants.earliest("pk").token,
            "e": self.tournament.entrants.first().token,
            "p": self.tournament.projector_token,
            "s": self.room.seats.earliest("pk").token,
            "t": self.room.score_list.token,
            "entries": self.tournament.entering_clubs.get().token,
            "register": self.tournament.registration_token,
            "invitation": invited.invitation_token,
            "host": Match.objects.get(tournament=None).host_token,
            "logos": Logo.objects.create(club=club).token,
            "new": forgetful.memberships.get().reset_token,
            "<uidb64>": default_token_generator.make_token(forgetful),
            "setup": "spent",
        }

    def statuses(self, method, route, may):
        asked = sorted(worth_asking(may), key=lambda who: (who not in may, who))
        if method == "POST" and self.read_by.get(route.path) == may:
            # They have all just seen this page. One of them will do to send its form.
            asked = asked[:1] + [who for who in asked[1:] if who not in may]
        for who in asked:
            status = self.status(who, method, route)
            if status == 405 and who in may:
                return  # the page has no such method
            if status != 405:
                yield who, status
        if method == "GET" and not route.path.startswith("/api/"):
            self.read_by[route.path] = may

    def status(self, visitor, method, route):
        """Being sent to sign in counts as 401. Whatever is written is taken back."""
        ids = self.ids | self.other_ids.get(route.path, {})
        word = re.search(r"([^/]+)/<token>", route.path)
        path = route.filled(ids | {"token": word and self.tokens[word[1]]})
        with rolled_back():
            if method == SOCKET:
                return async_to_sync(self._connect)(visitor, path)
            response = self._send(visitor, method, path)
        assert response["Content-Security-Policy"] == POLICY, path
        assert response["Referrer-Policy"] == "same-origin", path
        to_sign_in = re.match(r"/(sign-in|admin/login)/\?next=", response.get("Location", ""))
        return 401 if to_sign_in else response.status_code

    def _send(self, visitor, method, path):
        self.client.cookies = SimpleCookie({"sessionid": self.sessions[visitor]})
        if method == "GET" or not path.startswith("/api/"):
            return self.client.generic(method, path)
        body = self.bodies.get(path, {})
        return getattr(self.client, method.lower())(path, body, "application/json")

    async def _connect(self, visitor, path):
        cookie = f"sessionid={self.sessions[visitor]}".encode()
        socket = WebsocketCommunicator(application, path, [(b"cookie", cookie)])
        socket.scope["client"] = ("127.0.0.1", 1)
        await socket.connect(30)
        await socket.send_to("ping")
        first = await socket.receive_output(30)
        await socket.disconnect(timeout=30)
        return 404 if first.get("code") == REFUSED else 101


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def test_the_table_names_every_route_and_no_other():
    assert sorted(set(read_table()) ^ {line_of(route) for route in ROUTES}) == []


def test_everyone_gets_exactly_as_far_as_the_table_says(club, monkeypatch):
    # The scene lives in one transaction, which Channels would end.
    monkeypatch.setattr("channels.db.close_old_connections", lambda: None)
    walk, table = Walk(club), read_table()
    wrong = [
        f"{method} {route.path}: {who} gets {status}"
        for route in ROUTES
        if (groups := table.get(line_of(route))) and is_walked(route)
        for method in methods_of(route)
        for may in [groups.get(method, groups[ANY_METHOD])]
        for who, status in walk.statuses(method, route, may)
        if not is_right(route, who, status, may)
    ]
    if wrong:
        pytest.fail("\n".join(wrong), pytrace=False)


def is_walked(route):
    """Of Django's admin, the lists of what is stored are enough."""
    return line_of(route) == route.path or re.fullmatch(r"/admin/\w+/\w+/", route.path)


def is_right(route, who, status, may):
    """An empty request may well be refused for what it says, but not for who sends it."""
    if who in may:
        return status < 500 and status not in (401, 403, 404)
    if who == "outsider" and "_id>" in route.path:
        return status == 404  # a club's data does not even exist
    return status in (401, 403, 404)
