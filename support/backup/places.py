"""Drives and folders of this computer, so that nobody has to type a path."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil
from django.conf import settings

# Where macOS and Linux put what is plugged in.
_PLUGGED_IN = ("/Volumes/", "/media/", "/run/media/", "/mnt/")


class Drive(NamedTuple):
    path: Path
    free_bytes: int
    is_removable: bool

    @property
    def name(self) -> str:
        return self.path.name or self.path.drive


def drives() -> list[Drive]:
    """All but the one with the data folder, sticks first."""
    found = []
    for each in psutil.disk_partitions(all=False):
        path, options = Path(each.mountpoint), each.opts.split(",")
        if path.drive or each.mountpoint.startswith(_PLUGGED_IN):
            with suppress(OSError):  # a card reader without a card
                if not shares_the_disk(path):
                    found.append(Drive(path, shutil.disk_usage(path).free, "removable" in options))
    return sorted(found, key=lambda drive: (not drive.is_removable, drive.path))


def shares_the_disk(folder: Path) -> bool:
    with suppress(OSError):
        return folder.stat().st_dev == Path(settings.DATA_FOLDER).stat().st_dev
    return False


def subfolders(folder: Path) -> list[Path]:
    visible = (path for path in folder.iterdir() if not path.name.startswith((".", "$")))
    return sorted(filter(os.path.isdir, visible), key=lambda path: path.name.casefold())
