import re

from playwright.sync_api import expect

from tests.browser.steps import post

SHOWN = "[data-slide]:not([hidden])"
LINES = f"{SHOWN} [role=listitem]:not([hidden])"
GRAND = {"game": "grand", "declarer": 2, "matadors": 4, "won": True}


def all_in_sight(page):
    return page.locator(LINES).evaluate_all(
        """(lines) => lines.every((line) => {
            const box = line.getBoundingClientRect();
            const room = line.parentNode.getBoundingClientRect();
            return box.bottom <= room.bottom + 1 && box.right <= room.right + 1;
        })"""
    )


def test_the_wall_follows_the_day_and_a_restart_untouched(new_server, open_page):
    open_page.expect_errors("WebSocket", "net::ERR_")
    server = new_server().start()
    club = post(server, "clubs/", {"name": "Kreuz Bube"})["id"]
    day = f"tournaments/{post(server, 'tournaments/', {'club': club, 'name': 'Preisskat'})['id']}/"
    people = [{"name": f"Anna Gast{number:03}"} for number in range(100)]
    ids = [entrant["id"] for entrant in post(server, f"{day}entrants/", people)]
    projector = open_page(server=server)
    projector.clock.install()
    projector.goto(server.api.get(f"{day}projector/link/").json()["path"])
    title = projector.locator(f"{SHOWN} h1")
    expect(title).to_contain_text("100")
    phone = open_page("phone", server=server)
    phone.goto(server.api.get(f"entrants/{ids[6]}/own/link/").json()["path"])
    expect(phone.locator("#own-seat")).to_contain_text("sobald")

    seating = [ids[start : start + 4] for start in range(0, 100, 4)]
    series = post(server, f"{day}series/", {"games": 12, "seating": seating})
    expect(title).to_have_text("Setzplan · Serie 1")
    expect(phone.locator("#own-seat dd")).to_have_text(["2", "3"])
    seen = []
    for page in (1, 2, 3):
        expect(projector.locator("#page-number")).to_have_text(f"Seite {page} von 3")
        assert all_in_sight(projector)
        seen += projector.locator(LINES).all_text_contents()
        projector.clock.fast_forward(10_000)
    assert seen == [f"Gast{n:03}, Anna {n // 4 + 1} {n % 4 + 1}" for n in range(100)]

    server.restart()
    post(server, f"series/{series['id']}/start/")
    server.api.put(f"tables/{series['tables'][0]['id']}/hands/1/", json=GRAND)
    expect(projector.locator("[data-slide=standings]")).to_be_attached()
    expect(title).to_contain_text("Setzplan")
    projector.clock.fast_forward(180_000)
    titles = []
    for _page in range(10):
        projector.clock.fast_forward(10_000)
        titles.append(title.text_content())
    assert set(titles) == {"Setzplan · Serie 1", "Rangliste", "Serie 1"}

    projector.select_option("#only", "standings")
    projector.reload()
    expect(projector.locator(LINES).first).to_have_text("1 Anna Gast001 170")  # 5 × 24 + 50
    expect(projector.locator("footer [role=timer]")).to_have_text(re.compile(r"0:0\d:\d\d"))


def test_fifteen_rows_at_the_desk_and_the_prize_giving_on_the_wall(server, open_page):
    club = post(server, "clubs/", {"name": "Kreuz Bube"})["id"]
    day = f"tournaments/{post(server, 'tournaments/', {'club': club, 'name': 'Preisskat'})['id']}/"
    people = [{"name": f"Anna Gast{number:02}", "club_name": "Herz Dame"} for number in range(20)]
    ids = [entrant["id"] for entrant in post(server, f"{day}entrants/", people)]
    seating = [ids[start : start + 4] for start in range(0, 20, 4)]
    series = post(server, f"{day}series/", {"games": 12, "seating": seating})
    post(server, f"series/{series['id']}/start/")
    for table, matadors in zip(series["tables"], (4, 3, 3), strict=False):
        server.api.put(f"tables/{table['id']}/hands/1/", json={**GRAND, "matadors": matadors})
    page = open_page(signed_in=True, viewport={"width": 1366, "height": 650})

    page.goto(f"/{day}standings/")
    expect(page.locator("#standings tbody tr").nth(14)).to_be_in_viewport(ratio=0.99)

    page.goto(f"/{day}projector/prizes/")
    newest = page.locator(".newest:visible .name")
    expect(page.locator(".ranks")).to_be_hidden()
    page.keyboard.press("PageDown")
    expect(newest).to_have_count(17)  # who share rank 4 with no points
    expect(newest.last).to_be_in_viewport(ratio=0.99)
    page.mouse.click(600, 200)
    page.reload()
    expect(newest).to_have_text(["Anna Gast05", "Anna Gast09"])
    expect(page.get_by_text("Anna Gast01")).to_be_hidden()
    page.keyboard.press("Space")
    expect(newest).to_have_text("Anna Gast01")
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_text("Anna Gast01")).to_be_hidden()

    page.set_viewport_size({"width": 360, "height": 740})
    lines = (
        "(name) => { name.textContent = 'Schimmelpfennig'; return name.getClientRects().length }"
    )
    assert newest.first.evaluate(lines) == 1
