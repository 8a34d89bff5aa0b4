from datetime import timedelta

import pytest
from django.utils import timezone

from support.models import Counter
from support.refusals import TooManyError
from support.throttle import Limit


def test_a_limit_holds_per_person_until_its_window_ends(db):
    twice = Limit("guess", times=2, minutes=5)
    for _window in range(2):
        twice.spend("anna")
        twice.spend("anna")
        with pytest.raises(TooManyError, match="5 min"):
            twice.spend("anna")
        twice.spend("berta")
        Counter.objects.update(expires_at=timezone.now())


def test_a_clock_set_back_an_hour_does_not_stretch_a_window(db, monkeypatch):
    twice = Limit("guess", times=2, minutes=1)
    for hours in (0, 1):
        now = timezone.now() - timedelta(hours=hours)
        monkeypatch.setattr(timezone, "now", lambda now=now: now)
        twice.spend("anna")
        twice.spend("anna")
        with pytest.raises(TooManyError):
            twice.spend("anna")
