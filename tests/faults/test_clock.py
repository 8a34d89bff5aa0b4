"""The computer's clock is set back an hour."""

import sys
from ast import literal_eval

import pytest

from tests.browser.steps import running_table
from tests.harness.machine import wait_for
from tests.play.server_scenes import new_room

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="its settings need `resource`")

LEFT_BEHIND = """
from datetime import timedelta
from django.utils import timezone
from axes.models import AccessAttempt
now = timezone.now()
Series.objects.update(started_at=now - timedelta(minutes=90))
AccessAttempt.objects.create(username="anna", failures_since_start=8)
MadeFile.objects.create(subject=1, due_at=now + timedelta(minutes=1), expires_at=now + timedelta(1))
"""
MINUTES_FROM_NOW = """
from django.utils import timezone
from axes.models import AccessAttempt
moments = (
    Series.objects.get().started_at,
    AccessAttempt.objects.get().attempt_time,
    MadeFile.objects.get().due_at,
)
print([(moment - timezone.now()).total_seconds() / 60 for moment in moments])
"""


def test_computers_play_on_and_no_timer_gains_an_hour(new_server):
    server = new_server(DJANGO_SETTINGS_MODULE="tests.faults.odd_computer").start()
    running_table(server)
    server.python(LEFT_BEHIND)
    table = f"rooms/{new_room(server, ['easy'] * 3, speed='fast')}/table/"

    def progress():
        deal = server.api.get(table).json()["deal"]
        return 100 * deal["number"] + deal["moves"] if deal else 0

    wait_for(lambda: progress() >= 109, "more than a sweep's time of play")
    (server.data / "clock-set-back").touch()
    before = progress()
    wait_for(lambda: progress() >= before + 3, "the computers to play on", 30)

    def minutes():
        return literal_eval(server.python(MINUTES_FROM_NOW))

    wait_for(lambda: minutes()[0] < -31, "the next sweep", 30)
    started, locked_out, due = minutes()
    assert -93 < started < -90
    assert locked_out <= 0
    assert due <= 1
