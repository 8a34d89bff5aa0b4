import ctypes
from types import SimpleNamespace

from skatwerk import awake
from tests import factories
from tournaments.models import Series


def test_windows_is_kept_awake_only_while_a_series_runs(club, monkeypatch):
    wishes = []
    kernel = SimpleNamespace(SetThreadExecutionState=lambda flags: wishes.append(flags.value))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(awake, "sys", SimpleNamespace(platform="win32"))
    factories.make_series(factories.make_tournament(club))
    for state in Series.State:
        Series.objects.update(state=state)
        awake.awake_sweep()
    # ES_CONTINUOUS alone lets it sleep; with ES_SYSTEM_REQUIRED and ES_DISPLAY_REQUIRED it may not.
    assert wishes == [0x80000000, 0x80000003, 0x80000000]
