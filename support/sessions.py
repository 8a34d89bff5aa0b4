"""Django's sessions in the database, made safe for requests of one browser that run at once."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions import middleware
from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import SessionBase, UpdateError
from django.contrib.sessions.models import Session
from django.db import DatabaseError, transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from support.tokens import MOST_TOKENS_IN_A_SESSION, TOKENS, held_tokens, hold_token, new_code

# Two first requests begin a session each, and the browser keeps the cookie that comes last.
# So each also leaves its key under a name of its own, for longer than an answer can be under way.
BEGUN_COOKIE, BEGUN_SECONDS, MOST_BEGUN = "begun-", 600, 20


class SessionStore(db.SessionStore):
    """Saves only what this request has changed. The class's name salts the stored signatures."""

    was_flushed = False
    _as_read: dict[str, Any] | None = None

    def load(self) -> dict[str, Any]:
        data: dict[str, Any] = super().load()
        self._as_read = deepcopy(data)
        return data

    def save(self, must_create: bool = False) -> None:
        if must_create or self.session_key is None or self._as_read is None:
            super().save(must_create)
        else:
            try:
                self._save_changes(self._as_read)
            except DatabaseError as error:
                raise UpdateError from error  # as Django's own does
        self._as_read = deepcopy(dict(self.items()))

    @transaction.atomic
    def _save_changes(self, as_read: dict[str, Any]) -> None:
        if row := Session.objects.select_for_update().filter(pk=self.session_key).first():
            stored = self.decode(row.session_data)
            self._session_cache = _merged(as_read, dict(self.items()), stored)
        super().save()

    def flush(self) -> None:
        super().flush()
        self.was_flushed = True


def _merged(read: dict[str, Any], own: dict[str, Any], stored: dict[str, Any]) -> dict[str, Any]:
    merged = {key: value for key, value in stored.items() if key in own or key not in read}
    merged |= {key: value for key, value in own.items() if key not in read or read[key] != value}
    if TOKENS in own:
        known = {*read.get(TOKENS, []), *own[TOKENS]}
        meanwhile = [token for token in stored.get(TOKENS, []) if token not in known]
        merged[TOKENS] = [*own[TOKENS], *meanwhile][-MOST_TOKENS_IN_A_SESSION:]
    return merged


def gather_tokens(session: SessionBase, cookies: Mapping[str, str]) -> None:
    """From the other sessions that this browser has just begun. A sign-in is never taken over."""
    keys = {cookies[name] for name in _begun(cookies)} - {session.session_key}
    for key in filter(str.isalnum, keys):
        for token in held_tokens(SessionStore(key)):
            if token not in held_tokens(session):
                hold_token(session, token)


def _begun(cookies: Mapping[str, str]) -> list[str]:
    return [name for name in cookies if name.startswith(BEGUN_COOKIE)][-MOST_BEGUN:]


class SessionMiddleware(middleware.SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        gather_tokens(request.session, request.COOKIES)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        response = super().process_response(request, response)
        session, name = request.session, settings.SESSION_COOKIE_NAME
        key = response.cookies[name].value if name in response.cookies else ""
        if getattr(session, "was_flushed", False):  # signing out gives up the links too
            for begun in _begun(request.COOKIES):
                response.delete_cookie(begun)
        elif key and key != request.COOKIES.get(name) and SESSION_KEY not in session:
            response.set_cookie(
                BEGUN_COOKIE + new_code(),
                key,
                max_age=BEGUN_SECONDS,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response


def sessions_sweep() -> None:
    """Only reads while nothing has expired."""
    if Session.objects.filter(expire_date__lt=timezone.now()).exists():
        SessionStore.clear_expired()
