"""An evening on paper, typed in from the number pad."""

from playwright.sync_api import expect

from tests.browser.steps import fits_the_screen

LISTS = [
    [(12, 1022), (3, 134), (14, 730), (10, 1458)],
    [(1, 469), (11, -26), (2, 1226), (13, 802)],
    [(4, 655), (5, 910), (6, 87)],
    [(7, 1304), (8, 540), (9, 221)],
]


def test_the_lists_are_typed_at_about_eight_keys_a_player(server, open_page):
    club = server.api.post("clubs/", json={"name": "Bleistift"}).json()["id"]
    desk = open_page("laptop", "de", signed_in=True)
    desk.goto(f"/clubs/{club}/evenings/new/")
    desk.fill("[name=names]", "\n".join(f"Gast {letter}" for letter in "ABCDEFGHIJKLMN"))
    desk.get_by_label("Auf Papier").check()
    expect(desk.locator("[name=deals]")).to_be_hidden()
    desk.select_option("[name=length]", "other per_player")
    desk.fill("[name=deals]", "40")
    desk.locator("main summary", has_text="Mehr").click()
    desk.get_by_label("Wir losen selbst").check()
    expect(desk.locator("main button.primary")).to_have_text(
        "Spielabend anlegen", use_inner_text=True
    )
    desk.click("main button.primary")
    desk.click("#step")
    desk.click("#enter-paper")

    keys = 0
    for lines in LISTS:
        expect(desk.locator("[name=who-0]")).to_be_focused()
        typed = "".join(f"{number}\n{total}\n" for number, total in lines) + "\n"
        desk.keyboard.type(typed)
        name = f"Gast {chr(ord('A') + lines[0][0] - 1)}"
        expect(desk.locator(".meant").first).to_have_text(name)
        assert fits_the_screen(desk)
        with desk.expect_navigation():
            desk.keyboard.press("NumpadEnter")
        keys += len(typed) + 1
    assert keys / 14 <= 8
    expect(desk.locator("#step")).to_have_text("Serie 2 vorbereiten")
    expect(desk.locator(".table-tile").first).to_contain_text("Gast J")
