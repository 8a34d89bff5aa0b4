"""What a first evening and a weekly one ask of the organizer, beside an earlier version.

Run `python -m benchmarks.effort RELEASE`, where RELEASE is a checkout of that version. It exits
with 1 if the screens, fields or clicks have grown.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import polib
from playwright.sync_api import Locator, Page, sync_playwright

from tests.harness.pages import Pages
from tests.harness.server import ROOT, Server

MEASURES = ("screens", "fields", "clicks", "typed")
ANSWERS = {"paper": "Auf Papier", "phones": "Am Handy"}
OTHERS = ["Berta Blatt", "Carl Caro", "Dora Dame", "Emil Eichel", "Fritz Farbe", "Gerda Grün"]
OTHERS += ["Hans Herz", "Ida Immer", "Jo Jung", "Karl König", "Lena Lusche"]
TABLES, SEATS, DEALS = 3, 4, 48
# Each player wins one game of Clubs with one: 24 points and 50 for winning.
A_SEAT = {"points": 24, "won": 1, "lost": 0, "total": 74}
# The boxes or buttons of one question share a name.
FIELDS = """new Set([...document.querySelectorAll("main :is(input, select, textarea)")]
    .filter((field) => field.checkVisibility()).map((field) => field.name)).size"""
FILL_A_LIST = """async ([table, body]) => {
  const token = document.querySelector("[name=csrfmiddlewaretoken]").value;
  const headers = { "Content-Type": "application/json", "X-CSRFToken": token };
  const answer = await fetch(`/api/v1/tables/${table}/totals/`, { method: "PUT", headers, body });
  if (!answer.ok) throw new Error(await answer.text());
}"""


class Checkout(Server):
    """Runs the code in `source`."""

    def __init__(self, folder: Path, source: Path) -> None:
        super().__init__(folder, PYTHONPATH=str(source))
        self.source = source
        for catalogue in source.glob("locale/*/LC_MESSAGES/*.po"):
            polib.pofile(catalogue).save_as_mofile(str(catalogue.with_suffix(".mo")))

    def _run(self, runner, _module, arguments, **options):
        command = [sys.executable, "-m", "skatwerk", *map(str, arguments)]
        where = {"cwd": self.source, "env": self.environment, "stdin": subprocess.DEVNULL}
        return runner(command, **where, **options)


class Organizer:
    """Takes the shortest way with the mouse, answers what is asked, and counts."""

    def __init__(self, page: Page, keeping: str) -> None:
        self.page, self.keeping = page, keeping
        self.counts: Counter[str] = Counter()
        self.tables_played = 0

    def open(self, address: str) -> None:
        self.page.goto(address)
        self._look()

    def set_up(self) -> None:
        account = {"username": "erna", "password1": Server.password, "password2": Server.password}
        for name, text in {"club_name": "Kreuz Bube", "name": "Erna Erste", **account}.items():
            self._type(name, text)
        self._follow(self.page.locator("main button.primary"))

    def play_an_evening(self) -> None:
        self._follow(self._named("Neuer Spielabend"))
        self._say_who_came()
        self._follow(self.page.locator("main button.primary"))
        if self.keeping == "phones" and self._named("Handys zulassen").count():
            self._follow(self._named("Handys zulassen"))
            if not self.page.locator("#step").count():
                self._follow(self.page.locator("main header a.button"))
        for _series in range(2):
            self._print_the_lists()
            self._follow(self.page.locator("#step"))
            self._type_the_lists() if self.keeping == "paper" else self._wait_for_the_phones()
            self._follow(self.page.locator("#step"))
        self.page.wait_for_selector("#standings")

    def _say_who_came(self) -> None:
        if (regulars := self.page.locator("[data-tick]")).count():
            self._click(regulars)
        else:
            self._click(self.page.get_by_label("Erna Erste"))
            self._type("names", "\n".join(OTHERS))
        answer = self.page.get_by_label(ANSWERS[self.keeping], exact=True)
        if answer.is_visible() and not answer.is_checked():
            self._click(answer)

    def _print_the_lists(self) -> None:
        with self.page.expect_download():
            self._click(self._named("Listen drucken"))
        if not self.page.locator("#step").count():
            self._look()
            self._follow(self._named("Zurück"))

    def _type_the_lists(self) -> None:
        self._follow(self._named("Papierlisten erfassen"))
        for number in range(1, TABLES + 1):
            if not self.page.locator("table.totals").count():
                self._follow(self._named(f"Tisch {number}"))
            results_suffice = self.page.locator("[data-optional]").count()
            for seat in range(SEATS):
                for figure in ["total"] if results_suffice else ["points", "won", "lost"]:
                    self._type(f"{seat}-{figure}", A_SEAT[figure])
            if not results_suffice:
                self._type("passed", DEALS - SEATS)
            self._follow(self._named("Speichern"))

    def _wait_for_the_phones(self) -> None:
        """What the players tap is not the organizer's work, so the API stands in for it."""
        totals = json.dumps({"seats": [A_SEAT] * SEATS, "passed": DEALS - SEATS})
        for _table in range(TABLES):
            self.tables_played += 1
            self.page.evaluate(FILL_A_LIST, [self.tables_played, totals])
        self.page.wait_for_selector("#step.primary")

    def _named(self, name: str) -> Locator:
        main, exactly = self.page.locator("main"), re.compile(f"^{name}$")
        link, button = (main.get_by_role(role, name=exactly) for role in ("link", "button"))
        return link.or_(button).first

    def _type(self, name: str, text: object) -> None:
        self.page.fill(f"[name='{name}']", str(text))
        self.counts["typed"] += 1

    def _click(self, target: Locator) -> None:
        target.click()
        self.counts["clicks"] += 1

    def _follow(self, target: Locator) -> None:
        with self.page.expect_event("load"):
            self._click(target)
        self._look()

    def _look(self) -> None:
        self.counts.update(screens=1, fields=self.page.evaluate(FIELDS))


def measure(browser, source: Path, keeping: str) -> dict[str, Counter[str]]:
    with TemporaryDirectory() as folder:
        server = Checkout(Path(folder), source)
        pages = Pages(browser, server)
        try:
            organizer = Organizer(pages(), keeping)
            organizer.open(server.start_for_link())
            organizer.set_up()
            organizer.play_an_evening()
            first, organizer.counts = organizer.counts, Counter()
            organizer.open("/clubs/1/")
            organizer.play_an_evening()
            return {"first": first, "weekly": organizer.counts}
        finally:
            pages.close()
            server.close()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path)
    release, has_grown = parser.parse_args().release.resolve(), False
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        for keeping in ANSWERS:
            before, now = (measure(browser, source, keeping) for source in (release, ROOT))
            for evening, counts in now.items():
                changes = [f"{each} {before[evening][each]} → {counts[each]}" for each in MEASURES]
                print(f"{keeping:7}{evening:7}", ", ".join(changes), flush=True)
                has_grown |= bool(counts - before[evening])
    return 1 if has_grown else 0


if __name__ == "__main__":
    sys.exit(main())
