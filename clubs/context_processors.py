from functools import cache
from typing import Any

from django.conf import settings
from django.http import HttpRequest

from clubs.access import clubs_of, visitor_of
from clubs.models import Role
from support.backup.damage import condition
from support.backup.snapshots import last_attempt
from support.backup.spare import spare_state


def navigation(request: HttpRequest) -> dict[str, Any]:
    """Callables, so that a fragment without the navigation asks the database nothing."""
    visitor = cache(lambda: visitor_of(request))

    def club_ids(role: Role) -> list[int]:
        return [pk for pk in visitor().roles if visitor().has_role(pk, role)]

    return {
        "open_sign_up": settings.OPEN_SIGN_UP,
        "my_clubs": cache(lambda: list(clubs_of(visitor()))),
        "organized_club_ids": lambda: club_ids(Role.ORGANIZER),
        "administered_club_ids": lambda: club_ids(Role.ADMIN),
    }


def storage(request: HttpRequest) -> dict[str, Any]:
    trouble = {"is_damaged": bool(condition.flaw), "snapshot_failure": last_attempt.failure}
    return {"spare_copy": spare_state(), "storage_trouble": any(trouble.values()) and trouble}
