"""Copying and sharing the results, with and without what only https offers."""

from playwright.sync_api import expect

from tests.browser.steps import fits_the_screen, post

AS_ON_HTTP = (
    "for (const name of ['clipboard', 'share', 'canShare']) delete Navigator.prototype[name]"
)
WITH_A_SHEET = """navigator.canShare = () => true;
    navigator.share = async ({ files }) => { window.shared = files.map((file) => file.type); }"""
NOTE_PASTE = """addEventListener("paste", ({ clipboardData: data }) => {
    window.pasted = [data.getData("text/plain"), data.getData("text/html")]; })"""


def test_the_table_is_copied_on_http_and_the_picture_goes_to_a_share_sheet(server, open_page):
    club = post(server, "clubs/", {"name": "Kreuz Bube"})["id"]
    tournament = post(server, "tournaments/", {"club": club, "name": "Preisskat"})["id"]
    names = [{"name": name} for name in ("Anna", "Bert", "Cora")]
    post(server, f"tournaments/{tournament}/entrants/", names)
    series = post(server, f"tournaments/{tournament}/series/", {"games": 6})
    post(server, f"series/{series['id']}/start/")
    hand = {"game": "clubs", "declarer": 1, "matadors": 2, "won": True}
    server.api.put(f"tables/{series['tables'][0]['id']}/hands/1/", json=hand).raise_for_status()

    page = open_page("phone", "de", signed_in=True)
    page.add_init_script(AS_ON_HTTP)
    page.add_init_script(NOTE_PASTE)
    page.goto(f"/tournaments/{tournament}/standings/")
    page.click("text=Ergebnis teilen")
    page.wait_for_load_state()
    page.click("#copy-table")
    expect(page.locator("#table-outcome")).to_have_text("Kopiert")
    expect(page.locator("#share-pictures")).to_be_hidden()
    assert fits_the_screen(page)
    page.keyboard.press("Control+V")
    text, table = page.evaluate("window.pasted")
    assert ": 86\n" in text
    assert '<table style="' in table
    assert "<strong>86</strong>" in table

    sharing = page.context.new_page()
    sharing.add_init_script(WITH_A_SHEET)
    sharing.goto(page.url)
    sharing.click("#share-pictures")
    assert sharing.evaluate("window.shared") == ["image/png"]
