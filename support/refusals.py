"""Refusals beyond the rules of play, and how any refusal is put to a user."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.utils.translation import gettext

from skatcore.errors import IllegalError, RuleError


class LockedError(IllegalError):
    """What was sent may be right, but comes too late."""


class TooManyError(RuleError):
    """A rate limit was reached."""


class ConflictError(RuleError):
    """Someone else got there first. `details` holds what the user needs in order to choose."""

    def __init__(self, template: str, *, details: dict[str, Any] | None = None, **params: Any):
        super().__init__(template, **params)
        self.details = details or {}


def message_of(error: RuleError) -> str:
    return gettext(error.template) % error.params


@contextmanager
def refusing_os_errors(path: object) -> Iterator[None]:
    """For a path that a user has named."""
    try:
        yield
    except RuleError:
        raise
    except (OSError, ValueError) as error:  # the latter for a character that no path can hold
        raise IllegalError(
            "Cannot use %(path)s (%(reason)s).",
            path=getattr(error, "filename", None) or path,
            reason=getattr(error, "strerror", None) or error,
        ) from error
