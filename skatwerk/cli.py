import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError

from skatwerk.management.failures import database_failure


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "skatwerk.settings")
    try:
        execute_from_command_line(["skatwerk", *sys.argv[1:]])
    except (ImproperlyConfigured, DatabaseError) as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(database_failure(error) if isinstance(error, DatabaseError) else str(error))
