"""Signalling at a real server."""

import json
from contextlib import ExitStack

from tests.play.server_scenes import Viewer, new_room


class Talker(Viewer):
    def enter(self, stack):
        self.url += "?chat=1&language=en"
        self.open(stack).next("chat")
        return self

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def next(self, event):
        return self.until(lambda it: it["event"] == event)

    def join(self):
        self.send(type="voice", on=True)
        return self.next("voice_joined")

    def events_before(self, text):
        seen = []
        self.until(lambda it: seen.append(it["event"]) or text in json.dumps(it))
        return set(seen)


def test_a_signal_reaches_only_the_player_it_is_for(server):
    code = new_room(server, ["open"] * 3)
    talkers = [Talker(server, code, name) for name in ("Anna", "Bert", "Cora", None)]
    with ExitStack() as stack:
        anna, bert, cora, watcher = (each.enter(stack) for each in talkers)
        annas, berts, _ = anna.join(), bert.join(), cora.join()
        assert annas["ice_servers"] == []

        anna.send(type="signal", to=berts["peer"], data="x" * 11_000)
        signal = bert.next("signal")
        assert (signal["peer"], signal["data"]) == (annas["peer"], "x" * 11_000)
        anna.send(type="say", text="Marker")
        assert "signal" not in cora.events_before("Marker")
        assert watcher.events_before("Marker") <= {"table", "chat"}

        watcher.send(type="voice", on=True)
        assert "only for the players" in watcher.next("chat_refused")["reason"]
        anna.send(type="signal", to=berts["peer"], data="x" * 12_000)
        assert "did not understand" in anna.next("refused")["reason"]
        anna.send(type="mute", speaker="Bert", muted=True)
        assert "did not understand" in anna.next("chat_refused")["reason"]

        bert.socket.close()
        assert cora.until(lambda it: it.get("on") is False)["peer"] == berts["peer"]
