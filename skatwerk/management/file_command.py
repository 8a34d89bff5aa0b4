from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from skatcore.errors import RuleError
from support.refusals import message_of


class FileCommand(BaseCommand):
    """Moves data between the database and a file. A failure is one line, not a traceback."""

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **_: Any) -> str:
        try:
            return self.run(file)
        except RuleError as error:
            raise CommandError(message_of(error)) from error
        except OSError as error:
            raise CommandError(f"Cannot use {error.filename or file}: {error.strerror}") from error

    def run(self, file: Path) -> str:
        raise NotImplementedError
