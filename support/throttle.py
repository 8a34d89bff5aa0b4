"""Limits on how often something may happen."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import connection
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from support.clock import SLACK
from support.models import Counter
from support.prepared import execute
from support.refusals import TooManyError

_COUNT_WHILE_THERE_IS_ROOM = (
    "UPDATE support_counter SET count = count + 1 WHERE key = %s AND count < %s AND expires_at > %s"
)


@dataclass(frozen=True)
class Limit:
    name: str
    times: int
    minutes: int

    def check(self, who: object) -> None:
        if self._running(who, timezone.now()).filter(count__gte=self.times).exists():
            raise TooManyError(
                "Too many attempts. Try again in %(minutes)s min.", minutes=self.minutes
            )

    def count(self, who: object) -> None:
        now = timezone.now()
        if not self._running(who, now).update(count=F("count") + 1):
            left_ahead = Q(key=self._key(who), expires_at__gt=self._latest_end(now))
            Counter.objects.filter(Q(expires_at__lte=now) | left_ahead).delete()
            first = Counter(self._key(who), 1, now + timedelta(minutes=self.minutes))
            Counter.objects.bulk_create([first], ignore_conflicts=True)

    def spend(self, who: object) -> None:
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        if not execute(_COUNT_WHILE_THERE_IS_ROOM, self._key(who), self.times, now):
            self.check(who)
            self.count(who)

    def _running(self, who: object, now: datetime) -> QuerySet[Counter]:
        return Counter.objects.filter(
            key=self._key(who), expires_at__gt=now, expires_at__lte=self._latest_end(now)
        )

    def _latest_end(self, now: datetime) -> datetime:
        """A window that ends later was opened before the clock was set back."""
        return now + timedelta(minutes=self.minutes) + SLACK

    def _key(self, who: object) -> str:
        return f"{self.name}:{who}"
