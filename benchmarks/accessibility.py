"""axe-core over every kind of page, in light and dark: those of the demo, and those of every route.

Run `python -m benchmarks.accessibility AXE_JS`, where AXE_JS is `axe.min.js` from the npm package
axe-core. It exits with 1 after a serious or critical finding, a console error, a broken link, or
text that is cut off, breaks inside a word or makes the page scroll sideways, also when it is twice
as large.
"""

import argparse
import json
import re
import shutil
import sys
from collections import deque
from collections.abc import Iterator
from itertools import cycle, product
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from tests.harness.pages import LOCALES, SIZES, Pages
from tests.harness.server import Server

GAMES = ("skat", "jass", "watten")
FOR_THE_ADMIN = ("/clubs/2/", "/clubs/1/")  # the demo's district and its club
FOR_GUESTS = ("/", "/sign-in/", "/password/forgotten/", "/tournaments/1/standings/")
NOT_PAGES = re.compile(r"^/(files|api|admin)/|\.\w+$|/password/$")
DIFFER_BY_GAME = re.compile(r"/lists/\d+/(totals/)?$|/standings/$")
EACH_ONE = re.compile(r"/tournaments/\d+/$|^/manual/[\w-]+/$|\?game=\w+$")
SAME_FOR_ALL = re.compile(r"/manual/|/rules/")
LINKS = """[...document.links]
    .filter((link) => link.origin === location.origin && !link.hasAttribute("download"))
    .map((link) => link.pathname + link.search)"""
FINDINGS = """async (options) => (await axe.run(options)).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}, ${nodes.length} times, first ${nodes[0].html.slice(0, 150)}`)"""
# What may scroll or ends in an ellipsis is meant to be longer than its box.
MISFITS = """() => {
  const root = document.documentElement, found = [], broken = [];
  const name = (each) => `${each.localName}.${each.className}: ${each.innerText.slice(0, 40)}`;
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range();
  while (texts.nextNode()) {
    const leaf = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || !leaf.checkVisibility()) continue;
    if (leaf.closest("svg, .visually-hidden, .skip")) continue;
    range.selectNode(texts.currentNode);
    // A user's browser hyphenates where it may. This one has no dictionaries.
    const mayBreak = leaf.closest("code") || getComputedStyle(leaf).hyphens === "auto";
    const hasLines = range.getClientRects().length > 1 && !mayBreak;
    for (const word of hasLines ? texts.currentNode.data.matchAll(/\\p{L}{2,}/gu) : []) {
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      const pieces = [...range.getClientRects()], width = pieces.reduce((w, p) => w + p.width, 0);
      // A word that is nearly as wide as the screen has to break.
      const breaks = pieces.some((piece) => piece.top !== pieces[0].top);
      if (breaks && width < 0.7 * root.clientWidth) broken.push(word[0]);
    }
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    let box = leaf, style = getComputedStyle(box);
    const holds = () => style.overflowX !== "visible" || box.matches("button, .button");
    while (box !== root && !holds()) style = getComputedStyle((box = box.parentElement));
    if (/auto|scroll/.test(style.overflowX) || style.textOverflow === "ellipsis") continue;
    const edges = box.getBoundingClientRect();
    const beyond = Math.max(text.right - edges.right, edges.left - text.left);
    if (text.width && edges.width > 1 && beyond > 2) found.push(name(leaf).replace(/\\s+/g, " "));
  }
  return [
    ...(root.scrollWidth > root.clientWidth ? ["scrolls sideways"] : []),
    ...(found.length ? [`text leaves its box, ${found.length} times, first ${found[0]}`] : []),
    ...(broken.length ? [`words break: ${[...new Set(broken)].slice(0, 4).join(", ")}`] : []),
  ];
}"""
USUAL_TEXT, SCHEMES = 16, ("light", "dark")
# To preload, axe copies the stylesheets inline, which the content security policy refuses.
EVERY_RULE = {"resultTypes": ["violations"], "preload": False}
# The dark scheme changes nothing but colours.
COLOUR_RULES = {**EVERY_RULE, "runOnly": ["color-contrast", "link-in-text-block"]}

# A second club with what the demo lacks: money, a league, a draft, online tables and reviews.
SCENE = """
import json
from skatwerk.urls import urlpatterns
from play.services.reviews import review_open
from clubs.models import Feature
from tests import factories
from tests.access.scene import make_scene, rooms_after_one_deal, routes_of
club = factories.club_create(name="Kreuz Bube", founder=User.objects.get())
Club.objects.filter(pk=club.pk).update(features=Feature.values)
ids = make_scene(club, start=False)[1]
Series.objects.filter(pk=ids["series_id"]).update(duplicate=True)
room = rooms_after_one_deal(Series.objects.get(pk=ids["series_id"]))[0]
ids |= {"code": room.code, "game": "skat", "guest_id": ids["person_id"], "seat": 1, "pk": 1}
ids |= {"kind": "series-lists", "subject": ids["series_id"], "chapter": "phones"}
draft = factories.make_tournament(club, 14, takes_registrations=True)
factories.make_series(draft, start=False)
links = [
    draft.get_absolute_url(),
    draft.registration_path,
    f"/e/{draft.entrants.first().token}/",
    f"/p/{Tournament.objects.get(pk=ids['tournament_id']).projector_token}/",
    f"/host/{Match.objects.exclude(host_token=None).latest('pk').host_token}/",
    review_open(deal=room.deals.earliest("number")).get_absolute_url(),
]
routes = [r for r in routes_of(urlpatterns) if not r.path.startswith(("/api/", "/admin/"))]
print(json.dumps(links + [r.filled(ids) for r in routes if "<token>" not in r.path]))
"""


def axe_findings(page: Page, axe: str, passes: dict[str, dict]) -> list[str]:
    """`passes` has axe's options for each colour scheme."""
    page.evaluate(axe)
    findings = []
    for scheme, options in passes.items():
        page.emulate_media(color_scheme=scheme)
        findings += [f"{scheme}: {each}" for each in page.evaluate(FINDINGS, options)]
    return findings


def misfits(page: Page, picture: Path | None) -> list[str]:
    """With the browser's usual text size and with twice that, as a reader would set it."""
    session, findings = page.context.new_cdp_session(page), []
    window = page.viewport_size
    for percent, scheme in zip((100, 200), SCHEMES, strict=True):
        size = {"standard": USUAL_TEXT * percent // 100}
        session.send("Page.setFontSizes", {"fontSizes": size})
        findings += [f"{percent}%: {each}" for each in page.evaluate(MISFITS)]
        if picture:
            page.emulate_media(color_scheme=scheme)
            # A picture of the full page would put the text size back.
            page.set_viewport_size({**window, "height": 2 * window["height"]})
            page.screenshot(path=f"{picture}-{percent}.png")
            page.set_viewport_size(window)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": USUAL_TEXT}})
    session.detach()
    return findings


def kind_of(path: str, game: str) -> str:
    if EACH_ONE.search(path):
        return path
    pattern = re.sub(r"\d+|[\w-]{20,}|\?.*", "", path)
    return pattern + game if DIFFER_BY_GAME.search(path) else pattern


def crawl(page: Page, starts: tuple[str, ...], shown: list[str]) -> Iterator[str]:
    """Follows the links and shows one page of each kind. Yields its path."""
    known = filter(SAME_FOR_ALL.match, shown)
    waiting, seen = deque(starts), {kind_of(path, "") for path in (*starts, *known)}
    while waiting:
        page.goto(path := waiting.popleft())
        links = page.evaluate(LINKS)
        game = next((game for game in GAMES if f"/rules/{game}/" in links), "")
        yield path
        for link in links:
            if not NOT_PAGES.search(link.partition("?")[0]) and kind_of(link, game) not in seen:
                seen.add(kind_of(link, game))
                waiting.append(link)


def every_route(page: Page, server: Server, shown: list[str]) -> Iterator[str]:
    """Those of a kind that no link has led to, and the scene's events."""
    kinds = {kind_of(path, "") for path in shown}
    for path in json.loads(server.python(SCENE)):
        if kind_of(path, "") in kinds:
            continue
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
    page.keyboard.press("Enter")
    page.wait_for_selector("details.account")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("axe_js", type=Path)
    parser.add_argument("--size", choices=SIZES, default="phone")
    parser.add_argument(
        "--spread", action="store_true", help="each page in one size and scheme, taken in turn"
    )
    parser.add_argument("--language", choices=LOCALES, default="de")
    parser.add_argument("--screenshots", type=Path, help="a folder for pictures of each page")
    args = parser.parse_args()
    axe = args.axe_js.read_text(encoding="utf-8")
    shown: list[str] = []
    findings, looks = 0, cycle(product(SCHEMES, SIZES))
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
                (admin, crawl(admin, FOR_THE_ADMIN, shown)),
                (admin, website_file(admin, Path(folder))),
                (guest, crawl(guest, FOR_GUESTS, shown)),
                (guest, card_tables(guest)),
                (admin, every_route(admin, server, shown)),
            ):
                for name in visits:
                    shown.append(name)
                    size, passes = args.size, {"dark": COLOUR_RULES, "light": EVERY_RULE}
                    if args.spread:
                        scheme, size = next(looks)
                        passes = {scheme: EVERY_RULE}
                        page.set_viewport_size(SIZES[size]["viewport"])
                    file = f"{len(shown):03}-{size}{re.sub(r'[^a-z0-9]+', '-', name)[:60]}"
                    found = axe_findings(page, axe, passes)
                    found += misfits(page, args.screenshots and args.screenshots / file)
                    findings += len(found)
                    print(f"{name} ({size}, {', '.join(passes)})", *found, sep="\n    ", flush=True)
            errors = pages.close()
        finally:
            server.close()
    total = f"{len(shown)} pages, {findings} findings, {len(errors)} console errors"
    print(*errors, total, sep="\n")
    return 1 if findings or errors else 0


if __name__ == "__main__":
    sys.exit(main())
