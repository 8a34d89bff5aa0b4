"""The folder that holds a laptop's database, secret key and snapshots."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs
from django.core.exceptions import ImproperlyConfigured


def data_folder() -> Path:
    chosen = os.environ.get("SKATWERK_DATA")
    return Path(chosen or platformdirs.user_data_dir("Skatwerk", appauthor=False)).resolve()


def database_file(folder: Path) -> Path:
    with _using(folder):
        return folder / "skatwerk.sqlite3"


def kept_secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    with _using(folder):
        if not path.exists() or not path.stat().st_size:
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text()


@contextmanager
def _using(folder: Path) -> Iterator[None]:
    """Made only when needed: a server with its own database and key writes no file."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot use the data folder {folder} ({error.strerror}). Set SKATWERK_DATA."
        ) from error
