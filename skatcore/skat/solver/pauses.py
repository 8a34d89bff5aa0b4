"""Numba loads and compiles in Python, which slows every other thread down meanwhile."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

# The start of a module, and each pass of the compiler. Neither holds the global import lock.
_STEPS = frozenset({"<module>", "_runPass"})


@contextmanager
def between_steps(pause: Callable[[], None]) -> Iterator[None]:
    """Calls `pause` in this thread only."""

    def on_call(frame: FrameType, _event: str, _argument: object) -> None:
        if frame.f_code.co_name in _STEPS:
            pause()

    before = sys.gettrace()
    sys.settrace(on_call)
    try:
        yield
    finally:
        sys.settrace(before)
