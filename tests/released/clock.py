"""The real settings, with a clock that starts at CLOCK_STARTS_AT.

Links expire and seasons end, so a release's data is made and opened on one evening for good.
"""

import os
from datetime import datetime

from django.utils import timezone

from skatwerk.settings import *  # noqa: F403

_now = timezone.now
_shift = datetime.fromisoformat(os.environ["CLOCK_STARTS_AT"]) - _now()
timezone.now = lambda: _now() + _shift
