"""Everything that is stored about one person."""

import json
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpResponse
from django.utils import timezone

from clubs.models import PERSON_FIELDS, Person
from clubs.registry import DOWNLOAD_SOURCES, HOLDINGS
from support.downloads import download

_OF_A_MEMBERSHIP = [
    *("club__name", "role", "member_number", "email", "phone", "joined_on", "left_on", "is_active"),
    *("user__username", "user__email", "user__date_joined", "user__last_login"),
]


def personal_download(person: Person) -> HttpResponse:
    sections: dict[str, Any] = {
        "person": {name: getattr(person, name) for name in (*PERSON_FIELDS, "club_name")},
        "memberships": _readable(person.memberships.values(*_OF_A_MEMBERSHIP)),
    }
    for holding in HOLDINGS:
        sections[holding.name] = _readable(holding.rows_of(person).values(*holding.shown))
    for source in DOWNLOAD_SOURCES:
        sections |= source(person)
    text = json.dumps(sections, cls=DjangoJSONEncoder, ensure_ascii=False, indent=2)
    return download(text.encode(), person, timezone.localdate(), extension="json")


def _readable(rows: Any) -> list[dict[str, Any]]:
    return [{"_".join(key.split("__")[-2:]): value for key, value in row.items()} for row in rows]
