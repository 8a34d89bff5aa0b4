"""Compiling takes seconds, once for each installation. Nobody at a table should wait for it."""

from collections.abc import Callable
from contextlib import nullcontext
from importlib import import_module
from threading import Event

from skatcore.skat.solver.pauses import between_steps

_COMPILED_MODULES = ("kernel.ladder", "guessing.sampling", "guessing.playouts")
_ready = Event()


def warm_up(pause: Callable[[], None] | None = None) -> None:
    """Compiles all kernels, or loads them from the cache. A server calls it in the background.

    `pause` is called often, and may wait for more urgent work.
    """
    with between_steps(pause) if pause else nullcontext():
        for module in _COMPILED_MODULES:
            import_module(f"{__package__}.{module}")
    _ready.set()


def is_ready() -> bool:
    """Whether `warm_up` has finished in this process. Never waits."""
    return _ready.is_set()
