"""The pad, paper entry, the projector and a deal of each game, in the other two engines.

Each test leaves screenshots in its temporary folder; pytest's `--basetemp` chooses where.
"""

import pytest

from tests.browser.steps import post, running_table, stored_values
from tests.harness import other_browsers
from tests.harness.machine import wait_for

pytestmark = pytest.mark.browser

PHONE, LAPTOP = (390, 760), (1280, 760)
# Anna bids whatever it takes and plays Grand; in Jass and Watten she takes the first offer.
NEXT_CHOICE = """() => {
  const table = document.getElementById("card-table");
  if (!table.matches(".my-turn[aria-busy=false]")) return null;
  if (!table.dataset.moment.startsWith("1.")) return "next deal";
  return [
    "[name=bid]", "[name=hold]", "[name=take]", "[name=grand][aria-pressed=false]",
    "[name=declare]:enabled", ".legal[aria-pressed=false]", "#table-controls button", ".legal",
  ].find((selector) => table.querySelector(selector));
}"""
HAND_IS_IN_SIGHT = """() => [...document.querySelectorAll("#table-hand button")].every((card) => {
  const { left, right, width } = card.getBoundingClientRect();
  return left >= 0 && right <= innerWidth && width > 50;
})"""


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def window(request, server, tmp_path_factory):
    """German, and signed in as the server's admin."""
    with getattr(other_browsers, request.param)(tmp_path_factory.mktemp("browser")) as opened:
        opened.goto(f"{server.url}/static/js/dom.js")
        for cookie in ("django_language=de", server.session_cookie()):
            opened.evaluate("(cookie) => { document.cookie = `${cookie}; path=/` }", cookie)
        yield opened


@pytest.fixture
def visit(window, server):
    def go(path, size):
        window.resize(*size)
        window.goto(server.url + path)
        assert window.style("#old-browser", "display") == "none"
        assert window.style("#incomplete", "display") == "none"

    return go


def totals_at(server, table):
    return [each["total"] for each in server.api.get(f"tables/{table}/").json()["totals"]]


def test_the_pad(window, visit, server, tmp_path):
    table, link = running_table(server)
    visit(link, PHONE)
    for key in ("[data-declarer='2']", "[data-game=grand]", "[data-matadors='2']"):
        window.click(key)
    window.screenshot(tmp_path / "pad.png")
    window.click("#won")
    on_the_server = "#sheet:not(.ahead) #seeger-fabian td"
    window.expect_texts(on_the_server, ["0", "122", "0", "0"])  # 3 × 24 + 50
    assert stored_values(server, table) == [72]

    window.click("[data-line='1']")
    window.click("#line-dialog [value=remove]")
    wait_for(lambda: stored_values(server, table) == [], "the removal")
    assert window.errors() == []


def test_paper_entry_on_the_number_pad(window, visit, server, tmp_path):
    table, _ = running_table(server)
    visit(f"/lists/{server.api.get(f'tables/{table}/').json()['list']}/totals/", LAPTOP)
    window.click("[name='0-points']")
    window.type("\n270\n222\n148\n296\n")
    window.wait_for("() => document.activeElement.matches('button.primary')")
    window.screenshot(tmp_path / "paper.png")
    assert window.errors() == []

    window.type("\n")
    typed = [270, 222, 148, 296]
    wait_for(lambda: totals_at(server, table) == typed, "the totals")


def test_the_projector(window, visit, server, tmp_path):
    club = post(server, "clubs/", {"name": "Kreuz Bube"})["id"]
    day = f"tournaments/{post(server, 'tournaments/', {'club': club, 'name': 'Preisskat'})['id']}/"
    names = [f"Anna Gast{number:02}" for number in range(16)]
    post(server, f"{day}entrants/", [{"name": name} for name in names])
    visit(server.api.get(f"{day}projector/link/").json()["path"], LAPTOP)
    post(server, f"{day}series/", {"games": 12})
    window.expect_texts("[data-slide]:not([hidden]) h1", ["Setzplan · Serie 1"])
    assert len(window.texts("[data-slide]:not([hidden]) [role=listitem]:not([hidden])")) == 16
    wait_for(lambda: window.style(".remote", "opacity") == "0", "the controls to fade")
    window.screenshot(tmp_path / "projector.png")
    assert window.errors() == []


@pytest.mark.parametrize(("game", "computers"), [("skat", 2), ("jass", 3), ("watten", 3)])
def test_a_deal(window, visit, server, tmp_path, game, computers):
    body = {"game": game, "seats": ["open", *["easy"] * computers], "speed": "instant"}
    room = post(server, "rooms/", body)
    post(server, f"rooms/{room['code']}/join/", {"name": "Anna"})
    visit(f"/rooms/{room['code']}/", PHONE)

    seen = []
    while (choice := window.wait_for(NEXT_CHOICE)) != "next deal":
        if choice not in seen:
            seen.append(choice)
            window.screenshot(tmp_path / f"{game}-{len(seen)}.png")
            assert window.evaluate(HAND_IS_IN_SIGHT)
            if choice == "[name=bid]" and window.texts(".jump select"):
                assert window.style(".jump select", "appearance") == "none"  # or WebKit's is white
        window.click(choice)

    assert window.style("#table-offline", "display") == "none"
    assert window.style(".felt", "webkitUserSelect") == "none"
    assert window.errors() == []
