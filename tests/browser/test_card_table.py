"""The card table in Chromium, from the auction to the standings."""

import re
from collections import Counter
from time import monotonic

from playwright.sync_api import expect

from tests.browser.steps import fits_the_screen, post

NAMES = ("Anna", "Bert", "Cora")
PATIENCE_SECONDS = 240
# Opens at 18 and otherwise passes; as the declarer, plays Grand after taking the skat.
NEXT_CHOICE = """() => {
  const table = document.getElementById("card-table");
  if (table.dataset.state === "finished") return { name: "finished" };
  if (!table.matches(".my-turn[aria-busy=false]")) return null;
  const choice = [
    "[name=bid]", "[name=pass]", "[name=take]",
    "[name=grand][aria-pressed=false]", "[name=declare]:enabled", ".legal:not([aria-pressed=true])",
  ].map((selector) => table.querySelector(selector))
    .find((found) => found && (found.name !== "bid" || /\\b18\\b/.test(found.textContent)));
  const { x, y, height } = choice.getBoundingClientRect();
  const plays = choice.matches(".legal:not([aria-pressed])");
  const midTrick = Boolean(table.querySelector(".pile") && table.querySelector(".trick *"));
  return { name: choice.name, x: x + 20, y: y + height / 3, plays, midTrick };
}"""


def sit_down(open_page, path, size="laptop", language="en", motion="reduce"):
    page = open_page(size, language, reduced_motion=motion)
    page.goto(path)
    return page


def join_computers(server, open_page, speed, games=12, **device):
    body = {"seats": ["open", "normal", "normal"], "speed": speed, "games": games}
    code = post(server, "rooms/", body)["code"]
    page = sit_down(open_page, f"/rooms/{code}/", **device)
    page.fill("[name=name]", "Anna")
    page.keyboard.press("Enter")
    expect(page.locator("#table-hand button")).to_have_count(10)
    return page, code


def next_choice(page):
    return page.evaluate(NEXT_CHOICE) or page.wait_for_function(NEXT_CHOICE).json_value()


def play_until(pages, is_reached):
    """Whoever is to act chooses with the mouse. Returns the page whose choice was left open."""
    deadline = monotonic() + PATIENCE_SECONDS
    while monotonic() < deadline:
        for page in pages:
            if choice := page.evaluate(NEXT_CHOICE):
                if is_reached(page, choice):
                    return page
                page.mouse.click(choice["x"], choice["y"])
    raise TimeoutError("The table did not get that far.")


def tab_to(page, selector):
    for _ in range(40):
        if page.locator(f"{selector}:focus").count():
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not reach {selector}.")


def cards_in(page, area):
    return page.eval_on_selector_all(
        f"#table-{area} .playing-card", "cards => cards.map(card => card.ariaLabel)"
    )


def seeger_fabian(hands):
    """At a table of three: the entry, 50 for each game won or lost, and 40 to each defender."""
    totals = Counter(dict.fromkeys((1, 2, 3), 0))
    for hand in (hand for hand in hands if hand["value"]):
        won = hand["value"] > 0
        for seat in totals:
            if seat == hand["declarer"]:
                totals[seat] += hand["value"] + (50 if won else -50)
            elif not won:
                totals[seat] += 40
    return [totals[seat] for seat in (1, 2, 3)]


def best_first(totals):
    return [str(total).replace("-", "−") for total in sorted(totals, reverse=True)]


def test_three_browsers_play_at_a_series_table(server, open_page):
    club = post(server, "clubs/", {"name": "Kreuz Bube"})
    tournament = post(server, "tournaments/", {"club": club["id"], "name": "Preisskat"})["id"]
    entrants = post(server, f"tournaments/{tournament}/entrants/", [{"name": n} for n in NAMES])
    seating = [[entrant["id"] for entrant in entrants]]
    series = post(server, f"tournaments/{tournament}/series/", {"games": 12, "seating": seating})
    post(server, f"series/{series['id']}/start/")
    online = server.api.put(f"series/{series['id']}/tables/1/online/", json={"speed": "instant"})
    pages = [sit_down(open_page, seat["link"], "phone") for seat in online.json()["seats"]]
    viewer = open_page(signed_in=True)
    viewer.goto(f"/tournaments/{tournament}/standings/")

    page = play_until(pages, lambda _, choice: choice["midTrick"])
    hand, trick = cards_in(page, "hand"), cards_in(page, "trick")
    page.reload()
    expect(page.locator("#table-prompt")).to_have_text("Your turn")
    assert (cards_in(page, "hand"), cards_in(page, "trick")) == (hand, trick)
    for other in set(pages) - {page}:
        expect(other.locator("#table-prompt")).to_have_text(f"{NAMES[pages.index(page)]}’s turn")
        expect(other.locator("#table-speech")).to_contain_text(f": {trick[-1]}")
        assert cards_in(other, "trick") == trick
        assert not set(cards_in(other, "hand")) & set(hand)

    play_until(pages, lambda page, _: page.text_content("#table-progress") == "Game 3 of 12")
    hands = server.api.get(f"tables/{series['tables'][0]['id']}/").json()["hands"]
    assert [hand["game"] for hand in hands] == ["grand", "grand"]
    expect(viewer.locator("#standings td.strong")).to_have_text(best_first(seeger_fabian(hands)))


def test_a_phone_plays_a_match_against_computers(server, open_page):
    page, code = join_computers(server, open_page, "instant", size="phone", language="de")
    while not ((choice := next_choice(page))["plays"] and page.locator(".barred").count()):
        page.mouse.click(choice["x"], choice["y"])
    hand = cards_in(page, "hand")
    page.locator(".barred").first.tap(position={"x": 15, "y": 40}, force=True)
    expect(page.locator("#table-refusal")).to_contain_text("bedien")
    assert cards_in(page, "hand") == hand

    while (choice := next_choice(page))["name"] != "finished":
        page.touchscreen.tap(choice["x"], choice["y"])
        if choice["plays"]:
            lifted = page.eval_on_selector("#table-hand .lifted", "card => card.name")
            assert lifted == choice["name"]
            page.touchscreen.tap(choice["x"], choice["y"])

    room = server.api.get(f"rooms/{code}/").json()
    assert (room["finished"], room["played"]) == (True, 12)
    expect(page.locator(".verdict")).to_contain_text("die Partie")
    expect(page.locator("#table-result td.strong")).to_have_text(best_first(room["scores"]))
    assert fits_the_screen(page)


def test_the_keyboard_plays_an_overbid_game(server, open_page):
    page, _ = join_computers(server, open_page, "fast", motion="no-preference")
    keys, table = page.keyboard, page.locator("#card-table")
    expect(table.locator("[name=jump]")).to_be_visible()
    tab_to(page, "[name=jump]")
    keys.press("End")
    keys.press("Tab")
    expect(table.locator(":focus")).to_have_text("Bid 264")
    keys.press("Enter")
    expect(table.locator(":focus")).to_have_text("Take the skat")
    keys.press("Enter")

    expect(table.locator("#table-hand button")).to_have_count(12)
    tab_to(page, "[name=hearts]")
    keys.press("Enter")
    expect(table.locator(".overbid")).to_contain_text("264")
    trumps = [card.startswith("Jack") or "Hearts" in card for card in cards_in(page, "hand")]
    assert trumps == sorted(trumps, reverse=True)
    for _ in range(2):
        tab_to(page, "#table-hand [aria-pressed=false]")
        keys.press("Enter")
    table.locator("[name=declare]").press("Enter")

    expect(table.locator("#table-hand .legal:not([aria-pressed]):focus")).to_be_visible()
    card = page.get_attribute("#table-hand :focus", "aria-label")
    keys.press("Enter")
    expect(table.locator("#table-speech")).to_contain_text(f"Anna: {card}")
    expect(table.locator("#table-last-trick")).to_be_enabled()
    keys.press("l")
    assert cards_in(page, "sheet")[2:] == [card]
    keys.press("Escape")

    keys.press("Escape")
    tab_to(page, "#table-give-up")
    keys.press("Enter")
    expect(table.locator(":focus")).to_have_text("Play on")
    keys.press("Tab")
    keys.press("Enter")
    # Hearts must be worth 270 to reach the bid, and a lost game counts double.
    expect(table.locator("#table-result .entry")).to_have_text("On the list: −540 for Anna")
    expect(table.locator(":focus")).to_contain_text("Next game")


def test_the_menu_remembers_deck_and_sound(server, open_page):
    page, _ = join_computers(server, open_page, "instant")

    page.keyboard.press("Escape")
    page.click("[name=german]")
    page.uncheck("#table-sound")
    page.click("#table-full-screen")
    expect(page.locator("#card-table:fullscreen")).to_be_visible()
    page.reload()
    expect(page.locator("#table-hand use").first).to_have_attribute("href", re.compile("german"))
    expect(page.locator("#table-sound")).not_to_be_checked()
