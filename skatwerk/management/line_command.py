from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError


class LineCommand(BaseCommand):
    """Answers each line of a file with a line of output. Needs no database."""

    requires_system_checks = []

    def answers(self, lines: Iterable[str], **options: Any) -> Iterator[str]:
        raise NotImplementedError

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        try:
            # A stray byte spoils one line, not the whole file.
            lines = file.open(encoding="utf-8-sig", errors="replace")
        except OSError as error:
            raise CommandError(f"Cannot read {file} ({error.strerror}).") from None
        with lines:
            for answer in self.answers(lines, **options):
                self.stdout.write(answer)
