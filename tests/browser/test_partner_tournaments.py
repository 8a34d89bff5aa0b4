"""A small tournament of Jass and one of Watten, from the form to the printed results."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.steps import fits_the_screen, link_paths, post


@pytest.fixture
def club(server):
    club_id = post(server, "clubs/", {"name": "Eichel Ober"})["id"]
    server.api.patch(f"clubs/{club_id}/", json={"features": ["jass", "watten"]}).raise_for_status()
    return club_id


def start_evening(desk, server, club, game, names, length):
    """Returns the links of its tables."""
    desk.goto(f"/clubs/{club}/evenings/new/")
    desk.get_by_role("link", name=game, exact=True).click()
    desk.fill("[name=names]", "\n".join(names))
    desk.check(f"[name=length][value='{length}']")
    desk.get_by_text("Mehr", exact=True).first.click()
    desk.fill("[name=planned_series]", "1")
    desk.locator("main button.primary").click()
    desk.click("#step")
    expect(desk.locator("a.table-tile")).to_have_count(2)
    series = server.api.get(f"{desk.url.removeprefix(server.url)[1:]}series/").json()["results"]
    return link_paths(server, series[0]["id"])


def type_totals(desk, table, *figures):
    desk.get_by_role("link", name="Papierlisten erfassen").click()
    desk.get_by_role("link", name=f"Tisch {table}").click()
    desk.wait_for_load_state()
    retype_totals(desk, *figures)


def retype_totals(desk, *figures):
    for field, figure in zip(desk.locator("table .figure").all(), figures, strict=True):
        field.fill(str(figure))
    desk.get_by_role("button", name="Speichern").click()


def pdf_words(page, path):
    return PdfReader(BytesIO(page.request.get(path).body())).pages[0].extract_text().split()


def finish(desk, totals):
    desk.locator("#step", has_text="Ergebnis").click()
    expect(desk.locator("#standings td.strong")).to_have_text([str(total) for total in totals])
    return pdf_words(desk, desk.get_by_role("link", name="PDF").first.get_attribute("href"))


def test_a_jass_evening_with_a_phone_a_paper_sheet_and_a_bye(server, open_page, club):
    desk, phone = open_page(signed_in=True), open_page("phone")
    names = [f"Jasser {number}" for number in range(1, 10)]
    phone.goto(start_evening(desk, server, club, "Jass", names, 8)[0])
    for number in range(1, 9):
        phone.click("[data-team='1']")
        for digit in "158" if number == 1 else "":
            phone.click(f"[data-digit='{digit}']")
        if number == 1:
            expect(phone.locator("#calculation")).to_contain_text("157 Punkte, nicht 158")
            phone.click("[data-match]")
        else:
            phone.click("[data-digit='9']")
            phone.click("[data-digit='7']")
            expect(phone.locator("#calculation")).to_have_text("97 : 60")
        phone.click("#book")
    expect(phone.locator("#team-totals td")).to_have_text([str(157 + 7 * 97), str(7 * 60)])
    assert fits_the_screen(phone)

    type_totals(desk, 2, 700, 565)
    expect(desk.locator(".notice.error:visible")).to_contain_text("1256")
    retype_totals(desk, 700, 556)
    totals = [836, 836, 700, 700, 628, 556, 556, 420, 420]
    assert {*map(str, totals)} <= set(finish(desk, totals))
    sheet = pdf_words(phone, phone.get_by_role("link", name="PDF").get_attribute("href"))
    assert (sheet.count("97"), sheet[-2:]) == (7, ["836", "420"])


def test_a_watten_evening_hand_by_hand_and_from_paper(server, open_page, club):
    desk, phone = open_page(signed_in=True), open_page("phone")
    pairs = ["Resi / Sepp", "Vroni / Wastl", "Zenzi / Xaver", "Liesl / Girgl"]
    phone.goto(start_evening(desk, server, club, "Watten", pairs, 2)[0])
    for team, points in [(1, 5), (2, 3), (1, 4), (1, 4), (1, 2)]:
        phone.click(f"[data-team='{team}'][data-points='{points}']")
        if points == 3:
            phone.click("[data-whole]")
            phone.fill("#score-1", "9")
            phone.fill("#score-2", "15")
            phone.keyboard.press("Enter")
            expect(phone.locator("#entry-message")).to_be_visible()
            expect(phone.locator("#turn-title")).to_contain_text("3")
    expect(phone.locator("#team-totals td")).to_have_text(["15", "3"])
    expect(phone.locator(".sheet")).to_contain_text("gespannt · 13")
    phone.click("#line-1")
    phone.click("#line-dialog [value=correct]")
    phone.click("[data-team='1'][data-points='5'] >> xpath=.. >> [data-more]")
    phone.click("[data-team='1'][data-points='7']")
    expect(phone.locator("#regroup-after")).to_have_text("15 : 3 · 2 : 0")
    phone.keyboard.press("Enter")
    phone.click("#cancel")
    phone.click("[data-whole]")
    phone.fill("#score-1", "15")
    phone.fill("#score-2", "11")
    phone.keyboard.press("Enter")
    expect(phone.locator("#sign")).to_be_visible()
    assert fits_the_screen(phone)

    type_totals(desk, 2, 15, 8, 15, 15)
    expect(desk.locator(".notice.error:visible")).to_contain_text("15")
    retype_totals(desk, 15, 8, 12, 15)
    printed = finish(desk, [2, 1, 1, 0])
    expect(desk.locator("#standings td.muted")).to_have_text(
        ["30 : 14", "27 : 23", "23 : 27", "14 : 30"]
    )
    expect(desk.get_by_text("Gleichstand")).to_have_count(0)
    assert {"Resi", "Girgl", "30", "14"} <= set(printed)
    sheet = pdf_words(phone, phone.get_by_role("link", name="PDF").get_attribute("href"))
    assert sheet[-4:] == ["15", "3", "15", "11"]
