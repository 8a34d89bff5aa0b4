from playwright.sync_api import expect

from tests.browser.steps import fits_the_screen, post

SHEET = "Name;3.1.2025;10.1.2025;17.1.2025\nAlt, Anna;900;300;800\nB. Berg;700;0;750\n"


def test_a_season_is_started_filled_from_a_sheet_and_follows_a_correction(server, open_page):
    club = post(server, "clubs/", {"name": "Pik Sieben"})["id"]
    names = [("Anna", "Alt"), ("Bert", "Berg"), ("Cora", "Christ")]
    members = [
        post(server, f"clubs/{club}/members/", {"first_name": first, "last_name": last})["id"]
        for first, last in names
    ]
    page = open_page("phone", signed_in=True)
    page.goto(f"/clubs/{club}/")
    page.get_by_role("link", name="Saison", exact=True).click()
    page.get_by_role("link", name="Neue Saison").click()
    page.get_by_label("Erster Tag").fill("2025-01-01")
    page.get_by_label("Beste Serien").check()
    expect(page.locator("#season-summary")).to_contain_text("Summe der besten 10 Serien")
    page.get_by_text("Zahlen ändern").click()
    page.get_by_label("Zahl der besten Ergebnisse").fill("2")
    page.get_by_role("button", name="Saison anlegen").click()

    page.get_by_role("link", name="Frühere Abende einlesen").click()
    file = {"name": "saison.csv", "mimeType": "text/csv", "buffer": SHEET.encode()}
    page.locator("#file").set_input_files(file)
    page.get_by_label("B. Berg").select_option(index=1)
    expect(page.locator("#import.htmx-request")).to_have_count(0)
    page.get_by_label("Nicht mitgespielt").check()
    expect(page.get_by_role("row", name="10. Januar 2025")).to_contain_text("1 Spieler")
    page.click("#confirm")

    scores = page.locator(".season td.strong")
    expect(scores).to_have_text(["1700", "1450"])
    page.get_by_text("Anna Alt").click()
    expect(page.locator(".season details[open] del")).to_have_text("300")
    assert fits_the_screen(page)

    body = {"date": "2025-01-24", "entrants": [{"member": pk} for pk in members]}
    series = post(
        server, f"clubs/{club}/evenings/", body | {"series": {"games": 12, "seating": "season"}}
    )["series"]
    post(server, f"series/{series['id']}/start/")
    for coras_points, expected in [(50, ["1700", "1450", "100"]), (1950, ["2000", "1700", "1450"])]:
        seats = [{"points": points, "won": 1, "lost": 0} for points in (24, 24, coras_points)]
        totals = {"seats": seats, "passed": 9, "note": "Laut Liste"}
        server.api.put(
            f"tables/{series['tables'][0]['id']}/totals/", json=totals
        ).raise_for_status()
        expect(scores).to_have_text(expected, timeout=15_000)
