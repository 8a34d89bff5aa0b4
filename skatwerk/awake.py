"""Keeps a Windows laptop awake while a series runs: phones cannot reach one that sleeps."""

import ctypes
import sys

from tournaments.models import Series

# SetThreadExecutionState. The screen counts too: many laptops go to standby with it.
CONTINUOUS, SYSTEM_REQUIRED, DISPLAY_REQUIRED = 0x80000000, 0x1, 0x2


def a_series_runs() -> bool:
    return Series.objects.filter(state=Series.State.RUNNING).exists()


def awake_sweep() -> None:
    """The wish belongs to the calling thread, and ends with it."""
    if sys.platform == "win32":
        needed = SYSTEM_REQUIRED | DISPLAY_REQUIRED if a_series_runs() else 0
        ctypes.windll.kernel32.SetThreadExecutionState(ctypes.c_uint(CONTINUOUS | needed))
