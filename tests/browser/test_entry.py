from playwright.sync_api import expect

from tests.browser.steps import (
    expect_game,
    expect_totals,
    running_table,
    stored_values,
    tap_game,
)


def phone_at(open_page, link, **options):
    phone = open_page("phone", **options)
    phone.goto(link)
    expect(phone.locator("#pad")).to_be_visible()
    return phone


def test_levels_imply_each_other_and_impossible_ones_are_off(server, open_page):
    table, link = running_table(server)
    phone = phone_at(open_page, link)
    expect(phone.locator("[data-declarer='1']")).to_be_disabled()  # deals and sits out
    for button in ("declarer='2'", "game=clubs", "matadors='2'"):
        phone.click(f"[data-{button}]")
    expect(phone.locator("#calculation")).to_have_text("mit 2, Spiel 3 × Kreuz 12 = 36")
    assert phone.locator("#won").bounding_box()["y"] < 740 - 58  # in view without scrolling

    phone.click("[data-level=ouvert]")
    expect(phone.locator("[data-level][aria-pressed=true]")).to_have_count(6)
    expect(phone.locator("#won")).to_contain_text("+108")
    phone.click("[data-game=null]")
    expect(phone.locator("[data-level=schneider]")).to_be_disabled()
    phone.click("[data-level=ouvert]")
    phone.click("#lost")

    expect_game(phone, 2)
    for button in ("declarer='3'", "game=hearts", "matadors='1'"):
        phone.click(f"[data-{button}]")
    phone.click("#overbid")
    expect(phone.locator("#bids button").first).to_have_attribute("value", "22")
    phone.click("#bids [value='30']")
    expect_totals(phone, [60, -92 - 50 + 30, -60 - 50 + 30, 60])
    assert stored_values(server, table) == [-92, -60]


def test_with_double_text_size_every_total_and_the_next_game_are_in_view(server, open_page):
    _table, link = running_table(server)
    phone = phone_at(open_page, link)
    phone.evaluate("document.documentElement.style.fontSize = '200%'")
    tap_game(phone, 2, "clubs", 2, "lost", levels=["hand"])
    expect_game(phone, 2)
    expect(phone.locator("#turn-title")).to_be_in_viewport()
    expect(phone.locator(".by-player .strong")).to_have_text(["30", "−146", "30", "30"])
    expect(phone.locator("#line-1 .declarer")).to_be_visible()
    assert phone.locator("#sheet .scroll").evaluate("box => box.scrollWidth <= box.clientWidth")


def test_undo_correct_insert_and_remove(server, open_page):
    open_page.expect_errors("ERR_INTERNET_DISCONNECTED")
    table, link = running_table(server, names=("Anna", "Bert", "Cora"))
    phone = phone_at(open_page, link, language="en")
    tap_game(phone, 1, "clubs", 2, "won")
    tap_game(phone, 2, "hearts", -1, "won")
    expect_totals(phone, [86, 70, 0])

    # The next game is begun while the undo is still on its way.
    phone.context.set_offline(True)
    phone.click("#undo")
    phone.click("[data-declarer='3']")
    phone.context.set_offline(False)
    expect_totals(phone, [86, 0, 0])
    for button in ("[data-game=hearts]", "[data-matadors='-1']", "#won"):
        phone.click(button)
    expect_totals(phone, [86, 0, 70])

    phone.click("#line-1")
    phone.get_by_role("button", name="Correct", exact=True).click()
    phone.click("#lost")
    expect_totals(phone, [-122, 40, 110])

    phone.click("#other-dealer")
    phone.select_option("#forgotten-place", "2")
    phone.get_by_role("button", name="Enter the forgotten game").click()
    expect(phone.locator("#turn-title")).to_have_text("Insert as game 2")
    phone.click("[data-book=passed]")
    expect_game(phone, 4)
    assert stored_values(server, table) == [-72, 0, 20]

    phone.click("#line-1")
    phone.get_by_role("button", name="Remove").click()
    expect_game(phone, 3)
    assert stored_values(server, table) == [0, 20]
    phone.get_by_role("link", name="History").click()
    expect(phone.locator("s", has_text="Anna: Clubs with 2, won")).to_be_visible()


def test_two_phones_on_one_game_make_one_hand(server, open_page):
    open_page.expect_errors("409")
    table, link = running_table(server)
    first, second = phone_at(open_page, link), phone_at(open_page, link)
    second.click("[data-declarer='3']")
    tap_game(first, 2, "clubs", 2, "won")
    expect_totals(second, [0, 86, 0, 0])
    tap_game(second, 3, "hearts", -1, "won")

    expect(second.locator("#conflict-current")).to_contain_text("Bert: Kreuz mit 2")
    expect(second.locator("#conflict-sent")).to_contain_text("Cora: Herz ohne 1")
    assert stored_values(server, table) == [36]
    second.click("#conflict-replace")
    expect_totals(first, [0, 0, 70, 0])
    expect_game(first, 2)
    assert stored_values(server, table) == [20]


def test_a_bock_round_waits_for_the_hand_that_is_on_its_way(server, open_page):
    _table, link = running_table(server, house_rules=["bock"])
    phone, slow = phone_at(open_page, link, language="en"), []
    phone.route("**/hands/1/", lambda route: slow.append(route))
    tap_game(phone, 2, "clubs", 2, "lost")
    phone.click("#bock-start")
    slow[0].continue_()
    expect(phone.locator("#bock-left")).to_have_text("Bock: 4 games")


def test_games_entered_without_a_network_arrive_once_it_is_back(server, open_page):
    open_page.expect_errors("ERR_INTERNET_DISCONNECTED")
    table, link = running_table(server)
    phone = phone_at(open_page, link, viewport={"width": 375, "height": 553})
    expect(phone.locator("#won")).to_be_in_viewport(ratio=1)
    phone.context.set_offline(True)
    tap_game(phone, 2, "clubs", 2, "won")
    tap_game(phone, 3, "hearts", -1, "won")
    expect(phone.locator("#unsent li")).to_have_count(2)
    assert stored_values(server, table) == []
    phone.context.set_offline(False)
    expect_totals(phone, [0, 86, 70, 0])
    expect(phone.locator("#unsent li")).to_have_count(0)
    assert stored_values(server, table) == [36, 20]


def test_friends_keep_a_list_with_house_rules(open_page):
    phone = open_page("phone", language="en")
    phone.goto("/")
    phone.get_by_role("link", name="Keep a list").click()
    for seat, name in enumerate(("Anna", "Bert", "Cora"), start=1):
        phone.fill(f"[name=seat_{seat}]", name)
    for rule in ("ramsch", "kontra", "bock"):
        phone.check(f"[value={rule}]")
    phone.get_by_role("button", name="Start the list").click()

    phone.click("[data-book=ramsch]")
    phone.locator("#ramsch-dialog [type=checkbox]").first.check()
    phone.fill("#ramsch-2", "60")  # the third follows
    phone.click("#ramsch-save")
    expect_totals(phone, [0, -120, -120])

    phone.click("#bock-start")
    expect(phone.locator("#bock-left")).to_have_text("Bock: 3 games")
    phone.click("[data-doubling=re]")
    tap_game(phone, 1, "clubs", 2, "won")
    expect_totals(phone, [36 * 8 + 50, -120, -120])
    expect(phone.locator("#bock-left")).to_have_text("Bock: 2 games")
    expect(phone.locator(".chart polyline")).to_have_count(3)
