import errno
import socket
import sys
import webbrowser
from argparse import SUPPRESS, ArgumentParser
from contextlib import AbstractContextManager, ExitStack, nullcontext
from pathlib import Path
from threading import Thread
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.urls import reverse
from filelock import Timeout

from clubs.services.accounts import setup_token_issue
from skatcore.errors import RuleError
from skatwerk import runtime
from skatwerk.connections import connection_options
from skatwerk.demo import demo_create
from skatwerk.event_loop import LOOP
from skatwerk.start_up import database_prepare, serve_anew
from support import network
from support.backup.damage import condition
from support.backup.restart import restart
from support.backup.restore import data_folder_lock
from support.backup.snapshots import takes_snapshots
from support.backup.spare import spare_choose, spare_state
from support.refusals import message_of, refusing_os_errors

MOST_SOCKET_BYTES = 32 * 1024


class Command(BaseCommand):
    help = "Migrate the database and serve Skatwerk."
    stealth_options = ("serve_anew",)  # for a caller that starts the successor itself

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        # All of them, so that "Allow phones" needs no restart. Until then the gate turns them away.
        parser.add_argument("--host", default="", help="listen on this IPv4 address only")
        parser.add_argument("--lan", action="store_true", help="let other devices in")
        parser.add_argument("--demo", action="store_true", help="add invented clubs")
        parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
        parser.add_argument("--copy-to", type=Path, metavar="DIR", help="keep a spare copy there")
        # How a server hands the work of the restore page on to its successor.
        parser.add_argument("--restore", type=Path, help=SUPPRESS)
        parser.add_argument("--start-empty", action="store_true", help=SUPPRESS)

    def handle(self, *, host: str, port: int, lan: bool, **options: Any) -> None:
        is_over = True
        with runtime.until_stopped(), _only_server_on_this_data(), _listen(host, port) as listener:
            network.listening.port = listener.getsockname()[1]
            network.listening.lan = lan
            self._serve(listener, **options)
            is_over = False  # not by Ctrl+C
        if restart.arguments and not is_over:
            same = [f"--host={host}", f"--port={network.listening.port}", *["--lan"] * lan]
            # An empty database needs its set-up link opened. After a restore, the page is open.
            is_quiet = options["no_browser"] or "--start-empty" not in restart.arguments
            hand_over = options.get("serve_anew", serve_anew)
            hand_over([*same, *["--no-browser"] * is_quiet, *restart.arguments])

    def _serve(self, listener: socket.socket, **options: Any) -> None:
        database_prepare(restore=options["restore"], start_empty=options["start_empty"])
        if options["copy_to"]:
            self._copy_to(options["copy_to"])
        server = _web_server()
        if takes_snapshots() and not settings.REDIS_URL:
            restart.stop_server = lambda: setattr(server, "should_exit", True)
        with ExitStack() as work:
            if not condition.is_unusable:
                if options["demo"]:
                    demo_create()
                if takes_snapshots():
                    work.enter_context(runtime.safekeeping())
                queues = [] if settings.REDIS_URL else runtime.QUEUES
                work.enter_context(runtime.background_work(queues))
            start_page = self._announce()
            if not options["no_browser"]:
                # Some browsers do not return until they are closed.
                Thread(target=webbrowser.open, args=[start_page], daemon=True).start()
            server.run(sockets=[listener])

    def _copy_to(self, folder: Path) -> None:
        try:
            with refusing_os_errors(folder):
                spare_choose(folder)
        except RuleError as error:
            raise CommandError(f"No spare copy: {message_of(error)}") from error

    def _announce(self) -> str:
        address = settings.PUBLIC_URL or f"http://localhost:{network.listening.port}"
        self.stdout.write(f"Skatwerk is running at {address}/ (stop it with Ctrl+C).")
        if not settings.DATABASE_URL:
            self.stdout.write(f"Data folder: {settings.DATA_FOLDER}")
        if spare := spare_state():
            self.stdout.write(f"Spare copy: {spare.folder}")
        if condition.flaw:
            address += reverse("restore-by-link", args=[condition.rescue_token])
            self.stdout.write(f"\nThe database is damaged. Restore a copy here:\n{address}\n")
            self.stdout.flush()
            return address
        if network.phones_allowed() and (shared := network.shared_address()):
            self.stdout.write(f"Phones reach it at {shared}/")
        if token := setup_token_issue():
            address += reverse("setup", args=[token])
            self.stdout.write(f"\nCreate the first administrator (works once):\n{address}\n")
        self.stdout.flush()
        return address


def _web_server() -> uvicorn.Server:
    config = uvicorn.Config(
        "skatwerk.asgi:application",
        loop=LOOP,
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        ws_max_size=MOST_SOCKET_BYTES,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=3,
        **connection_options(),
    )
    return uvicorn.Server(config)


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), backlog=2048)
    except (OSError, OverflowError) as error:
        if isinstance(error, OSError) and error.errno not in (errno.EADDRINUSE, errno.EACCES):
            sys.exit(f"Cannot listen: {error.strerror}")
        sys.exit(f"Port {port} is in use or not allowed. Choose another with --port.")
    # Accepted connections inherit this; without it each small answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _only_server_on_this_data() -> AbstractContextManager[object]:
    if settings.DATABASE_URL:
        return nullcontext()
    try:
        return data_folder_lock()
    except Timeout:
        sys.exit(f"Skatwerk is already running on the data in {settings.DATA_FOLDER}.")
    except OSError as error:
        sys.exit(f"Cannot write to the data folder {settings.DATA_FOLDER} ({error.strerror}).")
