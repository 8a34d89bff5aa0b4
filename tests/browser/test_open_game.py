"""Declaring an open game beside the chat, and seeing its cards, on a phone and a laptop."""

from contextlib import ExitStack

from playwright.sync_api import expect

from tests.play.server_scenes import Viewer, new_room

SCREENS = [{"width": 360, "height": 740}, {"width": 1366, "height": 768}]
# What lies over the upper 40 pixels of each button or card. Cards may overlap each other.
COVERS = """found => found.map((each) => {
  const { x, y } = each.getBoundingClientRect();
  const onTop = [10, 40].map((down) => document.elementFromPoint(x + 10, y + down));
  const others = onTop.filter((top) => !each.closest("button, .card-row").contains(top));
  return others.map((top) => top?.className ?? "the edge of the screen").join();
})"""


def all_are_free(page, selector, count):
    for screen in SCREENS:
        page.set_viewport_size(screen)
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        page.evaluate("document.getElementById('card-table').scrollIntoView()")
        assert page.eval_on_selector_all(selector, COVERS) == [""] * count, screen


def test_a_null_at_40_says_ouvert_and_neither_its_buttons_nor_its_cards_are_covered(
    server, open_page
):
    code = new_room(server, ["open"] * 3)
    anna, bernd = (open_page("laptop", "en", signed_in=False) for _ in range(2))
    for page, name in ((anna, "Anna"), (bernd, "Bernd")):
        page.goto(f"/rooms/{code}/")
        page.fill("[name=name]", name)
        page.keyboard.press("Enter")
        expect(page.locator("#own-link")).to_be_attached()
    with ExitStack() as stack:
        cem = Viewer(server, code, "Cem").open(stack)
        cem.deal_at(0)
        cem.act("40", 0)
        bernd.click("[name=hold]")
        cem.deal_at(2)
        cem.act("pass", 2)
        anna.click("[name=pass]")
        bernd.click("[name=take]")
        expect(bernd.locator("[name=null]")).to_have_text("Null ouvert46")

        bernd.click("[name=null]")
        bernd.click("#chat-open")
        all_are_free(bernd, ".declaring button, #chat-form button:last-child", 9)
        for card in (0, 5):
            bernd.locator("#table-hand button").nth(card).press("Enter")
        bernd.click("[name=declare]")
        expect(anna.locator("#table-open-cards .playing-card")).to_have_count(10)
        all_are_free(anna, "#table-open-cards .playing-card", 10)
