"""A form that is sent twice is carried out once, whichever view takes it.

Django masks the CSRF token anew for every page, so it tells one showing of a form from the
next. The same content from the same showing is a repeat, and leads where the first one led.
"""

import hashlib
import json
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from typing import Any
from urllib.parse import unquote_plus

from django.conf import settings
from django.contrib import messages
from django.contrib.messages.storage.cookie import CookieStorage
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRedirect

from support.middleware import RefusalRedirect
from support.models import SentForm
from support.outages import DATABASE_OUTAGE
from support.tokens import new_token

TOKEN = "csrfmiddlewaretoken"
# From static/js/sent-forms.js, when Back has fetched the page anew: the token it had before.
EARLIER_TOKEN = "earlier_token"
# Changes with every form that is carried out, and so shows whether an answer has arrived.
RECEIPT_COOKIE = "receipt"
KEPT_FOR = timedelta(days=1)
LONGEST_WAIT = timedelta(seconds=30)
POLL_SECONDS = 0.05


class SentFormMiddleware(MiddlewareMixin):
    """Stands outside the sessions and messages, in order to see the cookies that they set."""

    def process_view(
        self, request: HttpRequest, view: Any, args: Any, route: Any
    ) -> HttpResponse | None:
        is_api = getattr(view, "csrf_exempt", False)
        if request.method != "POST" or is_api or TOKEN not in request.POST:
            return None
        if hasattr(view, "needs_no_database"):  # a restore, which sees to repeats itself
            return None
        this = {"form": _form_of(request), "content": _content_of(request)}
        while True:
            first = SentForm.objects.filter(**this).first()
            if first is None:
                if claimed := _claim(request, this):
                    vars(request)["sent_form"] = claimed
                    return None
            elif first.led_to:
                return _answer_again(request, first)
            elif abs(timezone.now() - first.sent_at) > LONGEST_WAIT:  # the clock may be set back
                return _outcome_unknown(request)
            else:
                time.sleep(POLL_SECONDS)

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if sent := vars(request).get("sent_form"):
            # The view's answer is true, and must reach the user even if the database fails now.
            with suppress(*DATABASE_OUTAGE):
                _remember(sent, response)
        return response


def answers_forget(names_someone: Callable[[str], bool]) -> None:
    """A stored answer may hold a name: in its notice, or in the search that it leads back to."""
    notice = f"{CookieStorage.cookie_name}="
    for sent in SentForm.objects.exclude(led_to=""):
        cookies = [cookie for cookie in sent.cookies if not cookie.startswith(notice)]
        path, _mark, query = sent.led_to.partition("?")
        led_to = path if names_someone(unquote_plus(query)) else sent.led_to
        if (cookies, led_to) != (sent.cookies, sent.led_to):
            SentForm.objects.filter(pk=sent.pk).update(cookies=cookies, led_to=led_to)


def _form_of(request: HttpRequest) -> str:
    showing = request.POST.get(EARLIER_TOKEN) or request.POST[TOKEN]
    browser = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
    return _digest([browser, showing, request.get_full_path()])


def _content_of(request: HttpRequest) -> str:
    fields = [each for each in request.POST.lists() if each[0] not in (TOKEN, EARLIER_TOKEN)]
    files = []
    for name, uploads in request.FILES.lists():
        for upload in uploads:
            files.append((name, hashlib.sha256(upload.read()).hexdigest()))
            upload.seek(0)
    return _digest([sorted(fields), files])


def _digest(value: object) -> str:
    """Keyed, because a form may hold a password."""
    return salted_hmac(__name__, json.dumps(value), algorithm="sha256").hexdigest()


def _receipt_of(request: HttpRequest) -> str:
    return _digest(request.COOKIES.get(RECEIPT_COOKIE))


def _claim(request: HttpRequest, this: dict[str, str]) -> SentForm | None:
    """Of two requests at once, the database lets one through."""
    try:
        with transaction.atomic():
            SentForm.objects.filter(sent_at__lt=timezone.now() - KEPT_FOR).delete()
            return SentForm.objects.create(receipt=_receipt_of(request), **this)
    except IntegrityError:
        return None


def _remember(sent: SentForm, response: HttpResponseBase) -> None:
    """A view that has carried a form out redirects. Any other form may be sent again."""
    led_to = response.get("Location") or response.get("HX-Redirect") or ""
    row = SentForm.objects.filter(pk=sent.pk)
    asks_to_sign_in = led_to.startswith(f"{reverse(settings.LOGIN_URL)}?")
    if not led_to or asks_to_sign_in or isinstance(response, RefusalRedirect):
        row.delete()
        return
    response.set_cookie(
        RECEIPT_COOKIE,
        new_token(),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    cookies = [cookie.OutputString() for cookie in response.cookies.values()]
    with transaction.atomic():
        # Changing a form and then changing it back is no repeat.
        SentForm.objects.filter(form=sent.form).exclude(led_to="").delete()
        row.update(led_to=led_to, cookies=cookies)


def _answer_again(request: HttpRequest, first: SentForm) -> HttpResponse:
    is_htmx = "HX-Request" in request.headers
    response = (HttpResponseClientRedirect if is_htmx else HttpResponseRedirect)(first.led_to)
    if _receipt_of(request) == first.receipt:
        # A second tap drops the first answer, and with it a stranger's only key to what he made.
        for cookie in first.cookies:
            response.cookies.load(cookie)
    else:
        messages.info(request, _("You had already sent this. It was not done a second time."))
    return response


def _outcome_unknown(request: HttpRequest) -> HttpResponse:
    reason = _(
        "This form was sent before, and has had no answer yet. Look whether it has arrived. "
        "If not, open its page anew and send it from there."
    )
    return render(request, "refused.html", {"reason": reason}, status=409)
