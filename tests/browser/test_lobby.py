"""Meeting at a table, and what a match leaves behind, in Chromium."""

import re

from playwright.sync_api import expect

from tests.browser.steps import fits_the_screen, post
from tests.browser.test_card_table import play_until, sit_down

MARKUP = "<b>Bert</b> & Co"
# Two decline to bid, and give up as soon as the first has declared a Grand Hand.
WIN_FOR_SEAT_ONE = """async ({ code, first }) => {
  const { request } = await import("/static/js/api.js");
  const { state, deal } = (await request("GET", `/api/v1/rooms/${code}/table/`)).body;
  const wishes = first ? ["GH", "18", "hold"] : ["give_up", "pass"];
  const action = wishes.find((wish) => deal?.view.legal.includes(wish));
  const move = action && { deal: deal.number, moves: deal.moves, action };
  if (move) await request("POST", `/api/v1/rooms/${code}/moves/`, move);
  return state;
}"""


def queue_up(open_page, name, size="laptop"):
    page = sit_down(open_page, "/play/", size)
    page.get_by_role("link", name="Find players").click()
    page.fill("[name=name]", name)
    page.keyboard.press("Enter")
    page.wait_for_url(re.compile("/quick/skat/|/rooms/"))
    return page


def test_a_refused_name_and_its_reason_outlast_the_live_page(server, open_page):
    code = post(server, "rooms/", {"seats": ["open", "open", "open"]})["code"]
    post(server, f"rooms/{code}/join/", {"name": "Anna"})
    page = sit_down(open_page, f"/rooms/{code}/")
    page.fill("[name=name]", "Anna")
    page.keyboard.press("Enter")
    refusal = page.get_by_text("Someone at this table has that name already.")
    expect(refusal).to_be_visible()

    other = sit_down(open_page, f"/rooms/{code}/")
    other.fill("[name=name]", "Bert")
    other.keyboard.press("Enter")
    expect(page.locator(".seat-list")).to_contain_text("Bert")
    expect(refusal).to_be_visible()
    expect(page.locator("[name=name]")).to_have_value("Anna")


def test_quick_match_brings_three_strangers_to_one_deal(server, open_page):
    anna, leaver = queue_up(open_page, "Anna"), queue_up(open_page, "Gone")
    expect(anna.locator("#queue-status")).to_have_text("Players so far: 2 of 3")
    leaver.close()
    expect(anna.locator("#queue-status")).to_have_text("Players so far: 1 of 3", timeout=15_000)
    pages = [anna, queue_up(open_page, MARKUP), queue_up(open_page, "Cora")]

    for page in pages:
        expect(page.locator("#table-hand button")).to_have_count(10)
    assert len({page.url for page in pages}) == 1
    expect(anna.locator("#table-seats")).to_contain_text(MARKUP)
    last = play_until(pages, lambda page, _: page.locator("#table-hand button").count() == 1)
    for _ in pages:
        page = play_until(pages, lambda *_: True)
        page.click("#table-hand button")
        expect(page.locator("#table-hand button")).to_have_count(0)
    expect(anna.locator("#table-result")).to_contain_text("Grand")
    assert server.api.get(f"rooms/{last.url.split('/')[-2]}/").json()["played"] == 1


def test_leaderboard_shows_a_win_until_the_winner_stays_off_it(server, open_page):
    code = post(server, "rooms/", {"seats": ["open"] * 3, "games": 3, "speed": "instant"})["code"]
    winner = open_page("laptop", "en", signed_in=True)
    pages = [winner, open_page("phone", "de"), open_page("phone", "en")]
    for page, name in zip(pages, ("Anna", "Bert", "Cora"), strict=True):
        page.goto(f"/rooms/{code}/")
        page.fill("[name=name]", name)
        page.keyboard.press("Enter")
        expect(page.locator("#rematch")).to_be_attached()
    expect(winner.locator("#table-hand button")).to_have_count(10)
    for page in pages * 200:
        if page.evaluate(WIN_FOR_SEAT_ONE, {"code": code, "first": page is winner}) == "finished":
            break
    pages[1].locator("#table-result").get_by_role("button", name="Revanche").click()
    expect(pages[2].locator("#invitation")).to_contain_text("A rematch is waiting for you.")

    onlooker = sit_down(open_page, "/play/leaderboard/", "phone")
    user = server.api.get("account/").json()["username"]
    expect(onlooker.locator("#leaderboard tbody tr > *")).to_have_text(["1", user, "1"])
    assert fits_the_screen(onlooker)
    winner.goto("/play/statistics/")
    earned = ["★ First win", "★ In good company", "★ Grand Hand"]
    expect(winner.locator("#achievements .accent h3")).to_contain_text(earned)
    winner.uncheck("[name=on_leaderboard]")
    winner.get_by_role("button", name="Save").click()
    expect(winner.get_by_role("status")).to_have_text("Saved.")
    onlooker.reload()
    expect(onlooker.locator("#leaderboard")).to_contain_text("Nobody is on this list yet.")
