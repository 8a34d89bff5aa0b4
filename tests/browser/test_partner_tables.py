"""A match of Jass and one of Watten in Chromium, on a phone and against computers."""

import json

from playwright.sync_api import expect

from tests.browser.steps import fits_the_screen, post

# The first announcement or call on offer, or else the first card that may be played.
NEXT_CHOICE = """() => {
  const table = document.getElementById("card-table");
  if (table.dataset.state === "finished") return { name: "finished" };
  if (!table.matches(".my-turn[aria-busy=false]")) return null;
  const choice = table.querySelector("#table-controls button, .legal");
  const { x, y, height } = choice.getBoundingClientRect();
  const all = (selector) => [...table.querySelectorAll(selector)];
  return {
    name: choice.name, x: x + 20, y: y + height / 3, plays: choice.matches(".legal"),
    deal: Number(table.dataset.moment.split(".")[0]),
    weis: all("#table-shown strong").map((weis) => Number(weis.textContent.match(/\\d+/))),
    marks: Object.fromEntries(all("#table-hand > *").map((card) => [card.name, card.dataset.mark])),
  };
}"""


def take_a_seat(server, open_page, game, others=("normal",) * 3, **options):
    body = {"game": game, "seats": ["open", *others], "speed": "instant", "options": options}
    code = post(server, "rooms/", body)["code"]
    return join(open_page, code, "Anna"), code


def join(open_page, code, name):
    page = open_page("phone", "de", reduced_motion="reduce")
    page.goto(f"/rooms/{code}/")
    page.fill("[name=name]", name)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    return page


def choices_made(page):
    """Taps through the match, and yields each choice before it is made."""
    while True:
        choice = page.evaluate(NEXT_CHOICE) or page.wait_for_function(NEXT_CHOICE).json_value()
        if choice["name"] == "finished":
            return
        yield choice
        for _ in range(2 if choice["plays"] else 1):
            page.touchscreen.tap(choice["x"], choice["y"])


def expect_the_end(page, server, code, target):
    room = server.api.get(f"rooms/{code}/").json()
    ours, theirs = room["scores"][:2]
    assert room["finished"]
    assert min(ours, theirs) < target <= max(ours, theirs)
    winners = "Anna und Clara (PC)" if ours > theirs else "Bruno (PC) und Dieter (PC)"
    expect(page.locator(".verdict")).to_have_text(f"{winners} gewinnen die Partie")
    expect(page.locator("#team-totals td")).to_have_text([str(ours), str(theirs)])
    assert fits_the_screen(page)
    return room


def test_a_phone_plays_jass_to_1000(server, open_page):
    page, code = take_a_seat(server, open_page, "jass", scoring="classic", target=1000)
    expect(page.locator("#table-hand use")).to_have_count(9)
    assert "swiss.svg" in page.locator("#table-hand use").first.get_attribute("href")
    expect(page.locator("[data-place=right] .name")).to_have_text("Bruno (PC)")  # counter-clockwise
    expect(page.locator("[data-place=top] .name")).to_have_text("Clara (PC)")

    shown = {choice["deal"]: sum(choice["weis"]) for choice in choices_made(page) if choice["weis"]}

    room = expect_the_end(page, server, code, 1000)
    hands = page.request.get(f"/api/v1/lists/{room['list']}/").json()["hands"]
    booked = {hand["number"]: sum(hand["weis"]) for hand in hands[:-1] if any(hand.get("weis", ()))}
    assert {number: shown[number] for number in shown if number < len(hands)} == booked
    for half, score in zip(page.locator(".slate figure").all(), room["scores"], strict=False):
        strokes = {"hundreds": 100, "fifties": 50, "twenties": 20}
        chalk = sum(
            worth * half.locator(f".{line}").get_attribute("d").count("M")
            for line, worth in strokes.items()
        )
        assert chalk + int(half.locator("text").text_content() or 0) == score


def test_a_phone_plays_watten_to_15(server, open_page):
    page, code = take_a_seat(server, open_page, "watten")
    expect(page.locator("[data-place=left] .name")).to_have_text("Bruno (PC)")
    expect(page.locator("[data-place=bottom] .clock")).to_be_visible()

    held = [(each["deal"], each["marks"]) for each in choices_made(page) if each["plays"]]

    expect_the_end(page, server, code, 15)
    records = server.api.get(f"rooms/{code}/records.txt").text.splitlines()
    for number, marks in held:
        (_, schlag), (_, trump) = json.loads(records[number - 1])["actions"][:2]
        expected = {card: "Trumpf" * (card[0] == trump) for card in marks}
        expected |= {suit + schlag: "Blinder" for suit in "EGHS"}
        expected[trump + schlag] = "Haupt\N{SOFT HYPHEN}schlag"
        expected |= {"HK": "Max", "S7": "Welle", "E7": "Spitz"}
        assert marks.items() <= expected.items()
    assert held


def test_four_phones_announce_raise_and_concede(server, open_page):
    first, code = take_a_seat(server, open_page, "watten", ["open"] * 3)
    partner, *opponents = (join(open_page, code, name) for name in ("Bert", "Cora", "Dirk"))
    pages = [first, opponents[0], partner, opponents[1]]  # in the order of their seats
    expect(first.locator("[data-place=top] .name")).to_have_text("Bert")
    expect(first.locator("#table-hand button")).to_have_count(5)
    server.python(
        "from play.models import Deal; from skatcore.watten.cards import DECK;"
        f"Deal.objects.filter(room__code={code!r}).update(cards=DECK)"  # nobody has a Maschine
    )
    dealer = server.api.get(f"rooms/{code}/table/").json()["deal"]["dealer"]
    forehand, second, third, last = pages[dealer:] + pages[:dealer]

    forehand.tap("#table-controls [name='9']")
    expect(last.locator("#table-prompt")).to_have_text("Schlag 9: Was ist Trumpf?")
    for page in (second, third):
        expect(page.get_by_role("button", name="Verdeckt")).to_have_count(5)
    last.tap("#table-controls [name=G]")
    expect(third.get_by_role("button", name="Gras 9 (Haupt")).to_be_visible()

    forehand.get_by_role("button", name="Gehst? auf 3 erhöhen").tap()
    expect(third.locator(".says", has_text="Gehst?")).to_be_visible()
    second.get_by_role("button", name="Scho um 3 spielen").tap()
    second.get_by_role("button", name="Gehst? auf 4 erhöhen").tap()
    forehand.get_by_role("button", name="Fort 3 abgeben").tap()
    expect(last.locator("[data-place=bottom] .score")).to_have_text("3")
    expect(last.locator("[data-place=left] .score")).to_have_text("0")
