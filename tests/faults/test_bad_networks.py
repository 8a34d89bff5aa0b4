"""Phones that stop reading or sending, too many of them, and requests that cross."""

import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.browser.steps import running_table, stored_values
from tests.harness.machine import LOOPBACK, wait_for
from tests.play.server_scenes import Viewer, new_room

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's process limits")

ODD = {"DJANGO_SETTINGS_MODULE": "tests.faults.odd_computer"}
BIG_FILE = "/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js"
UNREAD = f"GET {BIG_FILE} HTTP/1.1\r\nHost: hall\r\n\r\n"
UNFINISHED = (
    "",
    "GET / HTTP/1.1\r\nHo",
    "PUT /api/v1/tables/1/hands/1/ HTTP/1.1\r\nHost: hall\r\nContent-Length: 99\r\n\r\n{",
)


def stalls(server, stack, request):
    phone = stack.enter_context(socket.socket())
    # As on Wi-Fi. Loopback's own buffers would swallow the whole answer.
    phone.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    phone.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1000)
    phone.settimeout(20)
    phone.connect((LOOPBACK, server.port))
    phone.sendall(request.encode())
    return phone


def enters_hand(server, table, number=1):
    """On a new connection. Forehand plays Clubs with 1."""
    hand = {"game": "clubs", "declarer": number % 4 + 1, "matadors": 1, "won": True}
    url = f"{server.url}/api/v1/tables/{table}/hands/{number}/"
    with suppress(httpx.TransportError):
        return httpx.put(url, json=hand, headers=server.api.headers, trust_env=False).is_success
    return False


def open_files(server):
    return len(list(Path(f"/proc/{server.process.pid}/fd").iterdir()))


def test_hands_get_in_past_phones_that_stall_and_those_lose_nothing(server):
    table, _ = running_table(server)
    whole = httpx.get(server.url + BIG_FILE, trust_env=False).content
    with ExitStack() as stack:
        for request in UNFINISHED * 10:
            stalls(server, stack, request)
        readers = [stalls(server, stack, UNREAD) for _ in range(20)]
        assert {reader.recv(12) for reader in readers} == {b"HTTP/1.1 200"}

        assert enters_hand(server, table)

        with readers[0].makefile("rb") as rest:
            while rest.readline().strip():
                pass
            assert rest.read(len(whole)) == whole
    assert len(whole) > 1_000_000


def test_the_soft_limit_is_raised_and_stalled_connections_are_given_up(new_server):
    server = new_server(**ODD, TEST_OPEN_FILES="256 1024", TEST_SILENCE_SECONDS="3").start()
    limits = Path(f"/proc/{server.process.pid}/limits").read_text()
    assert limits.split("Max open files")[1].split()[:2] == ["1024", "1024"]

    with ExitStack() as stack:
        viewer = Viewer(server, new_room(server, ["open"] * 3)).open(stack)
        before = open_files(server)
        for request in (*UNFINISHED, UNREAD) * 20:
            stalls(server, stack, request)
        wait_for(lambda: open_files(server) > before + 60, "the connections")
        # Threads that have not worked before open the database.
        wait_for(lambda: open_files(server) < before + 20, "the connections to be given up")
        viewer.socket.send("ping")
        while viewer.socket.recv(10) != "pong":
            pass


def test_beyond_a_hard_limit_sockets_are_told_to_come_back_and_hands_get_in(new_server):
    server = new_server(**ODD, TEST_OPEN_FILES="256 256").start()
    table, _ = running_table(server)
    url = server.socket_url(f"ws/rooms/{new_room(server, ['open'] * 3)}/")
    with ExitStack() as stack:
        live, refusals = [], set()

        def is_let_in():
            viewer = stack.enter_context(connect(url, proxy=None))
            try:
                viewer.recv(20)
            except ConnectionClosed as closed:
                refusals.add(closed.rcvd.code)
                return False
            live.append(viewer)
            return True

        for _ in range(260):
            is_let_in()
        assert len(live) > 100
        assert refusals == {1013}
        assert enters_hand(server, table, 1)

        for _ in range(150):
            with suppress(ConnectionError):
                stalls(server, stack, "GET / HT")
        wait_for(lambda: enters_hand(server, table, 2), "a hand to displace one of them", 20)

        live.pop().close()
        wait_for(is_let_in, "the place that has become free")
    assert "Too many open files" not in server.log
    assert wait_for(lambda: enters_hand(server, table, 2))
    assert stored_values(server, table) == [24, 24]


@pytest.mark.parametrize("has_session", [True, False])
def test_of_links_opened_at_once_none_is_lost(server, has_session):
    first, *links = (running_table(server)[1] for _ in range(5))
    with httpx.Client(base_url=server.url, trust_env=False, timeout=30) as browser:
        if has_session:
            browser.get(first)
        # All leave before the first answer is back.
        requests = [browser.build_request("GET", link) for link in links]
        with ThreadPoolExecutor(len(links)) as tabs:
            pages = [
                urlsplit(it.headers["Location"]).path for it in tabs.map(browser.send, requests)
            ]

        assert [browser.get(page).status_code for page in pages] == [200] * len(links)
        lasting = {"Cookie": f"sessionid={browser.cookies['sessionid']}"}
        assert {browser.get(page, headers=lasting).status_code for page in pages} == {200}
