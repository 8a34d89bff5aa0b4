"""Typing totals on the number pad, and choosing between the paper and a phone."""

from playwright.sync_api import expect

SCENE = """
from clubs.models import User
from clubs.services.clubs import club_create
from tests import factories as f
club = club_create(name="Papierfreunde", founder=User.objects.get(username="admin"))
tournament = f.make_tournament(club, 4)
score_list = f.list_at(f.make_series(tournament, [4], count="per_table", house_rules=["ramsch"]))
clubs = {"game": "clubs", "matadors": 1, "won": True}
f.enter(score_list, *(clubs | {"declarer": n % 4 + 1} for n in range(1, 13)))
print(score_list.pk)
"""


def test_results_alone_that_contradict_a_phone(server, open_page):
    list_id = server.python(SCENE).split()[-1]
    desk = open_page(signed_in=True)
    desk.goto(f"/lists/{list_id}/totals/?table=1")
    desk.keyboard.type("1\n")  # the number of a table that opened by itself is no figure
    expect(desk.locator("[name='0-points']")).to_have_value("")
    expect(desk.locator("[name='0-points']")).to_be_focused()
    desk.keyboard.type("\n270\n222\n148\n296\n")
    expect(desk.locator("#checks")).to_contain_text("widerspricht")
    desk.keyboard.press("Enter")
    expect(desk.locator("#comparison .differs")).to_have_text(
        ["270", "≠ 222", "148", "≠ 222", "296", "≠ 222"]
    )
    desk.get_by_role("button", name="Das Papier zählt").click()
    expect(desk.locator(".table-tile .points")).to_have_text(["270", "222", "148", "296"])
