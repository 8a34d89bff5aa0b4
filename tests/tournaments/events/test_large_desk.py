import asyncio
import re

import pytest
from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from channels.testing import WebsocketCommunicator

from skatwerk.asgi import application
from tests.factories import PHONE, list_at, make_series, make_tournament, pass_the_rest
from tournaments.events import consumers
from tournaments.lists.services.tables import referee_call
from tournaments.series.services.series import series_finish
from tournaments.topics import desk_topic, standings_topic


@pytest.fixture
def hall(club, monkeypatch):
    """Five tables on three pages. Series 1 is over, 2 is in play, and 3 is drawn ahead."""
    monkeypatch.setattr("tournaments.events.selectors.overview.TABLES_A_PAGE", 2)
    tournament = make_tournament(club, 20)
    first = make_series(tournament, [4] * 5)
    for table in range(1, 5):
        pass_the_rest(list_at(first, table))
    series_finish(series=first, despite_missing=True)
    make_series(tournament, [4] * 5)
    make_series(tournament, [4] * 5, start=False)
    return tournament


def test_a_large_hall_shows_one_page_of_tables(desk, hall):
    def tiles(query=""):
        page = desk.get(hall.get_absolute_url() + query).text
        return "".join(re.findall(r"<h3>Table (\d)", page))

    assert tiles() == tiles("?series=2&tables=x") == tiles("?series=2&tables=-4") == "12"
    assert tiles("?series=2&tables=3") == "34"
    assert tiles("?series=2&tables=99") == "5"
    assert tiles("?series=1&tables=5") == "12" + "5"
    assert tiles("?series=3&tables=1") == "12" + "12345"  # any two may swap seats


def test_it_names_what_needs_the_desk_on_any_page(desk, hall):
    first, second, _ = hall.series.all()
    referee_call(table=list_at(second, 5).table, author=PHONE)
    page = desk.get(hall.get_absolute_url())
    assert "Table 5 has been calling the referee" in page.text
    assert page.context["short_lists"] == [(first, [list_at(first, 5).table])]


@pytest.mark.django_db(transaction=True)
def test_results_are_gathered_but_a_call_is_told_at_once(desk, club, monkeypatch):
    monkeypatch.setattr(consumers, "REST_SECONDS_AN_ENTRANT", 0.25)
    pk, layer = make_tournament(club, 4).pk, get_channel_layer()
    cookie = f"sessionid={desk.cookies['sessionid'].value}".encode()

    async def versions_told():
        socket = WebsocketCommunicator(application, f"/ws/tournaments/{pk}/", [(b"cookie", cookie)])
        socket.scope["client"] = ("127.0.0.1", 1)
        await socket.connect(30)
        await socket.receive_json_from(30)
        await layer.group_send(standings_topic(pk), {"type": "live.changed", "version": 1})
        told = [await socket.receive_json_from(30)]
        for version in (2, 3):
            await layer.group_send(
                standings_topic(pk), {"type": "live.changed", "version": version}
            )
            await asyncio.sleep(0.01)
        await layer.group_send(desk_topic(pk), {"type": "live.changed"})
        told += [await socket.receive_json_from(30) for _ in range(2)]
        await socket.disconnect(timeout=30)
        return [message["version"] for message in told]

    assert async_to_sync(versions_told)() == [1, None, 3]
