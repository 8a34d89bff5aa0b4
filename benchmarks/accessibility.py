"""axe-core over every kind of page, in light and dark: those of the demo, and those of every route.

Run `python -m benchmarks.accessibility AXE_JS`, where AXE_JS is `axe.min.js` from the npm package
axe-core. It exits with 1 after a serious or critical finding, a console error or a broken link.
"""

import argparse
import json
import re
import shutil
import sys
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from tests.harness.pages import LOCALES, SIZES, Pages
from tests.harness.server import Server

GAMES = ("skat", "jass", "watten")
FOR_GUESTS = ("/", "/sign-in/", "/password/forgotten/", "/tournaments/1/standings/")
NOT_PAGES = re.compile(r"^/(files|api|admin)/|\.\w+$|/password/$")
DIFFER_BY_GAME = re.compile(r"/lists/\d+/(totals/)?$|/standings/$")
EACH_ONE = re.compile(r"/tournaments/\d+/$|\?game=\w+$")
LINKS = """[...document.links]
    .filter((link) => link.origin === location.origin && !link.hasAttribute("download"))
    .map((link) => link.pathname + link.search)"""
FINDINGS = """async (options) => (await axe.run(options)).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}, ${nodes.length} times, first ${nodes[0].html.slice(0, 150)}`)"""
# To preload, axe copies the stylesheets inline, which the content security policy refuses.
EVERY_RULE = {"resultTypes": ["violations"], "preload": False}
# The dark scheme changes nothing but colours.
COLOUR_RULES = {**EVERY_RULE, "runOnly": ["color-contrast", "link-in-text-block"]}

# A second club with what the demo lacks: money, a league, a draft, online tables and reviews.
SCENE = """
import json
from skatwerk.urls import urlpatterns
from play.services.reviews import review_open
from tests import factories
from tests.access.scene import make_scene, rooms_after_one_deal, routes_of
club = factories.club_create(name="Kreuz Bube", founder=User.objects.get())
Club.objects.filter(pk=club.pk).update(features=["league", "duplicate"])
ids = make_scene(club, start=False)[1]
Series.objects.filter(pk=ids["series_id"]).update(duplicate=True)
room = rooms_after_one_deal(Series.objects.get(pk=ids["series_id"]))[0]
ids |= {"code": room.code, "game": "skat", "guest_id": ids["person_id"], "seat": 1, "pk": 1}
ids |= {"kind": "series-lists", "subject": ids["series_id"]}
draft = factories.make_tournament(club, 14, takes_registrations=True)
factories.make_series(draft, start=False)
links = [
    draft.get_absolute_url(),
    draft.registration_path,
    f"/e/{draft.entrants.first().token}/",
    f"/p/{Tournament.objects.get(pk=ids['tournament_id']).projector_token}/",
    review_open(deal=room.deals.earliest("number")).get_absolute_url(),
]
routes = [r for r in routes_of(urlpatterns) if not r.path.startswith(("/api/", "/admin/"))]
print(json.dumps(links + [r.filled(ids) for r in routes if "<token>" not in r.path]))
"""


def audit(page: Page, axe: str) -> list[str]:
    """The findings on the page as it stands."""
    page.evaluate(axe)
    findings = []
    for scheme, options in (("dark", COLOUR_RULES), ("light", EVERY_RULE)):
        page.emulate_media(color_scheme=scheme)
        findings += [f"{scheme}: {each}" for each in page.evaluate(FINDINGS, options)]
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        findings.append("scrolls sideways")
    return findings


def kind_of(path: str, game: str) -> str:
    if EACH_ONE.search(path):
        return path
    pattern = re.sub(r"\d+|[\w-]{20,}|\?.*", "", path)
    return pattern + game if DIFFER_BY_GAME.search(path) else pattern


def crawl(page: Page, *starts: str) -> Iterator[str]:
    """Follows the links and shows one page of each kind. Yields its path."""
    waiting, seen = deque(starts), {kind_of(path, "") for path in starts}
    while waiting:
        page.goto(path := waiting.popleft())
        links = page.evaluate(LINKS)
        game = next((game for game in GAMES if f"/rules/{game}/" in links), "")
        yield path
        for link in links:
            if not NOT_PAGES.search(link.partition("?")[0]) and kind_of(link, game) not in seen:
                seen.add(kind_of(link, game))
                waiting.append(link)


def every_route(page: Page, server: Server) -> Iterator[str]:
    for path in json.loads(server.python(SCENE)):
        if "<html" in (answer := page.request.get(path)).body().decode("latin-1") and answer.ok:
            page.goto(path)
            yield path


def card_tables(page: Page) -> Iterator[str]:
    for game in GAMES:
        page.goto("/play/")
        button = ".primary" if game == "skat" else f"[value={game}]"
        page.click(f"form[action='/play/now/'] button{button}")
        page.wait_for_selector("#table-hand button")
        yield f"a table of {game}"


def website_file(page: Page, folder: Path) -> Iterator[str]:
    page.goto("/clubs/1/page/")
    with page.expect_download() as download:
        page.click("main a[href$='.html']")
    download.value.save_as(file := folder / "club.html")
    page.goto(file.as_uri())
    yield "the club's HTML file"


def sign_in(page: Page, server: Server) -> None:
    page.goto("/sign-in/")
    page.fill("[name=username]", server.username)
    page.fill("[name=password]", server.password)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("axe_js", type=Path)
    parser.add_argument("--size", choices=SIZES, default="phone")
    parser.add_argument("--language", choices=LOCALES, default="de")
    parser.add_argument("--screenshots", type=Path, help="a folder for a picture of each page")
    args = parser.parse_args()
    axe = args.axe_js.read_text(encoding="utf-8")
    shown, findings = 0, 0
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder))
        try:
            server.install().start("--demo")
            chromium = shutil.which("chromium")
            browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
            pages = Pages(browser, server)
            # A colour in mid-transition would count as poor contrast.
            still = {"reduced_motion": "reduce"}
            guest, admin = (pages(args.size, args.language, **still) for _ in range(2))
            sign_in(admin, server)
            for page, visits in (
                (admin, crawl(admin, "/clubs/1/")),
                (admin, website_file(admin, Path(folder))),
                (guest, crawl(guest, *FOR_GUESTS)),
                (guest, card_tables(guest)),
                (admin, every_route(admin, server)),
            ):
                for name in visits:
                    found = audit(page, axe)
                    shown, findings = shown + 1, findings + len(found)
                    if args.screenshots:
                        file = f"{shown:03}{re.sub(r'[^a-z0-9]+', '-', name)[:60]}.png"
                        page.screenshot(path=args.screenshots / file, full_page=True)
                    print(name, *found, sep="\n    ", flush=True)
            errors = pages.close()
        finally:
            server.close()
    print(*errors, f"{shown} pages, {findings} findings, {len(errors)} console errors", sep="\n")
    return 1 if findings or errors else 0


if __name__ == "__main__":
    sys.exit(main())
