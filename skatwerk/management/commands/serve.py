import errno
import socket
import sys
import webbrowser
from argparse import ArgumentParser
from contextlib import AbstractContextManager, nullcontext
from threading import Thread
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.db.models import F
from django.urls import reverse
from filelock import Timeout

from clubs.services.accounts import setup_token_issue
from skatwerk import runtime
from skatwerk.demo import demo_create
from support import network
from support.backup.restore import data_folder_lock
from support.models import Installation

MOST_SOCKET_BYTES = 32 * 1024


class Command(BaseCommand):
    help = "Migrate the database and serve Skatwerk."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        # All of them, so that "Allow phones" needs no restart. Until then the gate turns them away.
        parser.add_argument("--host", default="", help="listen on this IPv4 address only")
        parser.add_argument("--lan", action="store_true", help="let other devices in")
        parser.add_argument("--demo", action="store_true", help="add an invented club")
        parser.add_argument("--no-browser", action="store_true", help="do not open a browser")

    def handle(self, *, host: str, port: int, lan: bool, demo: bool, **options: Any) -> None:
        with runtime.until_stopped(), _only_server_on_this_data(), _listen(host, port) as listener:
            network.listening.port = listener.getsockname()[1]
            network.listening.lan = lan
            _prepare_database()
            if demo:
                demo_create()
            with runtime.background_work([] if settings.REDIS_URL else runtime.QUEUES):
                start_page = self._announce()
                if not options["no_browser"]:
                    # Some browsers do not return until they are closed.
                    Thread(target=webbrowser.open, args=[start_page], daemon=True).start()
                _web_server().run(sockets=[listener])

    def _announce(self) -> str:
        address = settings.PUBLIC_URL or f"http://localhost:{network.listening.port}"
        self.stdout.write(f"Skatwerk is running at {address}/ (stop it with Ctrl+C).")
        if not settings.DATABASE_URL:
            self.stdout.write(f"Data folder: {settings.DATA_FOLDER}")
        if network.phones_allowed() and (shared := network.shared_address()):
            self.stdout.write(f"Phones reach it at {shared}/")
        if token := setup_token_issue():
            address += reverse("setup", args=[token])
            self.stdout.write(f"\nCreate the first administrator (works once):\n{address}\n")
        self.stdout.flush()
        return address


def _prepare_database() -> None:
    call_command("migrate", verbosity=0)
    # A database that can only be read must fail here, and not at the first hand.
    Installation.objects.update(allow_phones=F("allow_phones"))


def _web_server() -> uvicorn.Server:
    config = uvicorn.Config(
        "skatwerk.asgi:application",
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        ws_max_size=MOST_SOCKET_BYTES,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=3,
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
