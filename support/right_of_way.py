"""What a hall waits for has the process to itself.

A thread of its own is not enough: Python runs one at a time, and each row from the database
waits for its turn again. So long work pauses, for a few seconds at most.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

LONGEST_SECONDS = 5

_held_until: dict[int, float] = {}  # by thread
_released = threading.Condition()


@contextmanager
def right_of_way() -> Iterator[None]:
    with _released:
        _held_until[threading.get_ident()] = monotonic() + LONGEST_SECONDS
    try:
        yield
    finally:
        with _released:
            del _held_until[threading.get_ident()]
            _released.notify_all()


def give_way() -> None:
    """Long work calls this often, and never while it holds the database's write lock."""
    if _held_until and threading.get_ident() not in _held_until:
        with _released:
            last = max(_held_until.values(), default=0)
            _released.wait_for(lambda: not _held_until, last - monotonic())
