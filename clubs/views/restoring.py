"""Going back to a copy: for the operator, a new installation, and a damaged one.

With a link's secret, these pages ask nothing of a database that may not answer.
"""

from pathlib import Path
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRefresh

from clubs.services.accounts import setup_is_open
from clubs.views.folders import browsing
from skatcore.errors import IllegalError, RuleError
from support.backup.copies import copies_at_hand, copies_in, first_good, own_copies
from support.backup.damage import condition
from support.backup.restart import restart, restore_order
from support.backup.restore import restore_check, upload_keep
from support.outages import needs_no_database
from support.refusals import message_of, refusing_os_errors


def restore(request: HttpRequest) -> HttpResponse:
    if not request.user.is_superuser:
        raise PermissionDenied
    return _page(request, by_link=False)


@needs_no_database
@login_not_required
def restore_by_link(request: HttpRequest, token: str) -> HttpResponse:
    is_rescue = condition.flaw and constant_time_compare(token, condition.rescue_token)
    if not (is_rescue or (not condition.is_unusable and setup_is_open(token))):
        reason = _("This link no longer works. Each start of Skatwerk shows the current one.")
        return render(request, "backups/link_spent.html", {"reason": reason}, status=404)
    return _page(request, by_link=True)


@needs_no_database
@login_not_required
@never_cache
def restoring(request: HttpRequest) -> HttpResponse:
    """Asks again and again, until the new process answers."""
    if "HX-Request" in request.headers:
        return HttpResponse(status=204) if restart.arguments else HttpResponseClientRefresh()
    if not (restart.arguments or restart.reaches or restart.failure):
        return redirect("home")
    context = {
        "is_waiting": bool(restart.arguments),
        "reaches": restart.reaches,
        "failure": restart.failure and message_of(restart.failure),
    }
    return render(request, "backups/restoring.html", context)


def _page(request: HttpRequest, *, by_link: bool) -> HttpResponse:
    context: dict[str, Any] = {"by_link": by_link, "condition": condition}
    if request.method == "POST":
        try:
            restore_order(_chosen(request))
            return redirect("restoring")
        except RuleError as error:
            context["refusal"] = message_of(error)
    if "folder" in request.GET:
        context |= browsing(request.GET["folder"])
        context["copies"] = copies_in(context["folder"])
    else:
        context["copies"] = copies_at_hand()
        if condition.flaw:
            context["best"] = first_good(own_copies())
    return render(request, "backups/restore.html", context)


def _chosen(request: HttpRequest) -> Path | None:
    if "empty" in request.POST and condition.is_unusable:
        return None
    upload, path = request.FILES.get("file"), request.POST.get("path", "")
    if not (upload or path):
        raise IllegalError("Choose a file first.")
    with refusing_os_errors(upload.name if upload else path):
        source = upload_keep(upload.chunks()) if upload else Path(path)
        restore_check(source)
    return source
