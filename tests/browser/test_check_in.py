from playwright.sync_api import expect


def test_enter_asks_about_a_similar_name_and_never_answers_by_itself(server, open_page):
    def post(path, body):
        return server.api.post(path, json=body).raise_for_status().json()

    club = post("clubs/", {"name": "Karo Neun"})["id"]
    tournament = post("tournaments/", {"club": club, "name": "Pokal"})["id"]
    people = [{"name": name, "status": "registered"} for name in ("Josef Brandl", "Jürgen Schäfer")]
    post(f"tournaments/{tournament}/entrants/", people)
    desk = open_page(signed_in=True)
    desk.goto(f"/tournaments/{tournament}/entrants/")

    desk.fill("[name=name]", "Josef Brand")
    desk.keyboard.press("Enter")
    expect(desk.locator("#questions")).to_contain_text("Josef Brandl")
    with desk.expect_navigation():
        desk.press("[name=club_name]", "Enter")
    desk.get_by_role("button", name="Jemand anderes").click()
    expect(desk.get_by_text("Josef Brand hat ")).to_be_visible()

    desk.fill("[name=name]", "Schaefer")
    desk.keyboard.press("Enter")
    expect(desk.get_by_role("button", name="Jürgen Schäfer (")).to_be_focused()
    desk.keyboard.press("Enter")
    expect(desk.locator("#counts")).to_have_text("2 anwesend 1 noch nicht da")

    paid = desk.locator("[name=has_paid]")
    paid.first.click()
    expect(paid.first).to_have_attribute("aria-pressed", "true")
    open_page.expect_errors("404")
    removed = paid.last.get_attribute("id").removeprefix("paid-")
    server.api.delete(f"entrants/{removed}/").raise_for_status()
    paid.last.click()
    expect(desk.get_by_role("heading", name="Nicht gefunden")).to_be_visible()
