"""What must hold for a membership, whether a form, the API or a file changes it."""

from datetime import date

from django.utils import timezone

from skatcore.errors import IllegalError


def check_dates(joined_on: date | None, left_on: date | None) -> None:
    if joined_on and left_on and left_on < joined_on:
        raise IllegalError("The leaving date is before the joining date.", field="left_on")


def check_has_come(day: date | None, *, field: str) -> None:
    """For the date of something that has happened, such as a payment or a birth."""
    if day and day > timezone.localdate():
        raise IllegalError("This date is in the future.", field=field)


def last_admin_error() -> IllegalError:
    return IllegalError(
        "A club needs an admin who can sign in. Make someone else admin first.", field="role"
    )
