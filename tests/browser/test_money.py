"""From the last list to the prize-giving."""

from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.steps import fits_the_screen, post
from tests.tournaments.prize_day import HANDS, NAMES


def played_day(server):
    club = post(server, "clubs/", {"name": "Kreuz Bube"})
    tournament = post(server, "tournaments/", {"club": club["id"], "name": "Preisskat"})["id"]
    entrants = post(server, f"tournaments/{tournament}/entrants/", [{"name": n} for n in NAMES])
    ids = [entrant["id"] for entrant in entrants]
    body = {"games": 6, "seating": [ids[:3], ids[3:]]}
    series = post(server, f"tournaments/{tournament}/series/", body)
    post(server, f"series/{series['id']}/start/")
    for table, hands in zip(series["tables"], HANDS, strict=True):
        for number, hand in enumerate(hands, start=1):
            server.api.put(f"tables/{table['id']}/hands/{number}/", json=hand).raise_for_status()
    return tournament


def test_fees_a_tandem_the_lot_and_the_cash_box_on_a_phone(server, open_page):
    tournament = played_day(server)
    page = open_page("phone", "de", signed_in=True)
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(f"/tournaments/{tournament}/standings/")

    page.click("text=Sonderwertung hinzufügen")
    page.get_by_label("Tandem").check()
    page.get_by_label("Einsatz je Spieler").fill("3")
    page.click("text=Speichern")
    for pair in (("Anna", "Cora"), ("Bert", "Finn")):
        for number, name in enumerate(pair, start=1):
            page.get_by_label(f"Spieler {number}").fill(name)
        with page.expect_navigation():
            page.get_by_role("button", name="Hinzufügen").click()
    expect(page.locator("#side-ranking td.strong")).to_have_text(["252", "−610"])

    page.click(".tabs summary")
    page.get_by_role("link", name="Kasse", exact=True).click()
    page.click("text=Startgeld und Preisplan")
    page.fill("[name=entry]", "12,50")
    page.fill("[name=lost_games]", "0,50; 0,50; 0,50; 1")
    page.select_option("[name=method]", "percentages")
    page.fill("[name=shares]", "50; 30; 20")
    page.uncheck("[name=whole_euros]")
    page.click("text=Speichern")
    prizes = page.locator(".pools section").first.locator("tbody .number")
    expect(prizes).to_have_text(["30,00 €", "30,00 €", "15,00 €"])
    page.click("text=Los ziehen")
    expect(prizes).to_have_text(["37,50 €", "22,50 €", "15,00 €"])
    certificates = page.request.get(page.locator("#certificates form").evaluate("f => f.action"))
    assert len(PdfReader(BytesIO(certificates.body())).pages) == 3

    page.click("text=Kassenblatt")
    expect(page.locator("tr", has_text="Finn").locator(".strong")).to_have_text("−18,00")
    for name in NAMES:
        button = page.locator("tr", has_text=name).locator("button")
        button.click()
        expect(button).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".summaries dl").last.locator("dd")).to_have_text(["3,00 €", "3,00 €"])
    assert fits_the_screen(page)
