"""Use an installer under Wine as a club would over the years: python -m installer.check FILE"""

import io
import json
import os
import re
import shutil
import socket
import sqlite3
import sys
import tarfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import httpx
import openpyxl
import pypdf

from installer.bundle import ROOT
from installer.wine import Wine, windows

Found = TypeVar("Found")

FOLDER = r"C:\Jürgen Müller\Skat und Söhne"
BACKUP, STICK = "Sicherung März.skatwerk", "Stöpsel 1"
LATE_MEMBER = "Zwölfer"  # joins after the backup, so only the spare copy knows her
USERNAME, PASSWORD = "jürgen", "grand-ouvert-264"
CLOSE_THE_WINDOW = """
import ctypes, sys
user, kernel, pid = ctypes.windll.user32, ctypes.windll.kernel32, ctypes.c_ulong()
SYNCHRONIZE, WM_CLOSE, WM_COMMAND, YES = 0x100000, 0x10, 0x111, 6
window = user.FindWindowW("TkTopLevel", "Skatwerk")
user.GetWindowThreadProcessId(window, ctypes.byref(pid))
process = kernel.OpenProcess(SYNCHRONIZE, False, pid)
assert user.PostMessageW(window, WM_CLOSE, 0, 0), "There is no window"
asked = False
for _ in range(800):
    if kernel.WaitForSingleObject(process, 300) == 0:
        print("asked" if asked else "quit")
        sys.exit()
    if question := user.FindWindowW("#32770", "Skatwerk"):
        asked = True
        user.PostMessageW(question, WM_COMMAND, YES, 0)
sys.exit("It does not quit")
"""


class Laptop:
    def __init__(self, wine: Wine, installer: Path) -> None:
        self.wine, self.installer = wine, installer
        self.program = wine.drive / FOLDER.removeprefix("C:\\").replace("\\", "/")
        (self.home,) = (path for path in wine.drive.glob("users/*") if path.name != "Public")
        self.data = self.home / "AppData/Local/Skatwerk"
        # A browser that only notes what it is to open.
        self.opened = wine.drive / "opened.txt"
        (wine.drive / "browser.cmd").write_text("@echo %1 >>C:\\opened.txt\n")
        wine.environment["BROWSER"] = r"C:\browser.cmd"

    def install(self, status: int = 0) -> None:
        # NSIS takes the rest of the line as the folder, and no quotes.
        self.wine.run(self.installer, "/S", *f"/D={FOLDER}".split(), status=status)

    def python(self, *arguments: str) -> str:
        return self.wine.run(rf"{FOLDER}\python.exe", *arguments)

    def shortcuts(self) -> list[Path]:
        return [path for top in ("Desktop", "AppData") for path in (self.home / top).rglob("*.lnk")]

    def stored(self) -> dict[Path, bytes]:
        files = {file: file.read_bytes() for file in self.data.rglob("*") if file.is_file()}
        assert self.data / "skatwerk.sqlite3" in files
        return files

    def bring_released_data(self) -> None:
        shutil.rmtree(self.data, ignore_errors=True)
        with tarfile.open(ROOT / "tests/released/1.0.0/data.tar.xz") as released:
            released.extractall(self.data)

    def click_the_icon(self) -> str:
        """The address that the browser is sent to."""
        self.opened.write_text("")
        self.wine.launch("start", "/unix", self.home / "Desktop" / "Skatwerk.lnk")
        return wait_for(lambda: self.opened.read_text().strip(), "the browser to open")

    @contextmanager
    def running(self, *, in_play: bool = False) -> Iterator[str]:
        log = self.data / "skatwerk-log.txt"
        try:
            yield self.click_the_icon()
            assert self.python("-c", CLOSE_THE_WINDOW) == ("asked" if in_play else "quit")
        finally:
            print(logged := log.read_text("utf-8"), end="")
        assert "Traceback" not in logged
        log.unlink()


class Browser(httpx.Client):
    def __init__(self, address: str) -> None:
        origin = f"http://127.0.0.1:{httpx.URL(address).port}"
        headers = {"Accept-Language": "de"}
        super().__init__(base_url=origin, headers=headers, timeout=120, trust_env=False)

    def submit(self, path: str, /, **fields: str) -> None:
        self.get(path).raise_for_status()
        answer = self.post(path, data={"csrfmiddlewaretoken": self.cookies["csrftoken"], **fields})
        assert answer.status_code == 302, answer.text

    def sign_in(self, username: str = USERNAME) -> None:
        self.submit("/sign-in/", username=username, password=PASSWORD)

    def api(self, method: str, path: str, body: object = None, **options: Any) -> Any:
        csrf = {"X-CSRFToken": self.cookies["csrftoken"]}
        answer = self.request(method, f"/api/v1/{path}", json=body, headers=csrf, **options)
        assert answer.is_success, f"{method} {path}: {answer.text}"
        return answer.json() if "json" in answer.headers.get("Content-Type", "") else answer.content


def wait_for(look: Callable[[], Found | None], what: str, seconds: int = 240) -> Found:
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}"
        time.sleep(0.3)
    return found


def start_a_series(browser: Browser, name: str) -> None:
    tournament = browser.api("POST", "tournaments/", {"club": 1, "name": name})["id"]
    names = [{"name": name} for name in ("Jürgen Weiß", "Änne Groß", "Łukasz Öz")]
    browser.api("POST", f"tournaments/{tournament}/entrants/", names)
    series = browser.api("POST", f"tournaments/{tournament}/series/", {"games": 3})["id"]
    browser.api("POST", f"series/{series}/start/")


def import_a_member(browser: Browser) -> None:
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in (("Vorname", "Nachname"), ("Käthe", LATE_MEMBER)):
        book.worksheets[0].append(row)
    book.save(file)
    browser.api("POST", "clubs/1/members/import/", files={"file": ("Liste.xlsx", file.getvalue())})


def has_restarted(browser: Browser) -> bool:
    with suppress(httpx.TransportError):
        asked = browser.get("/backups/restoring/", headers={"HX-Request": "true"})
        return "HX-Refresh" in asked.headers
    return False


def play_an_evening(browser: Browser) -> None:
    start_a_series(browser, "Frühjahrsskat")
    for number, game in enumerate(("diamonds", "clubs", "grand"), 1):
        hand = {"game": game, "declarer": number, "matadors": 2, "won": True}
        browser.api("PUT", f"tables/1/hands/{number}/", hand)
    browser.api("POST", "series/1/finish/")
    wait_for(lambda: browser.api("GET", "tournaments/1/standings/")["current"], "the standings")


def check_the_results(browser: Browser) -> None:
    """With two, game three: 24, 12 and 9 times 3, and 50 for each game won."""
    totals = {122, 86, 77}
    pdf = pypdf.PdfReader(io.BytesIO(browser.api("GET", "tournaments/1/standings.pdf")))
    text = pdf.pages[0].extract_text()
    assert "Łukasz" in text and totals <= set(map(int, re.findall(r"\d+", text))), text
    book = openpyxl.load_workbook(io.BytesIO(browser.api("GET", "tournaments/1/standings.xlsx")))
    cells = {cell for row in book.worksheets[0].values for cell in row}
    assert {"Jürgen Weiß", *totals} <= cells, cells


def install(laptop: Laptop) -> None:
    laptop.install()
    assert len(laptop.shortcuts()) == 2, laptop.shortcuts()
    assert "django 5" in (laptop.program / "Licences/README.txt").read_text("utf-8").lower()


def upgrade(laptop: Laptop) -> None:
    """Before the first start, so that Python compiles the program only once."""
    dropped = laptop.program / "Lib/site-packages/clubs/migrations/0002_dropped.py"
    dropped.write_text("raise SystemExit('Left over from the older version')")
    laptop.bring_released_data()
    kept = laptop.stored()
    laptop.install()
    assert not dropped.exists()
    assert laptop.stored() == kept


def first_evening(laptop: Laptop) -> None:
    shutil.rmtree(laptop.data)
    (laptop.wine.drive / STICK).mkdir()
    spare = laptop.wine.drive / STICK / "skatwerk-spare.sqlite3"
    with busy_port(8000), laptop.running() as address, Browser(address) as browser:
        assert re.fullmatch(r"http://localhost:(?!8000)\d+/setup/\S+", address), address
        account = {"username": USERNAME, "password1": PASSWORD, "password2": PASSWORD}
        browser.submit(httpx.URL(address).path, club_name="Kreuz Bube", name="Udo Ott", **account)
        browser.submit("/backups/spare/", folder=rf"C:\{STICK}")
        play_an_evening(browser)
        check_the_results(browser)
        (laptop.wine.drive / BACKUP).write_bytes(browser.api("GET", "installation/backup/"))
        wait_for(spare.exists, "the spare copy")
        import_a_member(browser)
        wait_for(lambda: LATE_MEMBER.encode() in spare.read_bytes(), "the spare copy to follow")
        wait_for(lambda: list(laptop.data.glob("snapshots/*after-series.skatwerk")), "a snapshot")
        assert laptop.click_the_icon() == address.partition("setup/")[0]
        laptop.install(status=2)  # not over a running program


def failed_accept(laptop: Laptop) -> None:
    said = laptop.python(str(ROOT / "installer" / "failed_accept.py")).splitlines()
    assert said == ["asyncio is deaf", "Skatwerk listens"], said


def read_a_photo(laptop: Laptop) -> None:
    paper = Path(os.environ.get("SKATWERK_CORPUS", ROOT.parent / "shared/data"), "paper")
    shutil.copy(paper / "club_list.png", laptop.wine.drive / "Tisch fünf.png")
    read = json.loads(laptop.python("-m", "skatwerk", "scan", r"C:\Tisch fünf.png"))
    assert read.get("totals") == json.loads((paper / "club_list.json").read_bytes())["final"], read


def released_data_and_the_spare_copy(laptop: Laptop) -> None:
    laptop.bring_released_data()
    before = set(laptop.data.glob("snapshots/*"))
    with laptop.running(in_play=True) as address:
        with Browser(address) as browser:
            browser.sign_in("admin")
            assert "Musterhausen" in browser.api("GET", "clubs/1/")["name"]
            browser.submit("/backups/restore/", path=rf"C:\{STICK}")
            wait_for(lambda: has_restarted(browser), "the restore")
        with Browser(address) as browser:
            browser.sign_in()
            check_the_results(browser)
            assert LATE_MEMBER in str(browser.api("GET", "clubs/1/members/"))
            start_a_series(browser, "Herbstskat")  # of which only the new server can tell
    new = set(laptop.data.glob("snapshots/*")) - before
    assert any("before-update" in snapshot.name for snapshot in new), new


def restore_the_backup(laptop: Laptop) -> None:
    """Refused if a server has outlived the window."""
    laptop.python("-m", "skatwerk", "restore", rf"C:\{BACKUP}")
    with closing(sqlite3.connect(laptop.data / "skatwerk.sqlite3")) as database:
        stored = "".join(database.iterdump())
    assert "Frühjahrsskat" in stored and LATE_MEMBER not in stored


def uninstall(laptop: Laptop) -> None:
    kept = laptop.stored()
    laptop.wine.launch(rf"{FOLDER}\uninstall-skatwerk.exe", "/S")
    wait_for(lambda: not laptop.program.exists(), "the program's folder to go")
    assert not laptop.shortcuts()
    assert laptop.stored() == kept


@contextmanager
def busy_port(port: int) -> Iterator[None]:
    with socket.socket() as other_program:
        with suppress(OSError):  # busy already
            other_program.bind(("127.0.0.1", port))
            other_program.listen()
        yield


STEPS = (
    install,
    upgrade,
    first_evening,
    failed_accept,
    read_a_photo,
    released_data_and_the_spare_copy,
    restore_the_backup,
    uninstall,
)


def main(installer: Path) -> None:
    started = time.monotonic()
    with TemporaryDirectory() as scratch, windows(Path(scratch, "wine")) as wine:
        laptop = Laptop(wine, installer.resolve())
        for step in STEPS:
            step(laptop)
            print(f"{step.__name__} passed (at {time.monotonic() - started:.0f} s)", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
