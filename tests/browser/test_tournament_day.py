"""A Preisskat of 30 players and three series, with all that happens on such a day."""

import re

from playwright.sync_api import expect

from tests.browser.paper_and_pencil import Reckoning, columns, invented_hands
from tests.browser.steps import expect_game, fits_the_screen, link_paths, post, tap_game

FIRST_NAMES = ["Anna", "Bernd", "Cora", "Dirk", "Edda", "Falk"]
SURNAMES = ["Müller", "Dvořák", "Eichel", "Grün", "Schell"]
REGISTERED = [f"{first} {last}" for last in SURNAMES for first in FIRST_NAMES]


class Table:
    def __init__(self, server, body, link):
        self.server, self.link, self.number = server, link, body["number"]
        self.api = f"tables/{body['id']}/"
        stored = server.api.get(self.api).json()
        self.page = f"/lists/{stored['list']}/"
        self.names = {seat["seat"]: seat["name"] for seat in stored["totals"]}
        self.hands = invented_hands(body["id"], self.names, range(1, body["games"] + 1))

    def send(self, hands):
        for number, hand in hands.items():
            answer = self.server.api.put(f"{self.api}hands/{number}/", json=hand)
            assert answer.is_success, answer.text


def tables_of(server, tournament, number):
    series = server.api.get(f"tournaments/{tournament}/series/").json()["results"][number - 1]
    bodies = server.api.get(f"series/{series['id']}/").json()["tables"]
    links = link_paths(server, series["id"])
    return [Table(server, *pair) for pair in zip(bodies, links, strict=True)]


def play(tables, reckoning):
    for table in tables:
        table.send(table.hands)
        reckoning.note(table.names, table.hands)


def tap(phone, number, hand):
    expect_game(phone, number)
    outcome = "won" if hand["won"] else "lost"
    tap_game(phone, hand["declarer"], hand["game"], hand["matadors"], outcome)


def check_in(desk):
    """Two by keyboard, and a walk-in. The last registered player never comes."""
    for typed, name in (("mueller anna", "Anna Müller"), ("2", "Bernd Müller"), ("Zoe Zaun",) * 2):
        desk.fill("[name=name]", typed)
        expect(desk.locator("#enter-does")).to_contain_text(name)
        desk.keyboard.press("Enter")
        expect(desk.get_by_text(f"{name} hat ")).to_be_visible()
    desk.get_by_role("button", name="Bezahlt: Zoe Zaun").click()
    expect(desk.locator("#counts")).to_have_text("30 anwesend 1 noch nicht da 1 bezahlt")


def keep_a_list_through_an_outage(phone, table):
    phone.goto(table.link)
    tap(phone, 1, table.hands[1])
    expect(phone.locator("#line-1")).to_be_visible()
    phone.context.set_offline(True)
    for number in range(2, 12):
        tap(phone, number, table.hands[number])
    expect(phone.locator("#unsent-changes li")).to_have_count(10)
    assert len(table.server.api.get(table.api).json()["hands"]) == 1
    phone.context.set_offline(False)
    expect(phone.locator("#line-11")).to_be_visible()
    tap(phone, 12, table.hands[12])
    expect(phone.locator("#unsent-changes li")).to_have_count(0)
    phone.click("#sign")
    expect(phone.locator("#list-status")).to_contain_text("Diese Liste ist bestätigt")
    assert fits_the_screen(phone)


def type_a_paper_list(desk, table):
    """With ten points too many in the first column, which the final result gives away."""
    sums = columns(table.hands.values(), table.names)
    figures = [sums[seat][name] for seat in sums for name in ("points", "won", "lost", "total")]
    desk.get_by_role("link", name="Papierlisten erfassen").click()
    desk.fill("#table", str(table.number))
    desk.keyboard.press("Enter")
    expect(desk.locator("[name='0-points']")).to_be_focused()
    desk.wait_for_load_state()
    for figure in (figures[0] + 10, *figures[1:], 0):
        desk.keyboard.type(f"{figure}\n")
    expect(desk.locator("#checks")).to_contain_text(table.names[1])
    with desk.expect_navigation():
        desk.keyboard.press("Enter")
    expect(desk.locator(".notice.error:visible")).to_contain_text(table.names[1])
    desk.fill("[name='0-points']", str(figures[0]))
    desk.keyboard.press("Control+Enter")


def let_seat_four_leave(desk, table, reckoning):
    """After two rounds. The other three play the two rounds that remain."""
    before = {number: table.hands[number] for number in range(1, 9)}
    table.send(before)
    desk.goto(f"{table.page}players/")
    desk.select_option("[name=leaver]", label=table.names[4])
    desk.get_by_role("button", name="Speichern").click()
    expect(desk.get_by_text("1–8")).to_be_visible()
    stayers = {seat: table.names[seat] for seat in (1, 2, 3)}
    after = invented_hands(0, stayers, range(9, 15))
    table.send(after)
    reckoning.note(table.names, before)
    reckoning.note(stayers, after)


def correct_a_game(desk, table):
    hand = table.hands[2] = table.hands[2] | {"won": not table.hands[2]["won"]}
    desk.goto(table.page)
    desk.fill("#reason", "Gewonnen und verloren vertauscht")
    desk.click("#line-2")
    desk.get_by_role("button", name="Korrigieren").click()
    desk.click("#won" if hand["won"] else "#lost")
    expect(desk.locator("#line-2 b")).to_contain_text("+" if hand["won"] else "−")


def test_a_day_of_thirty_entrants_and_three_series(server, open_page):
    club = post(server, "clubs/", {"name": "Kreuz Bube"})["id"]
    day = post(server, "tournaments/", {"club": club, "name": "Preisskat", "planned_series": 3})[
        "id"
    ]
    expected = {REGISTERED[0], REGISTERED[1], REGISTERED[-1]}
    people = [
        {"name": n, "status": "registered" if n in expected else "present"} for n in REGISTERED
    ]
    post(server, f"tournaments/{day}/entrants/", people)
    plan = {"fees": {"entry": 1250}, "prizes": {"method": "stakes", "shares": [4]}}
    server.api.patch(f"tournaments/{day}/money/", json=plan).raise_for_status()
    open_page.expect_errors("ERR_INTERNET_DISCONNECTED", "WebSocket")
    desk, phone, reckoning = open_page(signed_in=True), open_page("phone"), Reckoning()

    def step(label):
        desk.locator("#step").filter(has_text=re.compile(label)).click()

    desk.goto(f"/tournaments/{day}/entrants/")
    check_in(desk)
    desk.goto(f"/tournaments/{day}/")
    step("1")
    desk.select_option("[name=length]", "12 per_player")
    desk.locator("main button.primary").click()
    step("1 starten")
    expect(desk.locator("a.table-tile")).to_have_count(8)
    on_paper, *first, offline = tables_of(server, day, 1)
    play(first, reckoning)
    keep_a_list_through_an_outage(phone, offline)
    type_a_paper_list(desk, on_paper)
    for table in (on_paper, offline):
        reckoning.note(table.names, table.hands)

    step("2 auslosen")
    step("2 starten")
    expect(desk.locator(".running h2")).to_contain_text("Serie 2")
    with_leaver, *second = tables_of(server, day, 2)
    let_seat_four_leave(desk, with_leaver, reckoning)
    play(second, reckoning)

    post(server, f"tournaments/{day}/series/", {"games": 12, "seating": "standings"})
    posted = [table.names for table in tables_of(server, day, 3)]
    correct_a_game(desk, first[0])
    desk.goto(f"/tournaments/{day}/")
    step("3 starten")
    expect(desk.locator(".running h2")).to_contain_text("Serie 3")
    third = tables_of(server, day, 3)
    assert [table.names for table in third] == posted
    seated = {name for names in posted for name in names.values()}
    assert seated == {*REGISTERED[:-1], "Zoe Zaun"} - {with_leaver.names[4]}
    play(third, reckoning)

    step("Ergebnis")
    table = reckoning.table()
    totals = [str(total).replace("-", "−") for _, total in table]
    expect(desk.locator("#standings td.strong")).to_have_text(totals)
    rows = server.api.get(f"tournaments/{day}/standings/").json()["rows"]
    assert {row["name"]: row["total"] for row in rows} == dict(table)

    # 30 × 12.50 in prizes of four stakes each: seven of 50.00 and one of 25.00, as in the rules.
    desk.goto(f"/tournaments/{day}/money/")
    cash = server.api.get(f"tournaments/{day}/money/cash/").json()["rows"]
    prizes = {row["name"]: row["prize"] for row in cash}
    assert [prizes[name] for name, _ in table] == [5000] * 7 + [2500] + [0] * 22
    expect(desk.get_by_role("row", name=table[0][0]).first).to_contain_text("50,00")
