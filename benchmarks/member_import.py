"""Imports long member lists, beside adding the same members one by one, and a bloated workbook.

Run `python -m benchmarks.member_import`. It exits with 1 if a target is missed.
"""

import sys
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from io import BytesIO
from random import Random
from time import perf_counter, process_time
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.db import transaction
from openpyxl import Workbook, load_workbook

from benchmarks.installation import empty_installation

SMALL, LARGE = 5_000, 50_000
MAX_SECONDS, MAX_FACTOR = 3, 12
EXCELS_ROWS = 2**20
HEADINGS = ("Mitgl.-Nr.", "Name", "Vorname", "Geb.-Datum")
Row = tuple[str, str, str, date]


def invented(count: int) -> list[Row]:
    """With many namesakes."""
    random = Random(count)

    def name() -> str:
        return "".join(random.choices(["mü", "ler", "an", "ke", "rö", "sa", "to"], k=3)).title()

    first = date(1935, 1, 1)
    return [
        (f"{n:06}", name(), name(), first + timedelta(random.randrange(25_000)))
        for n in range(count)
    ]


def as_csv(rows: list[Row]) -> bytes:
    lines = [HEADINGS, *((*row[:3], f"{row[3]:%d.%m.%Y}") for row in rows)]
    return "\r\n".join(map(";".join, lines)).encode("cp1252")


def as_xlsx(rows: list[Row]) -> bytes:
    book, file = Workbook(write_only=True), BytesIO()
    sheet = book.create_sheet()
    for row in (HEADINGS, *rows):
        sheet.append(row)
    book.save(file)
    return file.getvalue()


def formatted_to_the_last_row() -> bytes:
    """One member, and two columns of cells that have a format and nothing else."""
    rows = "".join(
        f'<row r="{row}"><c r="A{row}" s="1"/><c r="B{row}" s="1"/></row>'
        for row in range(3, EXCELS_ROWS + 1)
    )
    file = BytesIO()
    with ZipFile(BytesIO(as_xlsx(invented(1)))) as plain, ZipFile(file, "w", ZIP_DEFLATED) as book:
        for name in plain.namelist():
            book.writestr(
                name, plain.read(name).replace(b"</sheetData>", rows.encode() + b"</sheetData>")
            )
    return file.getvalue()


def read_with_openpyxl(content: bytes) -> None:
    (sheet,) = load_workbook(BytesIO(content), read_only=True).worksheets
    sheet.reset_dimensions()
    assert sum(any(row) for row in sheet.iter_rows(values_only=True)) == 2


def new_club() -> Any:
    from clubs.models import Club

    return Club.objects.create(name="Benchmark")


def import_file(club: Any, content: bytes, **expected: int) -> None:
    from clubs.services.member_import import member_importer

    importer = member_importer(club)
    assert importer.carry_out(importer.read(content)).counts.items() >= expected.items()


def add_one_by_one(rows: list[Row]) -> None:
    from clubs.services.members import member_create

    club, keys = new_club(), ("member_number", "last_name", "first_name", "birth_date")
    with transaction.atomic():
        for row in rows:
            details: dict[str, Any] = dict(zip(keys, row, strict=True))
            member_create(club=club, **details)


def measure(label: str, work: Callable[[], None]) -> float:
    start, cpu = perf_counter(), process_time()
    work()
    seconds = perf_counter() - start
    print(f"{label:<34}{seconds:7.2f} s{process_time() - cpu:7.2f} s of CPU", flush=True)
    return seconds


def meets_targets(kind: str, save: Callable[[list[Row]], bytes]) -> bool:
    seconds = []
    for count in (SMALL, LARGE):
        run = partial(import_file, new_club(), save(invented(count)))
        seconds.append(measure(f"{count:,} from {kind}", partial(run, created=count)))
        measure("  the same file again", partial(run, unchanged=count))
    small, large = seconds
    print(f"  {LARGE:,} take {large / small:.1f} times as long")
    return small < MAX_SECONDS and large < MAX_FACTOR * small


def meets_target_when_bloated() -> bool:
    content = formatted_to_the_last_row()
    label = f"1 from {len(content) / 1e6:.1f} MB of formats"
    seconds = measure(label, partial(import_file, new_club(), content, created=1))
    measure("baseline: openpyxl only reads it", partial(read_with_openpyxl, content))
    return seconds < MAX_SECONDS


def main() -> int:
    with empty_installation():
        import_file(new_club(), as_csv(invented(10)))  # loading the modules is not measured
        print(f"Targets: {SMALL:,} in {MAX_SECONDS} s, {LARGE:,} in {MAX_FACTOR} times as long")
        met = [meets_targets("CSV", as_csv), meets_targets("Excel", as_xlsx)]
        measure(f"baseline: {SMALL:,} one by one", partial(add_one_by_one, invented(SMALL)))
        print(f"Target: {MAX_SECONDS} s for a workbook that is formatted to its last row")
        met.append(meets_target_when_bloated())
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
