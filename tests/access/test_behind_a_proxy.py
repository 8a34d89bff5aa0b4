"""A real server on loopback, with the headers that a proxy on the same computer would add."""

import json
import socket

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.harness.machine import LOOPBACK

# Only ever the text of a header.
HALL, ELSEWHERE = "192.0.2.7", "192.0.2.8"


def browser_in(place, server):
    headers = {"X-Forwarded-For": place}
    return httpx.Client(base_url=server.url, headers=headers, timeout=30, trust_env=False)


@pytest.fixture
def public(new_server):
    return new_server(SKATWERK_PUBLIC_URL="http://skat.example").start()


def test_guessing_locks_out_one_name_or_one_browser_and_nothing_else(public):
    def sign_in(place, username, password):
        with browser_in(place, public) as browser:
            csrf = browser.get("/sign-in/").cookies["csrftoken"]
            form = {"username": username, "password": password, "csrfmiddlewaretoken": csrf}
            return browser.post("/sign-in/", data=form).status_code

    def type_code(browser):
        return browser.post("/api/v1/tables/open/", json={"code": "22222222"}).status_code

    assert [sign_in(HALL, "anna", "wrong") for _ in range(8)] == [200] * 7 + [429]
    # The proxy appends the real address to whatever the sender claims.
    assert sign_in(f"{ELSEWHERE}, {HALL}", "anna", "wrong") == 429
    assert sign_in(ELSEWHERE, "anna", "wrong") == 200
    assert sign_in(HALL, public.username, public.password) == 302

    public.api.post("lists/", json={"names": ["Anna", "Bernd", "Cem"], "games": 12})
    link = public.python("print(ScoreList.objects.get().token)").strip()
    with browser_in(HALL, public) as hall, browser_in(ELSEWHERE, public) as elsewhere:
        assert [type_code(hall) for _ in range(61)] == [400] * 60 + [429]
        assert type_code(elsewhere) == 400
        with browser_in(HALL, public) as neighbour:
            neighbour.get("/")
            assert type_code(neighbour) == 400
        assert hall.get(f"/t/{link}/").headers["Location"] == "/lists/1/"
    assert link not in public.log


def test_a_socket_opens_for_our_own_pages_only(server):
    def opens(origin):
        try:
            with connect(server.socket_url("ws/lists/0/"), origin=origin, proxy=None):
                return True
        except InvalidStatus as refusal:
            assert refusal.response.status_code == 403
            return False

    assert opens(server.url)
    others = ["https://other.example", f"http://{LOOPBACK}:1", "null", "http://["]
    assert not any(map(opens, others))


def test_an_oversized_socket_message_ends_the_socket(server):
    code = server.api.post("rooms/", json={"game": "skat", "seats": ["open"] * 3}).json()["code"]
    with connect(server.socket_url(f"ws/rooms/{code}/"), proxy=None) as table:
        table.send("x" * (32 * 1024 + 1))
        with pytest.raises(ConnectionClosed) as closed:
            while table.recv(30):
                pass
    assert closed.value.rcvd.code == 1009


def test_a_chunked_body_counts_and_has_the_same_limit(server):
    def post(*chunks):
        headers = {"Content-Type": "application/json"}
        return server.api.post("clubs/", content=iter(chunks), headers=headers)

    assert post(b'{"name": ', b'"In Pieces"}').json()["name"] == "In Pieces"
    assert "2 MB" in post(json.dumps({"name": "x" * 2**21}).encode()).json()["detail"]


def test_requests_that_stall_hold_up_nobody(server):
    head = (
        f"POST /api/v1/clubs/ HTTP/1.1\r\nHost: {LOOPBACK}\r\nAuthorization: Token {server.token}"
        "\r\nContent-Type: application/json\r\nContent-Length: 99\r\n\r\n{"
    )
    phones = [socket.create_connection((LOOPBACK, server.port)) for _ in range(12)]
    try:
        for phone in phones:
            phone.sendall(head.encode())
        assert server.api.get("clubs/", timeout=20).status_code == 200
    finally:
        for phone in phones:
            phone.close()


def test_djangos_deployment_check_is_clean_in_the_server_shape(psycopg, new_server):
    # The check connects to neither.
    server = new_server(
        empty=True,
        DATABASE_URL=f"postgres://skatwerk@{LOOPBACK}:1/skatwerk",
        REDIS_URL=f"redis://{LOOPBACK}:1/0",
        SECRET_KEY="grand-ouvert-264-" * 3,
        SKATWERK_PUBLIC_URL="https://skat.example",
    )
    assert "no issues (0 silenced)" in server.manage("check", "--deploy").stdout
