"""A desk's assistant has no account, so each kind decides who gets in."""

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRefresh

from support.downloads import named_download
from support.made_files.orders import file_download, file_order, kind_named, own_file
from support.right_of_way import right_of_way


@login_not_required
def order(request: HttpRequest, kind: str, subject: int) -> HttpResponse:
    """A plain link, like that to any other file: it changes nothing that anyone else sees."""
    wanted = kind_named(kind)
    if wanted.look_up(request, subject).is_quick:
        with right_of_way():
            file = wanted.make(subject, lambda done, total: None)
        return named_download(file.content, file.name)
    return redirect("file", file_order(request=request, kind=wanted, subject=subject).pk)


@login_not_required
@never_cache
def progress(request: HttpRequest, pk: int) -> HttpResponse:
    is_poll = "HX-Request" in request.headers
    try:
        file, subject = own_file(request, pk)
    except Http404:
        return HttpResponseClientRefresh() if is_poll else _gone(request)
    context = {"file": file, "subject": subject, "title": kind_named(file.kind).title}
    return render(request, "files/progress.html" if is_poll else "files/file.html", context)


@login_not_required
def content(request: HttpRequest, pk: int) -> HttpResponse:
    try:
        return file_download(own_file(request, pk)[0])
    except Http404:
        return _gone(request)


@login_not_required
def cancel(request: HttpRequest, pk: int) -> HttpResponse:
    file, subject = own_file(request, pk)
    if request.method == "POST":
        file.delete()
    return redirect(subject.back_url)


def _gone(request: HttpRequest) -> HttpResponse:
    reason = _("This file is no longer there. Go back and ask for it again.")
    return render(request, "refused.html", {"reason": reason}, status=404)


urlpatterns = [
    path("files/<int:pk>/", progress, name="file"),
    path("files/<int:pk>/content/", content, name="file-content"),
    path("files/<int:pk>/cancel/", cancel, name="file-cancel"),
    path("files/new/<slug:kind>/<int:subject>/", order, name="file-order"),
]
