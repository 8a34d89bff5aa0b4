"""Choosing where the spare copy goes, and showing how fresh it is."""

from pathlib import Path

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from clubs.views.folders import browsing
from skatcore.errors import IllegalError
from support.backup.spare import spare_choose, spare_make_room, spare_stop
from support.refusals import refusing_os_errors


def spare(request: HttpRequest) -> HttpResponse:
    if not request.user.is_superuser:
        raise PermissionDenied
    if request.method != "POST":
        return render(request, "backups/spare.html", browsing(request.GET.get("folder", "")))
    folder = Path(request.POST.get("folder", ""))
    with refusing_os_errors(folder):
        if "stop" in request.POST:
            spare_stop()
        elif "make_room" in request.POST:
            kept = {"name": spare_make_room().name}
            messages.success(request, _("The earlier copy is kept as %(name)s.") % kept)
        elif folder.is_absolute() and folder.is_dir():
            spare_choose(folder)
        else:
            raise IllegalError("That stick or folder is not there. Plug it in, and choose again.")
    return redirect("backups")


@never_cache
def spare_line(request: HttpRequest) -> HttpResponse:
    """Empty for those who run no evening."""
    return render(request, "backups/spare_line.html", {"in_full": "full" in request.GET})
