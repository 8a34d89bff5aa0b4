"""Tables at a real server, and sockets to them."""

import json

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect


class Viewer:
    def __init__(self, server, code, name=None):
        self.url, self.headers = server.socket_url(f"ws/rooms/{code}/"), {}
        if name:
            url = f"{server.url}/api/v1/rooms/{code}/join/"
            session = httpx.post(url, json={"name": name}, trust_env=False).cookies["sessionid"]
            self.headers = {"Cookie": f"sessionid={session}"}

    def open(self, stack):
        self.socket = stack.enter_context(
            connect(self.url, additional_headers=self.headers, proxy=None)
        )
        return self

    def until(self, wanted):
        while not wanted(message := json.loads(self.socket.recv(30))):
            pass
        return message

    def deal_at(self, moves):
        return self.until(lambda it: it.get("deal") and it["deal"]["moves"] >= moves)["deal"]

    def act(self, action, moves, deal=1):
        self.socket.send(
            json.dumps({"type": "act", "deal": deal, "moves": moves, "action": action})
        )

    def close_code(self):
        with pytest.raises(ConnectionClosed) as closed:
            self.until(lambda _: False)
        return closed.value.rcvd.code

    def refusal(self):
        """The reason, and the number of moves in the snapshot that follows it."""
        reason = self.until(lambda it: it["event"] == "refused")["reason"]
        return reason, json.loads(self.socket.recv(30))["deal"]["moves"]


def new_room(server, seats, **more):
    body = {"game": "skat", "seats": seats, "speed": "instant", **more}
    return server.api.post("rooms/", json=body).json()["code"]


def three_at_a_table(server, stack, **more):
    """By position: seat 1 deals."""
    code = new_room(server, ["open"] * 3, **more)
    rear, fore, middle = (Viewer(server, code, name) for name in ("Anna", "Bernd", "Cem"))
    return code, [each.open(stack) for each in (fore, middle, rear)]
