"""What can be made. An app adds its kinds as `KINDS` in a module named `file_kinds`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import NamedTuple

from django.apps import apps
from django.db.models import Model
from django.http import HttpRequest
from django.utils.module_loading import module_has_submodule
from django_stubs_ext import StrOrPromise

Progress = Callable[[int, int], None]  # how much is done, and of how much


class File(NamedTuple):
    name: str  # from `support.downloads.file_name`
    content: bytes


class Subject(NamedTuple):
    """What a file is about, as its page shows it."""

    caption: str
    back_url: str
    is_quick: bool = False  # done in about a second, so a page needs no task


@dataclass(frozen=True)
class Kind:
    name: str
    title: StrOrPromise
    about: type[Model]  # the subject's
    # Both take the subject's id. `look_up` raises Http404 or PermissionDenied for whoever may
    # not have the file; `make` reports progress at least twice a minute.
    look_up: Callable[[HttpRequest, int], Subject]
    make: Callable[[int, Progress], File]
    is_urgent: bool = False  # play cannot begin without it


@cache
def kinds() -> dict[str, Kind]:
    return {
        kind.name: kind
        for app in apps.get_app_configs()
        if module_has_submodule(app.module, "file_kinds")
        for kind in import_module(f"{app.name}.file_kinds").KINDS
    }
