"""Wrong codes. A whole hall shares one address, so one guesser must not use up its allowance."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from django.conf import settings
from django.http import HttpRequest

from support.bulk_rows import stamp_of
from support.throttle import Limit

# Cookies can be made up, so all browsers at an address together get only this many allowances.
BROWSERS_AT_AN_ADDRESS = 10


class Guesser(NamedTuple):
    address: str
    cookie: str  # which every form has set. Programs without one count as a single browser.


def guesser_of(request: HttpRequest) -> Guesser:
    return Guesser(request.META["REMOTE_ADDR"], request.COOKIES.get(settings.CSRF_COOKIE_NAME, ""))


def guesser_of_socket(scope: dict[str, Any]) -> Guesser:
    address = (scope.get("client") or [""])[0]
    return Guesser(address, scope.get("cookies", {}).get(settings.CSRF_COOKIE_NAME, ""))


@dataclass(frozen=True)
class Misses:
    name: str
    a_minute: int

    def check(self, guesser: Guesser) -> None:
        for limit, who in self._limits(guesser):
            limit.check(who)

    def count(self, guesser: Guesser) -> None:
        for limit, who in self._limits(guesser):
            limit.count(who)

    def _limits(self, guesser: Guesser) -> list[tuple[Limit, str]]:
        return [
            (Limit(f"{self.name}-by-browser", self.a_minute, 1), stamp_of(*guesser)),
            (Limit(self.name, BROWSERS_AT_AN_ADDRESS * self.a_minute, 1), guesser.address),
        ]
