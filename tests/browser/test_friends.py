from playwright.sync_api import expect

from tests.browser.steps import expect_game, running_table, stored_values, tap_game


def test_rounds_and_totals_need_no_network(server, open_page):
    open_page.expect_errors("ERR_INTERNET_DISCONNECTED")
    table, link = running_table(
        server,
        scoring="bierlachs",
        house_rules=["schieberamsch", "bock", "free"],
        options={"own_games": {"Uno": 20}, "ramsch_cap": 500, "limit": 501},
    )
    phone = open_page("phone", language="en")
    phone.goto(link)
    expect_game(phone, 1)
    phone.context.set_offline(True)
    phone.click("#ramsch-start")
    tap_game(phone, 2, "grand", 1, "won", levels=["hand"])  # 72, and seat 1 deals again
    expect(phone.locator("#ramsch-left")).to_have_text("Ramsch round: 4 games")
    expect(phone.locator("[data-declarer='1']")).to_be_disabled()
    phone.click("#ramsch")
    phone.fill("#ramsch-2", "70")
    phone.check("[name=pushes][value='3']")  # 560, but for the cap
    phone.click("#ramsch-save")
    expect_game(phone, 3)
    phone.click("#bock-start")
    for button in ("[data-declarer='1']", "[data-game='own:Uno']", "#lost"):
        phone.click(button)
    phone.click("[data-book=free]")
    phone.select_option("#free-seat", "3")
    phone.fill("#free-value", "5")
    phone.fill("#free-note", "Misdeal")
    phone.click("#free-save")
    totals = phone.locator(".totals .ranks td")
    expect(totals).to_have_text(["−80", "−500", "−77", "−72"])

    phone.context.set_offline(False)
    expect(phone.locator("#line-4")).to_be_visible()
    expect(phone.locator("#sheet.ahead")).to_have_count(0)
    expect(totals).to_have_text(["−80", "−500", "−77", "−72"])
    assert stored_values(server, table) == [72, -500, -80, -5]
    phone.wait_for_function(
        "() => !Object.keys(localStorage).some((key) => key.includes('rounds'))"
    )
    stored = server.api.get(f"tables/{table}/").json()
    assert (stored["bock_games"], stored["ramsch_deals"]) == ([3, 4, 5, 6], [1, 2, 3, 4])

    phone.context.set_offline(True)
    tap_game(phone, 2, "clubs", 1, "lost")
    expect(phone.locator("#entry-message")).to_contain_text("The limit is reached")
    expect(phone.locator("#pad")).to_be_hidden()
