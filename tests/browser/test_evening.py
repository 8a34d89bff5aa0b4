"""A whole evening, from the link in the terminal to the printed results."""

import re
from collections import Counter
from io import BytesIO

from openpyxl import load_workbook
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.steps import expect_game, expect_totals, fits_the_screen, tap_game

NAMES = [
    "Łukasz Dvořák", "=SUM(A1)", "<b>Berta</b>", "Carl Caro", "Dora Dame", "Emil Eichel",
    "Fritz Farbe", "Gerda Grün", "Hans Herz", "Ida Immer", "Jo Jung",
]  # fmt: skip
# Game, matadors, outcome and the list entry, from "Right answers" in the rules.
GAMES = [("clubs", 2, "won", 36), ("hearts", -1, "won", 20), ("clubs", -2, "lost", -72)]


def play_table(phone, code, expected):
    """Three games by the player after the dealer, and at a table of four one passed deal."""
    phone.goto("/")
    phone.fill("[name=code]", code.lower())
    phone.keyboard.press("Enter")
    expect_game(phone, 1)
    names = [
        cell.get_attribute("title") for cell in phone.locator(".sheet thead th").all()
    ]  # fmt: skip
    size, totals = len(names), [0] * len(names)
    for number, (game, matadors, outcome, entry) in enumerate(GAMES, start=1):
        expect_game(phone, number)
        declarer = number % size
        tap_game(phone, declarer + 1, game, matadors, outcome)
        totals[declarer] += entry + (50 if entry > 0 else -50)
        for other in set(range(size)) - {declarer} if entry < 0 else ():
            totals[other] += 40 if size == 3 else 30
    if size == 4:
        expect_game(phone, 4)
        phone.click("[data-book=passed]")
    expect(phone.locator("#list-status")).to_contain_text("vollständig")
    expect_totals(phone, totals)
    assert fits_the_screen(phone)
    expected.update(dict(zip(names, totals, strict=True)))
    return totals


def shown_standings(page):
    return {
        row.locator("th").evaluate("cell => cell.firstChild.textContent"): int(
            row.locator("td").last.inner_text().replace("−", "-")
        )
        for row in page.locator("#standings tbody tr").all()
    }


def download(page, name):
    link = page.get_by_role("link", name=name, exact=True)
    return BytesIO(page.request.get(link.get_attribute("href")).body())


def test_an_evening_of_eleven_players_and_two_series(new_server, open_page):
    server = new_server(empty=True).start()
    desk = open_page(server=server)
    desk.goto(re.search(r"/setup/\S+", server.log)[0])
    account = {"username": "erna", "password1": server.password, "password2": server.password}
    for field, text in {"club_name": "Kreuz Bube", "name": "Erna Erste", **account}.items():
        desk.fill(f"[name={field}]", text)
    desk.keyboard.press("Enter")

    desk.get_by_role("link", name="Neuer Spielabend").click()
    desk.fill("[name=names]", "\n".join(NAMES))
    desk.select_option("[name=length]", "other per_player")
    desk.fill("[name=deals]", "4")
    desk.locator("main button.primary").click()
    expect(desk.locator(".table-tile ol")).to_have_count(3)
    assert [table.locator("li").count() for table in desk.locator(".table-tile").all()] == [4, 4, 3]

    viewer = desk.context.new_page()
    viewer.goto(desk.url + "standings/")
    viewer.evaluate("window.neverReloaded = true")
    phone, expected = open_page("phone", server=server), Counter()
    for series in (1, 2):
        desk.click("#step")  # start
        tables = desk.locator("#series > form a.table-tile")
        expect(tables).to_have_count(3)
        for path in [table.get_attribute("href") for table in tables.all()]:
            code = re.search(r'id="table-code">([\w ]+)', desk.request.get(path).text())[1]
            totals = play_table(phone, code, expected)
        expect(viewer.locator("#standings td.strong")).to_have_text(
            [str(total).replace("-", "−") for total in sorted(expected.values(), reverse=True)]
        )
        expect(desk.locator("#step")).to_have_class("primary large")  # the desk follows too
        desk.click("#step")  # draw the next, or finish
        if series == 1:
            expect(desk.locator("#step")).to_contain_text("2")

    assert viewer.evaluate("window.neverReloaded")
    assert shown_standings(viewer) == dict(expected)
    assert set(expected) == set(NAMES)

    rows = load_workbook(download(desk, "Excel"), data_only=True).active.iter_rows(values_only=True)
    cells = {name: row for row in rows for name in NAMES if name in row}
    lines = PdfReader(download(desk, "PDF")).pages[0].extract_text(extraction_mode="layout")
    for name, total in expected.items():
        assert total in cells[name]
        line = next(line for line in lines.replace("−", "-").splitlines() if name in line)
        assert str(total) in line.split()

    printed = PdfReader(download(phone, "PDF")).pages[0].extract_text().replace("−", "-").split()
    booked = load_workbook(download(phone, "Excel"), data_only=True).active.iter_rows(
        values_only=True
    )
    assert all(str(total) in printed for total in totals)
    assert totals in [[cell for cell in row if isinstance(cell, int)] for row in booked]
