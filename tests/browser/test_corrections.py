"""Corrections on a phone keep what they do not touch, and no waiting game is stranded."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    expect_game,
    link_paths,
    post,
    running_table,
    stored_values,
    tap_game,
)
from tests.browser.test_entry import phone_at
from tests.factories import game

THREE = ("Anna", "Bert", "Cora")
# Each with the buttons that save it again.
SKAT_HANDS = [
    (game(1, "hearts", 1, won=False, bid=59), ["#lost"]),
    (game(1, "hearts", 1, won=True, bid=30, kontra=True), ["#lost"]),
    (game(2, "spades", -7, bid=18, re=True, bock=True), ["#won"]),
    (game(3, "grand", 3, won=False, hand=True, schneider_announced=True), ["#lost"]),
    (game(3, "clubs", 2, ouvert=True), ["#won"]),
    (game(1, "diamonds", -1, won=False, schwarz=True), ["#lost"]),
    (
        {"game": "null", "declarer": 2, "won": True, "hand": True, "ouvert": True, "bid": 46},
        ["#won"],
    ),
    ({"game": "passed", "bock": True}, ["[data-book=passed]"]),
    ({"game": "ramsch", "entries": [0, -70, 0]}, ["[data-book=ramsch]", "#ramsch-save"]),
    (
        {"game": "ramsch", "points": [0, 50, 70], "no_trick": [1], "bock": True},
        ["[data-book=ramsch]", "#ramsch-save"],
    ),
]
PARTNER_HANDS = {
    "jass": [
        ({"points": [60, 97], "mode": "H"}, ["#book"]),
        ({"points": [157, 0], "match": True}, ["#book"]),
    ],
    "watten": [
        ({"scores": [15, 9]}, ["[data-whole][aria-pressed=true]", "#scores-dialog .primary"]),
        ({"team": 2, "points": 7}, ["[data-points][aria-pressed=true]"]),
    ],
}


def put(server, table, number, hand):
    answer = server.api.put(f"tables/{table}/hands/{number}/", json=hand)
    assert answer.is_success, answer.text


def correct(phone, number):
    phone.click(f"#line-{number}")
    phone.click("#line-dialog [value=correct]")


def save_each_again(server, open_page, table, link, hands):
    for number, (hand, _buttons) in enumerate(hands, start=1):
        put(server, table, number, hand)
    phone = phone_at(open_page, link, language="en", viewport={"width": 390, "height": 800})
    for number, (hand, buttons) in enumerate(hands, start=1):
        correct(phone, number)
        with phone.expect_response(f"**/hands/{number}/") as saved:
            for button in buttons:
                phone.click(button)
        # The server makes a new revision of anything but the very same hand.
        assert saved.value.json().get("revision") == 1, hand
    return phone


def test_the_pad_loads_every_field_of_a_skat_hand(server, open_page):
    table, link = running_table(server, THREE, house_rules=["ramsch", "kontra", "bock"])
    phone = save_each_again(server, open_page, table, link, SKAT_HANDS)
    correct(phone, 1)
    phone.click("[data-declarer='2']")
    expect(phone.locator("#lost")).to_contain_text("−120")
    phone.click("#lost")
    expect(phone.locator("#line-1")).to_contain_text("Bert")
    assert stored_values(server, table)[0] == -120

    correct(phone, 1)
    phone.click("#overbid")
    phone.click("#not-overbid")
    phone.click("#lost")
    expect(phone.locator("#line-1")).to_contain_text("−40")

    correct(phone, 1)  # where the pad is narrowest
    room = """button => {
        const words = document.createRange();
        words.selectNodeContents(button);
        return button.clientWidth - words.getBoundingClientRect().width;
    }"""
    assert phone.locator("[data-game=diamonds]").evaluate(room) >= 8


@pytest.mark.parametrize(
    ("name", "entrants", "games"),
    [("jass", (*THREE, "Dirk"), 8), ("watten", ("Anna / Bert", "Cora / Dirk"), 3)],
)
def test_the_pad_loads_every_field_in_a_game_of_partners(server, open_page, name, entrants, games):
    club = post(server, "clubs/", {"name": "Eichel Ober"})["id"]
    server.api.patch(f"clubs/{club}/", json={"features": [name]}).raise_for_status()
    event = post(server, "tournaments/", {"club": club, "name": "Abend", "game": name})["id"]
    post(server, f"tournaments/{event}/entrants/", [{"name": n} for n in entrants])
    series = post(server, f"tournaments/{event}/series/", {"games": games})
    post(server, f"series/{series['id']}/start/")
    table, link = series["tables"][0]["id"], link_paths(server, series["id"])[0]
    save_each_again(server, open_page, table, link, PARTNER_HANDS[name])


def test_undo_on_two_phones_removes_one_game_which_can_be_put_back(server, open_page):
    table, link = running_table(server, THREE)
    put(server, table, 1, game(1))
    put(server, table, 2, game(2, "hearts", -1))
    first, second = phone_at(open_page, link), phone_at(open_page, link)
    first.get_by_role("button", name="Spiel 2 zurücknehmen").click()
    second.get_by_role("button", name="Spiel 1 zurücknehmen").click()
    expect(second.locator("#undo-hand")).to_contain_text("Spiel 1: Anna")
    second.click("#undo-dialog .primary")
    assert stored_values(server, table) == [36]
    first.click("#restore")
    expect_game(second, 3)
    assert stored_values(server, table) == [36, 20]


def test_waiting_games_that_land_on_their_dealer_are_moved_or_corrected(server, open_page):
    open_page.expect_errors("ERR_INTERNET_DISCONNECTED", "409", "400")
    table, link = running_table(server)
    phone = phone_at(open_page, link)
    phone.context.set_offline(True)
    tap_game(phone, 2, "clubs", 2, "won")
    tap_game(phone, 3, "hearts", -1, "won")
    put(server, table, 1, game(4, "grand", 1))
    phone.context.set_offline(False)
    phone.click("#conflict-next")

    expect(phone.locator("#refused-edit")).to_have_text("Spiel 2 ändern")
    phone.click("#refused-edit")
    phone.select_option("#waiting-place", "4")
    phone.click("#waiting-move button")
    phone.get_by_role("button", name="Spiel 3 ändern").click()
    phone.click("#waiting-correct")
    phone.click("[data-declarer='1']")
    phone.click("#won")
    expect(phone.locator("#line-3")).to_contain_text("Anna")
    expect(phone.locator("#unsent")).to_be_hidden()
    hands = server.api.get(f"tables/{table}/").json()["hands"]
    assert [(hand["number"], hand["value"]) for hand in hands] == [(1, 48), (3, 20), (4, 36)]


def test_a_phone_is_told_of_new_players_and_the_desk_of_late_games(server, open_page):
    open_page.expect_errors("ERR_INTERNET_DISCONNECTED", "409", "400")
    table, link = running_table(server, THREE)
    phone = phone_at(open_page, link)
    phone.context.set_offline(True)
    tap_game(phone, 2, "clubs", 2, "won")
    bert = server.api.get(f"tables/{table}/").json()["totals"][1]["id"]
    post(server, f"tables/{table}/players/", {"from_game": 1, "leaver": bert, "stand_in": "Emil"})
    phone.context.set_offline(False)
    expect(phone.locator("#refused-reason")).to_contain_text("Anna, Emil, Cora")
    phone.reload()
    expect(phone.locator("#players-now li")).to_have_text(["Anna", "Emil", "Cora"])
    expect(phone.locator("#pad")).to_be_hidden()
    assert stored_values(server, table) == []
    phone.click("#players-confirm")
    phone.click("#refused-players")
    expect(phone.locator("#line-1")).to_contain_text("Emil")

    phone.context.set_offline(True)
    for matadors in (1, 2):
        tap_game(phone, 1, "hearts", matadors, "won")
    post(server, f"tables/{table}/close/", {})
    with phone.expect_response("**/hands/3/"):
        phone.context.set_offline(False)
    events = server.api.get(f"tables/{table}/events/").json()["results"]
    assert sorted(each["number"] for each in events if each["what"] == "refused") == [2, 3]
    expect(phone.locator("#refused-told")).to_be_visible()
    post(server, f"tables/{table}/conflict/")
    expect(phone.locator("#unsent")).to_be_hidden()
    expect(phone.locator("#line-3")).to_be_visible()
    assert stored_values(server, table) == [36, 20, 30]


def test_the_pad_doubles_the_right_game_after_an_earlier_one_is_removed(server, open_page):
    table, link = running_table(server, THREE, house_rules=["bock"])
    for number in (1, 2):
        put(server, table, number, {"game": "passed"})
    post(server, f"tables/{table}/bock/")
    phone = phone_at(open_page, link)
    phone.click("#line-1")
    phone.click("#line-dialog [value=remove]")
    expect_game(phone, 2)
    tap_game(phone, 1, "clubs", 1, "won")
    expect(phone.locator("#line-2")).to_contain_text("+48")


def test_a_discarded_game_no_longer_waits_at_the_desk(server, open_page):
    open_page.expect_errors("ERR_INTERNET_DISCONNECTED", "409", "400")
    table, link = running_table(server, THREE)
    phone = phone_at(open_page, link)
    phone.context.set_offline(True)
    for matadors in (1, 2):
        tap_game(phone, 1, "hearts", matadors, "won")
    post(server, f"tables/{table}/close/", {})
    with phone.expect_response("**/hands/2/"):
        phone.context.set_offline(False)
    with phone.expect_response("**/conflict/"):
        phone.click("#refused-drop")
    post(server, f"tables/{table}/conflict/")
    assert stored_values(server, table) == [30]


def test_bock_is_refused_for_other_players(server):
    table, _link = running_table(server, THREE)
    answer = server.api.request("DELETE", f"tables/{table}/bock/", json={"players": [0, 0, 0]})
    assert answer.status_code == 409
