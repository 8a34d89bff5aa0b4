from pathlib import Path
from subprocess import list2cmdline
from sysconfig import get_path

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render

from support.backup.download import backup_download
from support.backup.places import drives, shares_the_disk
from support.backup.restart import restart
from support.backup.snapshots import snapshot_folder, snapshots, takes_snapshots
from support.backup.spare import spare_state

SNAPSHOTS_SHOWN = 5


def backups(request: HttpRequest) -> HttpResponseBase:
    if not request.user.is_superuser:
        raise PermissionDenied
    if request.method == "POST":
        return backup_download()
    spare = spare_state()
    context = {
        "drives": drives,
        "shares_the_disk": spare and shares_the_disk(spare.folder),
        "can_restore": bool(restart.stop_server),
        "takes_snapshots": takes_snapshots(),
        "snapshots": snapshots()[:SNAPSHOTS_SHOWN],
        "folder": snapshot_folder(),
        # Whoever starts with start.py has no `skatwerk` on their path.
        "command": list2cmdline([Path(get_path("scripts"), "skatwerk")]),
    }
    return render(request, "backups/backups.html", context)
