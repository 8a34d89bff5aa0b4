"""A club's real list, from a phone's file to the standings, through the real worker."""

import re

from playwright.sync_api import expect

SCENE = """
from clubs.models import User
from clubs.services.clubs import club_create
from tests import factories as f
club = club_create(name="Fotofreunde", founder=User.objects.get(username="admin"))
tournament = f.make_tournament(club, 4, keeping="paper")
f.make_series(tournament, [4], count="per_table", games=40)
print(tournament.pk)
"""
MOST_QUESTIONS = 10


def test_the_real_photo_reaches_the_standings(server, open_page, corpus, tmp_path):
    event = f"/tournaments/{server.python(SCENE).split()[-1]}/"
    desk, phone = open_page(signed_in=True), open_page("phone", signed_in=True)
    desk.goto(event)
    phone.goto(event)
    phone.get_by_role("link", name="Listen vom Foto").click()
    expect(phone.locator("main")).not_to_contain_text("Code")
    # As large as a good camera makes it, and beyond what other requests may be.
    large = tmp_path / "liste.png"
    large.write_bytes((corpus / "paper" / "club_list.png").read_bytes() + bytes(12 * 2**20))
    phone.locator("input[capture]").set_input_files(large)

    desk.get_by_role("link", name="Fotos prüfen").click(timeout=60_000)
    desk.get_by_role("link", name="Prüfen", exact=True).click()
    expect(desk.locator("select[name=table]")).to_be_focused()
    desk.keyboard.type("1")
    for _ in range(MOST_QUESTIONS):
        with desk.expect_event("load"):
            desk.keyboard.press("Enter")
        expect(desk.locator("[autofocus]")).to_be_focused()
        if desk.locator("#accept").count():
            break
    expect(desk.locator("#lines tbody tr")).to_have_count(40)
    phone.goto(f"{event}standings/")
    expect(phone.locator("main")).not_to_contain_text("755")

    desk.bring_to_front()
    desk.keyboard.press("Enter")
    expect(desk.locator("#accepted")).to_be_visible()
    for player, total in enumerate(["1.?071", "239", "755", "1.?175"], start=1):
        row = phone.locator("tr", has_text=f"Player {player}")
        expect(row).to_contain_text(re.compile(total))
