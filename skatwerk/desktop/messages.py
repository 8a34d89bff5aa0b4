"""What the window and its server tell each other. They share a pipe, and no address."""

from enum import Enum, auto
from typing import NamedTuple


class Ask(Enum):
    START_PAGE = auto()
    SERIES_RUNS = auto()
    PASSWORD_LINKS = auto()


class Failure(Enum):
    ALREADY_RUNNING = auto()
    FOLDER = auto()
    DATABASE = auto()
    BACKUP = auto()
    UNKNOWN = auto()


class Ready(NamedTuple):
    port: int
    is_in_the_browser: bool = False


class Anew(NamedTuple):
    """A server's last word after the restore page: how the window is to start its successor."""

    port: int
    arguments: list[str]
