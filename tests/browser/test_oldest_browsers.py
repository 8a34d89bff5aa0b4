"""Chromium, robbed of what iOS 15, Chrome 90 or Firefox 115 lack. It is none of the three."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    expect_totals,
    fits_the_screen,
    link_paths,
    post,
    running_table,
    stored_values,
    tap_game,
)

NEWER_STYLES = re.compile(
    r"container|(?<=:)(has|open|focus-visible)\b|(?<=\d)(cq[whi]|[sd]vh)|(?<=overflow: )clip"
    r"|(?<=[ {])(rotate|translate)(?=:)|sideways-lr"
)
FORGET_NEWER_SCRIPTING = """
for (const name of ["at", "findLast", "toSorted"]) delete Array.prototype[name];
for (const name of Object.keys(Element.prototype)) {
  if (/^(aria[A-Z]|role$|checkVisibility)/.test(name)) delete Element.prototype[name];
}
for (const name of ["showModal", "close", "open"]) delete HTMLDialogElement.prototype[name];
delete HTMLFormElement.prototype.requestSubmit;
delete SubmitEvent.prototype.submitter;
delete AbortSignal.timeout;
delete window.HTMLDialogElement;
delete window.reportError;
"""
CHOICES = [
    *("[name=bid]", "[name=hold]", "[name=take]", "[name=grand][aria-pressed=false]"),
    *("[name=declare]:enabled", ".legal[aria-pressed=false]", ".legal"),
]
NEXT_CHOICE = """(choices) => {
  const table = document.querySelector(".my-turn[aria-busy=false]");
  return table && choices.find((selector) => table.querySelector(selector));
}"""


@pytest.fixture
def open_old_page(open_page):
    pages = []

    def without_newer_styles(route):
        source = route.fetch().text()
        route.fulfill(content_type="text/css", body=NEWER_STYLES.sub("unknown", source))

    def make(*arguments, **options):
        page = open_page(*arguments, reduced_motion="reduce", **options)
        page.add_init_script(FORGET_NEWER_SCRIPTING)
        page.route("**/*.css", without_newer_styles)
        pages.append(page)
        return page

    yield make
    for page in pages:  # or a style sheet that is still on its way would fail the next test
        page.unroute_all(behavior="ignoreErrors")


def test_the_pad_and_its_dialogs(server, open_old_page, tmp_path):
    table, link = running_table(server)
    page = open_old_page("phone")
    page.goto(link)
    expect(page.locator("#line-dialog")).to_be_hidden()
    tap_game(page, 2, "grand", 2, "won")
    expect_totals(page, [0, 122, 0, 0])
    assert fits_the_screen(page)

    page.click("[data-line='1']")
    page.screenshot(path=tmp_path / "dialog.png")
    page.click("#line-dialog [value=correct]")
    expect(page.locator("[data-game=grand]")).to_have_attribute("aria-pressed", "true")
    page.click("#lost")
    expect_totals(page, [30, -194, 30, 30])
    assert stored_values(server, table) == [-144]


def test_the_jass_pad_marks_the_team(server, open_old_page):
    club = post(server, "clubs/", {"name": "Eichel Ober"})["id"]
    server.api.patch(f"clubs/{club}/", json={"features": ["jass"]}).raise_for_status()
    body = {"club": club, "name": "Preisjassen", "game": "jass"}
    day = f"tournaments/{post(server, 'tournaments/', body)['id']}/"
    post(server, f"{day}entrants/", [{"name": name} for name in ("Anna", "Bert", "Cora", "Dirk")])
    series = post(server, f"{day}series/", {"games": 8})["id"]
    post(server, f"series/{series}/start/")
    page = open_old_page("phone")
    page.goto(link_paths(server, series)[0])
    page.click("[data-team='2']")
    expect(page.locator("[data-team][aria-pressed=true]")).to_have_attribute("data-team", "2")


def test_the_projector_the_standings_and_the_own_page(server, open_old_page, tmp_path):
    club = post(server, "clubs/", {"name": "Kreuz Bube"})["id"]
    day = f"tournaments/{post(server, 'tournaments/', {'club': club, 'name': 'Preisskat'})['id']}/"
    anna, *_ = post(server, f"{day}entrants/", [{"name": n} for n in ("Anna", "Bert", "Cora")])
    series = post(server, f"{day}series/", {"games": 12})
    post(server, f"series/{series['id']}/start/")
    page = open_old_page("phone", signed_in=True)
    page.goto(f"/{day}standings/")
    grand = {"game": "grand", "declarer": 2, "matadors": 4, "won": True}
    server.api.put(f"tables/{series['tables'][0]['id']}/hands/1/", json=grand).raise_for_status()
    expect(page.locator("#standings td.strong")).to_have_text(["170", "0", "0"])
    assert fits_the_screen(page)
    page.screenshot(path=tmp_path / "standings.png")

    page.goto(server.api.get(f"entrants/{anna['id']}/own/link/").json()["path"])
    expect(page.locator("#own-seat dd").first).to_have_text("1")
    assert fits_the_screen(page)
    page.screenshot(path=tmp_path / "own.png")

    page.goto(server.api.get(f"{day}projector/link/").json()["path"])
    expect(page.locator(".remote")).to_have_css("opacity", "0")


def test_enter_moves_on_in_a_paper_form(server, open_old_page):
    table, _ = running_table(server)
    page = open_old_page(signed_in=True)
    page.goto(f"/lists/{server.api.get(f'tables/{table}/').json()['list']}/totals/")
    expect(page.locator("[name='0-points']")).to_be_focused()
    page.keyboard.type("\n270\n222\n148\n296\n")
    expect(page.locator("form.figures button.primary")).to_be_focused()
    with page.expect_navigation():
        page.press("[name='0-points']", "Control+Enter")
    expect(page.locator(".table-tile .points")).to_have_text(["270", "222", "148", "296"])


def test_declaring_at_the_plain_table(server, open_old_page, tmp_path):
    body = {"seats": ["open", "easy", "easy"], "speed": "instant"}
    page = open_old_page("phone", "en")
    page.goto(f"/rooms/{post(server, 'rooms/', body)['code']}/")
    page.fill("[name=name]", "Anna")
    page.keyboard.press("Enter")
    while (choice := page.wait_for_function(NEXT_CHOICE, arg=CHOICES).json_value()) != ".legal":
        if choice == "[name=declare]:enabled":
            page.screenshot(path=tmp_path / "declaring.png")
        page.locator(choice).first.click(position={"x": 8, "y": 30})

    page.screenshot(path=tmp_path / "playing.png")
    cards = page.locator("#table-hand").get_by_role("button", name=" of ")
    expect(cards).to_have_count(10)
    for card in cards.all():
        expect(card).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#table-headline")).to_contain_text("Grand")
    expect(page.locator("#table-offline")).to_be_hidden()


@pytest.mark.parametrize(
    ("agent", "is_warned"),
    [
        ("Mozilla/5.0 (Linux; Android 8) Chrome/89.0.4389.105 Mobile Safari/537.36", True),
        ("Mozilla/5.0 (Linux; Android 8) Chrome/90.0.4430.91 Mobile Safari/537.36", False),
        ("Mozilla/5.0 (Windows NT 6.1; rv:102.0) Gecko/20100101 Firefox/102.0", True),
        ("Mozilla/5.0 (Windows NT 6.1; rv:109.0) Gecko/20100101 Firefox/115.0", False),
        ("Mozilla/5.0 (iPhone; CPU iPhone OS 14_8 like Mac OS X) Version/14.1.2", True),
    ],
)
def test_an_older_browser_gets_a_notice(open_page, agent, is_warned):
    page = open_page("phone", user_agent=agent)
    page.add_init_script("CSS.supports = () => false")
    page.goto("/")
    expect(page.get_by_text("Dieser Browser ist zu alt")).to_be_visible(visible=is_warned)
