"""Every page and route needs an account unless it says otherwise. This is the one exception.

An assistant's link stands in for an account where the address names a tournament or a part of
one. That only lets the request reach its view: there the feature's `access` decides.
"""

from collections.abc import Mapping
from typing import Any

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpRequest
from rest_framework.permissions import BasePermission

from support.tokens import held_tokens
from tournaments.models import Assistant

PARTS_OF_A_TOURNAMENT = {
    "tournament_id",
    "series_id",
    "entrant_id",
    "division_id",
    "table_id",
    "list_id",
    "ranking_id",
    "team_id",
    "match_id",
    "photo_id",
}


def _assists(request: HttpRequest, route: Mapping[str, Any]) -> bool:
    if PARTS_OF_A_TOURNAMENT.isdisjoint(route):
        return False
    tokens = held_tokens(request.session)
    return Assistant.objects.filter(token__in=tokens, revoked_at=None).exists()


class AdmissionMiddleware(LoginRequiredMiddleware):
    def process_view(self, request: HttpRequest, view: Any, args: Any, route: Any) -> Any:
        refusal = super().process_view(request, view, args, route)
        return None if refusal and _assists(request, route) else refusal


class IsAdmitted(BasePermission):
    def has_permission(self, request: Any, view: Any) -> bool:
        return request.user.is_authenticated or _assists(request, view.kwargs)
