"""What every API route shares. DRF's settings name these, so this must not import its views."""

import re
from typing import Any

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import RequestDataTooBig
from django.utils.translation import gettext as _
from drf_spectacular.authentication import SessionScheme
from rest_framework import exceptions, serializers
from rest_framework.authentication import SessionAuthentication
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import JSONParser
from rest_framework.request import Request
from rest_framework.response import Response

from skatcore.errors import RuleError
from support.refusals import ConflictError, LockedError, TooManyError, message_of
from support.tokens import held_tokens

MOST_DIGITS = 30
_HALF_A_CHARACTER = re.compile(r"[\ud800-\udfff]")


class Body(serializers.Serializer[Any]):
    """A serializer that only translates; a service does the writing."""

    @classmethod
    def read(cls, request: Request, **options: Any) -> Any:
        return validated(cls(data=request.data, **options))


def validated(serializer: serializers.BaseSerializer[Any]) -> Any:
    serializer.is_valid(raise_exception=True)
    return serializer.validated_data


class SessionOrLinkAuthentication(SessionAuthentication):
    """A session that holds a link can write too, so it needs the same protection from CSRF."""

    def authenticate(self, request: Request) -> Any:
        signed_in = super().authenticate(request)
        if signed_in is None and held_tokens(request.session):
            self.enforce_csrf(request)
            return AnonymousUser(), None
        return signed_in


class SessionOrLinkScheme(SessionScheme):  # type: ignore[no-untyped-call]
    target_class = "support.api.SessionOrLinkAuthentication"


class BoundedJSONParser(JSONParser):
    def parse(self, stream: Any, media_type: Any = None, parser_context: Any = None) -> Any:
        length = int(parser_context["request"].META.get("CONTENT_LENGTH") or 0)
        if length > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            raise exceptions.ParseError(_("The request is too large (2 MB at most)."))
        try:
            sent = super().parse(stream, media_type, parser_context)
        except RecursionError:
            raise exceptions.ParseError(_("The request is nested too deeply.")) from None
        _require_printable(sent)
        return sent


def _require_printable(sent: Any) -> None:
    """A refusal may quote what was sent, so whatever cannot be printed stops here."""
    unchecked = [sent]
    while unchecked:
        match item := unchecked.pop():
            case dict():
                unchecked += [*item, *item.values()]
            case list():
                unchecked += item
            case int() if abs(item) >= 10**MOST_DIGITS:
                raise exceptions.ParseError(_("The request holds a number that is too long."))
            case str() if _HALF_A_CHARACTER.search(item):
                raise exceptions.ParseError(_("The request holds text that is not valid Unicode."))


class OneFormatNegotiation(DefaultContentNegotiation):
    """A route that answers with a file must not refuse a client that asks for that file."""

    def select_renderer(self, request: Request, renderers: Any, format_suffix: Any = None) -> Any:
        if len(renderers) == 1:
            return renderers[0], renderers[0].media_type
        return super().select_renderer(request, renderers, format_suffix)


def exception_handler(error: Exception, context: dict[str, Any]) -> Response | None:
    from rest_framework.views import exception_handler as default_handler

    if isinstance(error, RequestDataTooBig):
        error = exceptions.ParseError(_("The request is too large (2 MB at most)."))
    if not isinstance(error, RuleError):
        return default_handler(error, context)
    message = message_of(error)
    if isinstance(error, ConflictError):
        return Response({"detail": message, **error.details}, 409)
    if isinstance(error, TooManyError):
        return Response({"detail": message}, 429)
    if isinstance(error, LockedError):
        return Response({"detail": message, "locked": True}, 400)
    return Response({"detail": message} | ({error.field: [message]} if error.field else {}), 400)
