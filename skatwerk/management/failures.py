"""What a command says in place of a traceback."""

from django.conf import settings
from django.db import DatabaseError


def database_failure(error: DatabaseError) -> str:
    where = "at DATABASE_URL" if settings.DATABASE_URL else f"in {settings.DATA_FOLDER}"
    reason = str(error).partition("\n")[0]
    return f"Cannot use the database {where}: {reason}"
