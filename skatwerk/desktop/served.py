"""The server's process: the commands that an operator would type, with a log for a terminal."""

import os
import platform
import signal
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import closing, suppress
from http.client import HTTPConnection
from importlib.metadata import version
from pathlib import Path
from threading import Thread
from typing import Any

import django
from django.core.management import call_command
from django.db import DatabaseError, connection
from filelock import Timeout

from skatcore.errors import RuleError
from skatwerk.desktop.messages import Anew, Failure, Ready
from skatwerk.desktop.ports import first_free

MOST_LOG_BYTES = 1_000_000


def run(pipe: Any, log: Path, ports: range, backup: Path | None, anew: Anew | None) -> None:
    try:
        _write_to(log)
        django.setup()
        if backup:
            call_command("restore", backup)
        port, arguments = anew or (first_free(ports), [])
        # The restore page waits for this server. An empty database needs its set-up link opened.
        ready = Ready(port, is_in_the_browser=bool(anew) and "--start-empty" not in arguments)
        Thread(target=_attend, args=(pipe, ready), daemon=True).start()
        call_command(
            "serve",
            *arguments,
            port=port,
            no_browser=True,
            serve_anew=lambda successor: pipe.send(Anew(port, successor)),
        )
    except (Exception, SystemExit) as error:
        with suppress(OSError):  # a full disk
            traceback.print_exc()
        with suppress(OSError):  # a window that has gone
            pipe.send(failure_of(error))


def failure_of(error: BaseException) -> Failure:
    kinds = {
        Timeout: Failure.ALREADY_RUNNING,
        RuleError: Failure.BACKUP,
        DatabaseError: Failure.DATABASE,
        OSError: Failure.FOLDER,
    }
    causes = list(_causes(error))
    matching = (kinds[kind] for kind in kinds if any(isinstance(each, kind) for each in causes))
    return next(matching, Failure.UNKNOWN)


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__


def _write_to(log: Path) -> None:
    if log.exists() and log.stat().st_size > MOST_LOG_BYTES:
        log.replace(log.with_stem(f"{log.stem}-old"))
    sys.stderr = log.open("a", buffering=1, encoding="utf-8")
    # `serve` prints the link for the first administrator, and a log gets sent to others.
    sys.stdout = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    system = f"Python {platform.python_version()}, {platform.platform()}"
    print(time.strftime("%Y-%m-%d %X"), f"Skatwerk {version('skatwerk')},", system, file=sys.stderr)


def _attend(pipe: Any, ready: Ready) -> None:
    """Answers the window for as long as it is there, then stops the server as Ctrl+C does."""
    from skatwerk.desktop.answers import ANSWERS  # needs Django set up

    try:
        _wait_until_served(ready.port)
        pipe.send(ready)
        while True:
            answer = ANSWERS[pipe.recv()]()
            connection.close()  # on Windows, an open database cannot be replaced by a backup
            pipe.send(answer)
    except (EOFError, ConnectionError):
        pass
    except Exception as error:
        traceback.print_exc()
        pipe.send(failure_of(error))
    finally:
        signal.raise_signal(signal.SIGINT)


def _wait_until_served(port: int) -> None:
    while True:
        with suppress(ConnectionError), closing(HTTPConnection("127.0.0.1", port)) as server:
            server.request("GET", "/healthz")
            server.getresponse().read()
            return
        time.sleep(0.1)
