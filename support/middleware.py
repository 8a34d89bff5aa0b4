from collections.abc import Callable

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme

from skatcore.errors import RuleError
from support.refusals import TooManyError, message_of

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


class ContentSecurityPolicyMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if not _is_part_of_a_page(request, response):
            response.headers.setdefault("Content-Security-Policy", POLICY)
        return response


def _is_part_of_a_page(request: HttpRequest, response: HttpResponse) -> bool:
    """Scripts and stylesheets obey their page's policy, and dozens of copies slow a first visit."""
    is_code = response.get("Content-Type", "").startswith(("text/css", "text/javascript"))
    return is_code and request.path.startswith(settings.STATIC_URL)


class RefusalRedirect(HttpResponseRedirect):
    """Unlike any other redirect after a form, this says that nothing was done."""


class RefusalMiddleware(MiddlewareMixin):
    """A button whose action is refused leads back to its page, with the reason.

    Forms with fields use `support.forms.refusals_on`, which also keeps what was typed.
    """

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, RuleError):
            return None
        back = request.headers.get("Referer", "")
        if request.method == "POST" and url_has_allowed_host_and_scheme(back, request.get_host()):
            messages.error(request, message_of(error))
            return RefusalRedirect(back)
        status = 429 if isinstance(error, TooManyError) else 400
        return render(request, "refused.html", {"reason": message_of(error)}, status=status)
