"""Secrets that stand in for an account, and the session that remembers them."""

import secrets
from typing import TYPE_CHECKING

from django.db import models

from support.bounds import Bounds

if TYPE_CHECKING:
    from django.contrib.sessions.backends.base import SessionBase

TOKEN_LENGTH = 22
# No 0/O, 1/I/L or U/V: a code is read off paper and typed on a phone.
CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTWXYZ"
# Shorter than a table's, so that the start page's one field can tell them apart.
ROOM_CODE_LENGTH = 6
TOKENS, MOST_TOKENS_IN_A_SESSION = "tokens", 200
# As they are typed or sent, with room for spaces and slips.
TYPED_CODE, SENT_TOKEN = Bounds(max_length=20), Bounds(max_length=100)


def new_token() -> str:
    return secrets.token_urlsafe(16)


def token_field() -> "models.CharField[str, str]":
    return models.CharField(max_length=TOKEN_LENGTH, default=new_token, unique=True, editable=False)


def new_code(length: int = 8) -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(length))


def clean_code(typed: str) -> str:
    return "".join(filter(str.isalnum, typed)).upper()


def held_tokens(session: "SessionBase") -> list[str]:
    tokens: list[str] = session.get(TOKENS, [])
    return tokens


def hold_token(session: "SessionBase", token: str) -> None:
    """Exchange a link for the session cookie. Replacing the token revokes every such session."""
    others = [held for held in held_tokens(session) if held != token]
    tokens = [*others, token][-MOST_TOKENS_IN_A_SESSION:]
    if tokens != session.get(TOKENS):  # or a page that refreshes itself would write each time
        session[TOKENS] = tokens
