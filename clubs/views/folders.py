"""Walking through this computer's folders on a page. The caller has checked who may."""

from pathlib import Path
from typing import Any

from skatcore.errors import RuleError
from support.backup.places import drives, subfolders
from support.refusals import message_of, refusing_os_errors


def browsing(typed: str) -> dict[str, Any]:
    # Windows puts quotes around a path that is copied.
    folder = Path.home() / typed.strip().strip('"')
    context: dict[str, Any] = {"folder": folder, "drives": drives()}
    try:
        with refusing_os_errors(folder):
            return context | {"subfolders": subfolders(folder)}
    except RuleError as error:
        return context | {"folder": Path.home(), "unreadable": message_of(error)}
