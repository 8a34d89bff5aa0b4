"""Asking for a file, and fetching it."""

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import get_language

from support.downloads import named_download
from support.made_files.kinds import Kind, Subject, kinds
from support.made_files.making import KEPT_FOR, WAIT_FOR_A_WORKER, file_queue
from support.models import MadeFile
from support.refusals import ConflictError
from support.throttle import Limit

ORDERS = Limit("files", times=60, minutes=60)


@transaction.atomic
def file_order(*, request: HttpRequest, kind: Kind, subject: int) -> MadeFile:
    """Asking again replaces the earlier file, which may be out of date, and stops its task."""
    kind.look_up(request, subject)
    if not (request.user.is_authenticated or request.session.session_key):
        request.session.create()
    owner = _owner(request)
    if not request.user.is_staff:
        ORDERS.spend(owner)
    order = {"owner": owner, "kind": kind.name, "subject": subject}
    MadeFile.objects.filter(**order).delete()
    now = timezone.now()
    file = MadeFile.objects.create(
        **order, language=get_language(), due_at=now + WAIT_FOR_A_WORKER, expires_at=now + KEPT_FOR
    )
    file_queue(file_id=file.pk, kind=kind.name)
    return file


def own_file(request: HttpRequest, pk: int) -> tuple[MadeFile, Subject]:
    """Only for the one who asked, and only while they could ask again."""
    own = MadeFile.objects.filter(owner=_owner(request), expires_at__gt=timezone.now())
    file = get_object_or_404(own.defer("content"), pk=pk)
    return file, kind_named(file.kind).look_up(request, file.subject)


def kind_named(name: str) -> Kind:
    if name not in kinds():
        raise Http404
    return kinds()[name]


def file_download(file: MadeFile) -> HttpResponse:
    if file.state != MadeFile.State.READY:
        raise ConflictError("This file is not ready.")
    whole = get_object_or_404(MadeFile, pk=file.pk)
    return named_download(bytes(whole.content), whole.name)


def _owner(request: HttpRequest) -> str:
    if request.user.is_authenticated:
        return f"user:{request.user.pk}"
    return f"session:{request.session.session_key}"
