import json
from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from skatcore.errors import RuleError
from skatcore.skat.scan import most_likely_list
from support.refusals import message_of
from tournaments.paper.photo_limits import MOST_BYTES
from tournaments.paper.reading.files import page_count
from tournaments.paper.reading.page import scan_page


class Command(BaseCommand):
    help = "Read photos or scans of Skat lists, and print a line of JSON for each page."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", metavar="file")

    def handle(self, *, files: list[str], **_: Any) -> None:
        for name in files:
            for answer in _answers(Path(name)):
                self.stdout.write(json.dumps({"file": name, **answer}))


def _answers(file: Path) -> Iterator[dict[str, Any]]:
    try:
        with file.open("rb") as opened:
            data = opened.read(MOST_BYTES + 1)
        pages = page_count(data)
    except OSError as error:
        yield {"error": f"Cannot read this file ({error.strerror})."}
    except RuleError as error:
        yield {"error": message_of(error)}
    else:
        yield from (_answer(data, index) for index in range(pages))


def _answer(data: bytes, index: int) -> dict[str, Any]:
    try:
        reading = most_likely_list(scan_page(data, index).evidence)
    except RuleError as error:
        return {"error": message_of(error)}
    return {
        "games": [
            {"number": line.number, "declarer": line.declarer, "value": line.value}
            for line in reading.lines
        ],
        "totals": reading.totals,
        "doubtful": reading.doubtful,
        "mistakes": reading.mistakes,
        "slips": [asdict(slip) for slip in reading.slips],
        "doubtful_footers": reading.doubtful_footers,
    }
