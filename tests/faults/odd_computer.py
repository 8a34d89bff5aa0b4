"""The real settings, for a server with few open files, little patience or a clock that is set."""

import os
import resource
from datetime import timedelta

from django.core.signals import request_started
from django.utils import timezone

from skatwerk.settings import *  # noqa: F403
from skatwerk.settings import DATA_FOLDER

_true_now, _set_back = timezone.now, DATA_FOLDER / "clock-set-back"
timezone.now = lambda: _true_now() - timedelta(hours=_set_back.exists())

if limits := os.environ.get("TEST_OPEN_FILES"):
    resource.setrlimit(resource.RLIMIT_NOFILE, tuple(map(int, limits.split())))


def _lose_patience(**_):
    from support import gate  # only once the apps are loaded

    gate.LONGEST_SILENCE_SECONDS = int(os.environ["TEST_SILENCE_SECONDS"])


if "TEST_SILENCE_SECONDS" in os.environ:
    request_started.connect(_lose_patience)
