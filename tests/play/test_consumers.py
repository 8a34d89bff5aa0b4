"""Sockets at a real server."""

import re
from contextlib import ExitStack
from urllib.parse import urlsplit

import httpx
import pytest

from tests.browser.steps import post
from tests.harness.machine import wait_for
from tests.play.server_scenes import Viewer, new_room, three_at_a_table


@pytest.fixture
def stack():
    with ExitStack() as opened:
        yield opened


def test_a_wrong_action_is_refused_with_its_reason_and_the_table_as_it_is(server, stack):
    code, (fore, middle, _) = three_at_a_table(server, stack)
    spectator = Viewer(server, code).open(stack)
    middle.deal_at(0)

    fore.act("pass", 0)
    assert fore.refusal() == ("It is another player’s turn.", 0)
    spectator.act("18", 0)
    assert spectator.refusal() == ("You are not playing in this deal.", 0)
    middle.act("19", 0)
    assert middle.refusal() == ("19 is not a possible bid.", 0)
    for junk in ("{", "[]", '{"type": "act"}', "x" * 600):
        middle.socket.send(junk)
        assert middle.refusal() == ("The table did not understand that message.", 0)

    middle.act("18", 0)
    middle.act("18", 0)
    assert middle.refusal() == ("The table has moved on in the meantime.", 1)
    for moves, deal in [(0, 1), (1, 2)]:
        fore.act("pass", moves, deal)
        assert fore.refusal() == ("The table has moved on in the meantime.", 1)


def test_an_unknown_room_is_turned_away(server, stack):
    assert Viewer(server, "000000").open(stack).close_code() == 4403


def test_a_replaced_seat_link_closes_its_socket(server, stack):
    club = post(server, "clubs/", {"name": "Kreuz Bube"})["id"]
    day = f"tournaments/{post(server, 'tournaments/', {'club': club, 'name': 'Cup'})['id']}"
    post(server, f"{day}/entrants/", [{"name": name} for name in ("Anna", "Bernd", "Cem")])
    path = f"series/{post(server, f'{day}/series/', {'games': 12})['id']}/tables/1"
    online = server.api.put(f"{path}/online/", json={}).json()
    link = urlsplit(online["seats"][1]["link"]).path
    session = httpx.get(server.url + link, trust_env=False).cookies["sessionid"]
    viewer = Viewer(server, online["code"])
    viewer.headers = {"Cookie": f"sessionid={session}"}
    assert viewer.open(stack).until(lambda it: it["event"] == "table")["you"] == 2

    post(server, f"{path}/links/", {"seat": 2})
    assert viewer.close_code() == 4403


def test_the_records_of_a_room_of_computers_replay_to_its_list(server, tmp_path):
    code = new_room(server, ["normal", "easy", "easy", "easy"], games=12)
    wait_for(lambda: server.api.get(f"rooms/{code}/").json()["finished"], "the match to end")
    room = server.api.get(f"rooms/{code}/").json()
    records = server.api.get(f"rooms/{code}/records.txt").text
    (tmp_path / "records.txt").write_text(records)

    replayed = server.manage("replay", tmp_path / "records.txt").stdout.splitlines()
    entries = [int(line.split("\t")[1]) for line in replayed]
    session = {"Cookie": f"sessionid={_session_in(server, code)}", "Authorization": ""}
    hands = server.api.get(f"lists/{room['list']}/", headers=session).json()["hands"]
    assert entries == [hand["value"] for hand in hands]
    assert len(entries) == 12

    # Seeger-Fabian at a table of four: ±50 for the declarer, 30 for the others when it is lost.
    scores = [0] * 4
    for dealer, (record, entry) in enumerate(zip(records.splitlines(), entries, strict=True)):
        if declarer := re.search(r"R\[d:(\d)", record):
            own = (dealer + 1 + int(declarer[1])) % 4
            for seat in range(4):
                won, lost = (entry + 50, entry - 50) if seat == own else (0, 30)
                scores[seat] += won if entry > 0 else lost
    assert room["scores"] == scores


def _session_in(server, code):
    return httpx.get(f"{server.url}/rooms/{code}/", trust_env=False).cookies["sessionid"]
