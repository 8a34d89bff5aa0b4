"""Fail unless an installed Skatwerk serves styled German pages and a PDF, away from the checkout.

Run it with the `skatwerk` command of that installation as its argument.
"""

import os
import re
import subprocess
import sys
import tempfile
from urllib.request import ProxyHandler, Request, build_opener

DEMO_TOURNAMENT = 1  # its results are public


def check(address: str) -> None:
    def get(path: str) -> bytes:
        request = Request(address + path, headers={"Accept-Language": "de"})
        return build_opener(ProxyHandler({})).open(request, timeout=60).read()

    page = get(f"/tournaments/{DEMO_TOURNAMENT}/standings/").decode()
    assert "Rangliste" in page, "The page is not in German"
    assert b"--accent" in get("/static/css/tokens.css"), "The page has no style"
    for asset in re.findall(r'(?:href|src)="(/static/[^"]+)"', page):
        get(asset)
    assert b"Kopiert" in get("/catalogue.js"), "The scripts are not in German"
    picture, *_ = re.findall(r'src="(\S+\.webp)"', get("/manual/first-evening/").decode())
    assert get(picture).startswith(b"RIFF"), "The manual has no pictures"
    assert get(f"/api/v1/tournaments/{DEMO_TOURNAMENT}/standings.pdf").startswith(b"%PDF")


def main(skatwerk: str) -> None:
    serve = [skatwerk, "serve", "--demo", "--host", "127.0.0.1", "--port", "0", "--no-browser"]
    with tempfile.TemporaryDirectory() as folder:
        environment = {**os.environ, "SKATWERK_DATA": folder}
        with subprocess.Popen(
            serve, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                (port,) = re.findall(r"localhost:(\d+)", server.stdout.readline())
                check(f"http://127.0.0.1:{port}")
            finally:
                server.terminate()
                server.communicate()


if __name__ == "__main__":
    main(sys.argv[1])
