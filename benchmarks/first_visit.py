"""How long a phone with an empty cache waits for the pad and the card table on a slow network.

python -m benchmarks.first_visit

The baseline is the same server without compression and preloading.
"""

import asyncio
import shutil
import statistics
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from playwright.sync_api import Browser, sync_playwright

from tests.browser.steps import post, running_table
from tests.harness.machine import LOOPBACK, free_port
from tests.harness.pages import SIZES
from tests.harness.server import Server

BYTES_A_SECOND = 400_000 / 8
ROUND_TRIP = 0.3
PACKET = 1460
RUNS = 3
# Of equal length, so that Content-Length holds.
BASELINE_EDITS = {
    b"Accept-Encoding:": b"X-Void-Encoding:",
    b'rel="modulepreload"': b'rel="x-not-at-all-"',
    b'rel="preload"': b'rel="x-never"',
}
PAD_IS_USABLE = "() => document.querySelector('#pad:not([hidden]) [data-declarer]')"
CARDS_ARE_DRAWN = """() => {
  const faces = [...document.querySelectorAll("#table-hand use")];
  return faces.length && faces.every((face) => face.getBBox().width);
}"""


class SlowLine:
    """A proxy on loopback. All connections share its bandwidth, and each needs a handshake."""

    def __init__(self, server_port: int, edits: dict[bytes, bytes]) -> None:
        self.port, self.received = free_port(), 0
        self._server_port, self._edits = server_port, edits
        self._free_at = {"up": 0.0, "down": 0.0}
        self._tasks: set[asyncio.Task] = set()
        loop = asyncio.new_event_loop()
        threading.Thread(target=loop.run_forever, daemon=True).start()
        listening = asyncio.start_server(self._serve, LOOPBACK, self.port)
        asyncio.run_coroutine_threadsafe(listening, loop).result()

    async def _serve(self, from_phone, to_phone) -> None:
        self._tasks.add(asyncio.current_task())
        await asyncio.sleep(ROUND_TRIP)
        with suppress(OSError):
            from_server, to_server = await asyncio.open_connection(
                LOOPBACK, self._server_port, limit=2**20
            )
            await asyncio.gather(
                self._carry(from_phone, to_server, "up"), self._carry(from_server, to_phone, "down")
            )

    async def _carry(self, reader, writer, way: str) -> None:
        loop = asyncio.get_running_loop()
        while data := await reader.read(2**20):
            for old, new in self._edits.items():
                data = data.replace(old, new)
            self.received += len(data) if way == "down" else 0
            for start in range(0, len(data), PACKET):
                packet = data[start : start + PACKET]
                sent = max(self._free_at[way], loop.time()) + len(packet) / BYTES_A_SECOND
                self._free_at[way] = sent
                loop.call_at(sent + ROUND_TRIP / 2, _write, writer, packet)
        loop.call_at(max(self._free_at[way], loop.time()) + ROUND_TRIP, writer.close)


def _write(writer, packet: bytes) -> None:
    if not writer.is_closing():
        writer.write(packet)


def seat_in_a_room(server: Server) -> tuple[str, str]:
    """The path of a room with two computers, and the session of the guest who sits there."""
    body = {"seats": ["open", "easy", "easy"], "speed": "instant"}
    code = post(server, "rooms/", body)["code"]
    url = f"{server.url}/api/v1/rooms/{code}/join/"
    joined = httpx.post(url, json={"name": "Anna"}, trust_env=False).raise_for_status()
    return f"/rooms/{code}/", f"sessionid={joined.cookies['sessionid']}"


def visit(
    browser: Browser, line: SlowLine, path: str, cookie: str, is_ready: str
) -> tuple[float, float]:
    """Seconds and kilobytes from opening the link."""
    with browser.new_context(locale="de-DE", **SIZES["phone"]) as context:
        if cookie:
            name, value = cookie.split("=")
            context.add_cookies([{"name": name, "value": value, "url": f"http://{LOOPBACK}"}])
        page = context.new_page()
        began, before = time.monotonic(), line.received
        page.goto(f"http://{LOOPBACK}:{line.port}{path}", wait_until="commit")
        page.wait_for_function(is_ready, polling=50)
        return time.monotonic() - began, (line.received - before) / 1000


def measure(server: Server, browser: Browser) -> bool:
    pages = {
        "pad": (running_table(server)[1], "", PAD_IS_USABLE, 4),
        "table": (*seat_in_a_room(server), CARDS_ARE_DRAWN, 8),
    }
    met = True
    for name, (*page, target) in pages.items():
        for kind, edits in (("baseline", BASELINE_EDITS), ("Skatwerk", {})):
            runs = [visit(browser, SlowLine(server.port, edits), *page) for _ in range(RUNS)]
            seconds, size = map(statistics.median, zip(*runs, strict=True))
            print(f"{name:6}{kind:9}{seconds:5.1f} s {size:4.0f} kB  (target {target} s)")
        met &= seconds <= target
    return met


def main() -> int:
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder)).install()
        try:
            browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
            return 0 if measure(server.start(), browser) else 1
        finally:
            server.close()


if __name__ == "__main__":
    sys.exit(main())
