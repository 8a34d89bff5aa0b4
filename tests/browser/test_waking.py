"""A phone that was locked: its socket is dead, and still looks open."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.steps import expect_game, post, running_table
from tests.browser.test_card_table import play_until
from tests.harness.machine import LOOPBACK
from tests.harness.wifi import Wifi

WAKE = "document.dispatchEvent(new Event('visibilitychange'))"
COUNT_WAKE_LOCKS = "window.locks = 0; navigator.wakeLock.request = async () => window.locks++"
# Sooner than the regular pings, which need at least 15 seconds.
SOON = {"timeout": 12_000}


@pytest.fixture
def wifi(server, tmp_path):
    with closing(Wifi(tmp_path)) as wifi:
        wifi.server_port = server.port
        yield wifi


@pytest.fixture
def phone(open_page, wifi):
    open_page.expect_errors("WebSocket", "net::ERR_")
    page = open_page("phone", "en", base_url=f"http://{LOOPBACK}:{wifi.port}")
    page.add_init_script(COUNT_WAKE_LOCKS)
    return page


def test_a_list_checks_its_socket_and_asks_for_the_wake_lock_again(server, wifi, phone):
    with phone.expect_websocket() as opened:
        phone.goto(running_table(server)[1])
    expect_game(phone, 1)
    phone.wait_for_function("() => window.locks === 1")
    phone.evaluate(WAKE)
    phone.wait_for_timeout(3500)
    assert not opened.value.is_closed()  # one that answers is kept

    wifi.forget_connections()
    with phone.expect_websocket(**SOON):
        phone.evaluate(WAKE)
    assert phone.evaluate("window.locks") == 3


def test_a_card_played_into_a_dead_socket_arrives_once(server, wifi, phone):
    code = post(server, "rooms/", {"seats": ["open", "easy", "easy"], "speed": "instant"})["code"]
    phone.goto(f"/rooms/{code}/")
    phone.fill("[name=name]", "Anna")
    phone.keyboard.press("Enter")
    hand = phone.locator("#table-hand button")
    expect(hand).to_have_count(10)
    play_until([phone], lambda _, choice: choice["plays"])

    wifi.forget_connections()
    phone.locator("#table-hand .legal").first.press("Enter")

    expect(hand).to_have_count(9, **SOON)
    expect(phone.locator("#table-refusal")).to_be_hidden()
