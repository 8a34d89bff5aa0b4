"""The laptop dies, and a second one goes on from the stick, without a terminal."""

from playwright.sync_api import expect

from tests.browser.steps import post
from tests.faults.installations import holds_everything, stick_out
from tests.harness.machine import wait_for


def test_a_second_laptop_goes_on_from_the_stick(new_server, open_page, tmp_path):
    first, stick = new_server().start(), tmp_path / "Stick"
    stick.mkdir()
    club = post(first, "clubs/", {"name": "Kreuz Bube"})["id"]
    day = post(first, "tournaments/", {"club": club, "name": "Preisskat"})["id"]
    post(first, f"tournaments/{day}/entrants/", [{"name": name} for name in ("Anna", "Bo", "Cem")])
    series = post(first, f"tournaments/{day}/series/", {"games": 6})
    post(first, f"series/{series['id']}/start/")
    code = first.python("print(Table.objects.get().code)").strip()

    desk = open_page(signed_in=True, server=first)
    desk.goto(f"/backups/spare/?folder={tmp_path}")
    desk.get_by_role("link", name="Stick", exact=True).click()
    desk.get_by_role("button", name="Nach „Stick“ kopieren").click()
    expect(desk.locator("#spare")).to_contain_text("aktuell um")
    desk.goto(f"/tournaments/{day}/")
    with stick_out(stick):
        expect(desk.locator("#spare")).to_contain_text("Stecken Sie den Stick wieder ein")
    desk.close()
    grand = {"game": "grand", "declarer": 2, "matadors": 1, "won": True}
    first.api.put(f"tables/{series['tables'][0]['id']}/hands/1/", json=grand).raise_for_status()
    wait_for(lambda: holds_everything(stick, first), "the copy")
    first.kill()

    second = new_server(empty=True)
    page = open_page(server=second)
    open_page.expect_errors("ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "htmx:")  # while it restarts
    page.goto(second.start_for_link())
    page.get_by_role("link", name="Daten wiederherstellen").click()
    (tmp_path / "minutes.skatwerk").write_text("Annual meeting")
    page.locator("#file").set_input_files(tmp_path / "minutes.skatwerk")
    page.get_by_role("button", name="Diese Datei wiederherstellen").click()
    expect(page.get_by_role("alert")).to_contain_text("beschädigt")
    page.get_by_role("link", name="Ordner wählen").click()
    page.get_by_label("Ordner", exact=True).fill(str(stick))
    page.get_by_role("button", name="Ordner öffnen").click()
    page.get_by_role("button", name="Wiederherstellen", exact=True).click()
    expect(page.get_by_text("ist wieder da")).to_be_visible(timeout=60_000)

    phone = open_page("phone", server=second)
    phone.goto("/")
    phone.locator("[name=code]").fill(code)
    phone.keyboard.press("Enter")
    expect(phone.locator("main")).to_contain_text("Spiel 2")
