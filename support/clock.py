"""A clock that is set back leaves stored moments in the future, and whatever waits for them."""

from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

# The clocks of two computers may differ by this much.
SLACK = timedelta(seconds=5)


def pull_back(rows: QuerySet[Any], field: str, furthest: timedelta = timedelta()) -> None:
    """`field` is never set further ahead than `furthest`. Only reads while that is so."""
    latest = timezone.now() + furthest
    if (ahead := rows.filter(**{f"{field}__gt": latest + SLACK})).exists():
        ahead.update(**{field: latest})
