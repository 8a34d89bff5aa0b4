"""Makes the manual's pictures in both languages, from the demo. All that they show is invented.

Run `python -m docs.pictures [SCENE…]`. A scene is a file in scenes/; the default is all of them.
"""

import os
import shutil
import socket
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from threading import Thread
from unittest.mock import patch

import polib
import uvicorn
from playwright.sync_api import Browser, Playwright, sync_playwright

from benchmarks.installation import empty_installation
from docs.pictures.stage import LOCALES, Stage

HERE = Path(__file__).parent
SHOWN_HOST = "192.0.2.20"  # reserved for documentation, so a pictured QR code leads nowhere


@contextmanager
def serving() -> Iterator[str]:
    """In this process, so that a scene can call the services."""
    from skatwerk import runtime

    config = uvicorn.Config("skatwerk.asgi:application", lifespan="off", log_config=None)
    server, listener = uvicorn.Server(config), socket.create_server(("127.0.0.1", 0))
    thread = Thread(target=server.run, args=[[listener]], daemon=True)
    with (
        patch("support.network.lan_hosts", return_value=[SHOWN_HOST]),
        runtime.safekeeping(),
        runtime.background_work(runtime.QUEUES),
    ):
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()


def all_scenes() -> list[str]:
    """The prints come last, because they add much to the demo club."""
    names = (file.stem for file in HERE.glob("scenes/*.py"))
    return sorted(names, key=lambda name: (name == "prints", name))


def browser_in(language: str, playwright: Playwright) -> Browser:
    """Date and file fields follow the browser's own language, which needs chromium-l10n."""
    return playwright.chromium.launch(
        executable_path=shutil.which("chromium"),
        args=["--disable-gpu"],
        env={**os.environ, "LANGUAGE": LOCALES[language].replace("-", "_")},
    )


def take(scenes: list[str]) -> list[str]:
    """Returns the scenes that failed."""
    from clubs.models import User
    from skatwerk.demo import demo_create

    User.objects.create_superuser("otto")
    demo_create()
    failed = []
    with serving() as address, sync_playwright() as playwright:
        browsers = {language: browser_in(language, playwright) for language in LOCALES}
        stage = Stage(browsers, address)
        for scene in scenes:
            try:
                import_module(f"docs.pictures.scenes.{scene}").take(stage)
            except Exception:
                traceback.print_exc()
                failed.append(scene)
        for browser in browsers.values():
            browser.close()
    return failed


def main(*scenes: str) -> None:
    # Playwright runs an event loop in this thread, but no query ever waits on it.
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
    for catalogue in HERE.parents[1].glob("locale/*/LC_MESSAGES/*.po"):
        polib.pofile(catalogue).save_as_mofile(str(catalogue.with_suffix(".mo")))
    with empty_installation():
        failed = take(list(scenes) or all_scenes())
    sys.exit(f"Failed: {', '.join(failed)}" if failed else None)


if __name__ == "__main__":
    main(*sys.argv[1:])
