"""Phones in a hall whose network fails."""

from contextlib import closing

import pytest
from django.urls import reverse
from playwright.sync_api import Error, expect

from tests.browser.steps import expect_game, expect_totals, running_table, stored_values, tap_game
from tests.harness.machine import program, wait_for
from tests.harness.pages import Pages
from tests.harness.wifi import BROWSER_ARGUMENTS, Wifi

# Every hand differs, so a wrong order shows.
TEN_HANDS = [(game, n) for game in ("clubs", "spades", "hearts") for n in (1, 2, 3, 4)][:10]
TEN_VALUES = [24, 36, 48, 60, 22, 33, 44, 55, 20, 30]
KEPT = "async (path) => (await caches.match(path))?.text() ?? ''"


@pytest.fixture
def phone_on(browser, server):
    launched = browser.browser_type.launch(
        executable_path=program("chromium"), args=BROWSER_ARGUMENTS
    )
    pages = Pages(launched, server)
    pages.expect_errors("net::ERR_", "WebSocket", "Cross-Origin-Opener-Policy", "404")
    yield lambda wifi: pages("phone", base_url=wifi.url)
    errors = pages.close()
    launched.close()
    assert not errors


@pytest.fixture
def https_wifi(tmp_path):
    with closing(Wifi(tmp_path, https=True)) as wifi:
        yield wifi


def history_of(server, table):
    return server.api.get(f"tables/{table}/history/").json()["results"]


def test_on_plain_http_ten_hands_wait_survive_a_reload_and_arrive_once(server, phone_on, tmp_path):
    table, link = running_table(server, names=("Anna", "Bert", "Cora"))
    with closing(Wifi(tmp_path)) as wifi:
        wifi.server_port = server.port
        phone = phone_on(wifi)
        phone.goto(link)
        expect_game(phone, 1)
        assert not phone.evaluate("isSecureContext")
        list_url = phone.url

        # The first hand reaches the server, but the phone never hears of it.
        wifi.switch("deaf")
        for number, (game, matadors) in enumerate(TEN_HANDS, start=1):
            tap_game(phone, 1, game, matadors, "won")
            expect_game(phone, number + 1)
        expect(phone.locator("#unsent-changes li")).to_have_count(10)
        expect(phone.locator("#unsent")).to_be_visible()
        wait_for(lambda: stored_values(server, table) == [24], "the first hand")

        wifi.switch("down")
        with pytest.raises(Error):
            phone.reload()
        wifi.switch("up")
        phone = phone.context.new_page()
        phone.goto(list_url)
        expect_totals(phone, [sum(TEN_VALUES) + 10 * 50, 0, 0])
        expect(phone.locator("#unsent")).to_be_hidden()
        expect_game(phone, 11)

    assert stored_values(server, table) == TEN_VALUES
    changes = sorted(history_of(server, table), key=lambda change: change["created_at"])
    assert [change["number"] for change in changes] == list(range(1, 11))


def test_under_https_the_app_installs_and_opens_offline(new_server, phone_on, https_wifi):
    wifi = https_wifi
    server = new_server(SKATWERK_PUBLIC_URL=wifi.url).start()
    server.api.headers["X-Forwarded-Proto"] = "https"
    wifi.server_port = server.port
    table, link = running_table(server, names=("Anna", "</script>Bert", "Cora"))
    phone = phone_on(wifi)
    phone.goto(link)
    path = phone.url.removeprefix(wifi.url)
    tap_game(phone, 2, "clubs", 2, "won")
    # The game is in the copy's state before it is on its sheet.
    wait_for(lambda: 'id="line-1"' in phone.evaluate(KEPT, path), "the copy")
    assert "Kreuz mit 2" in phone.evaluate(KEPT, path)

    tools = phone.context.new_cdp_session(phone)
    obstacles = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    # A test's browser has no profile, which is the only thing in the way.
    assert [each["errorId"] for each in obstacles] == ["in-incognito"]
    tools.send("Network.clearBrowserCache")

    # The app's icon, on a network that neither answers nor refuses.
    wifi.switch("silent")
    phone.goto("/")
    expect_totals(phone, [0, 86, 0])
    wifi.switch("down")
    tap_game(phone, 3, "hearts", -1, "won")
    phone.goto(link)
    expect_game(phone, 3)
    expect(phone.locator("#unsent")).to_contain_text("Spiel 2: Cora")
    assert stored_values(server, table) == [36]

    wifi.switch("up")
    expect_totals(phone, [0, 86, 70])
    assert stored_values(server, table) == [36, 20]

    # A phone that has lost its right to the list loses the copy too.
    phone.context.clear_cookies()
    assert phone.goto(path).status == 404
    assert phone.evaluate("caches.keys()") == []

    phone.goto(reverse("login"))
    phone.fill("[name=username]", server.username)
    phone.fill("[name=password]", server.password)
    phone.press("[name=password]", "Enter")
    expect(phone.locator("details.account")).to_be_attached()
    phone.goto(path)
    wait_for(lambda: phone.evaluate(KEPT, path), "the organizer's copy")
    phone.goto("/")
    phone.click("details.account summary")
    phone.get_by_role("button", name="Abmelden").click()
    expect(phone.locator("a.account")).to_be_visible()
    wait_for(lambda: not phone.evaluate(KEPT, path), "the copy to go", 15)
