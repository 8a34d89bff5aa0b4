"""What each row says about a person, if it names one."""

import re
from collections.abc import Collection

from django.utils.translation import gettext as _

from clubs.importing.details import DetailsReader, at_most
from clubs.importing.labels import is_label
from clubs.importing.plan import Action, Step
from clubs.models import NAME_LENGTH, split_name
from skatcore.errors import UnreadableError
from support.reading import Row, Table

MOST_WORDS_IN_A_SURNAME = 4
SURNAME_KEYS = {"last_name", "name", "surname_first"}
_COLON_OR_DATE = re.compile(r":|\d[-./]\d\d?[-./]")
_PERSONAL = {"birth_date", "email", "phone", "salutation"}


def steps_of(table: Table, *, people: Collection[int] = ()) -> list[Step]:
    """A step for each row, with its details read. Rows that name nobody are settled already.

    `people` has the numbers of rows that are to count although they look like a heading or a sum.
    """
    if not SURNAME_KEYS.intersection(table.keys):
        raise UnreadableError(
            "No column with surnames was found. It needs a heading such as “Name” or “Surname”.",
            field="file",
        )
    reader = DetailsReader(table)
    steps = [Step(row.number, row.text[:NAME_LENGTH]) for row in table.rows]
    for step, row in zip(steps, table.rows, strict=True):
        with step.noting_refusals():
            _read(step, row, reader, is_person=row.number in people)
    if has_first_names(steps):
        _judge_lone_cells(table, steps, people)
    return steps


def _judge_lone_cells(table: Table, steps: list[Step], people: Collection[int]) -> None:
    """A single word is a heading if it stands out in a second way too, and else may be one."""
    named = [(step, row) for step, row in zip(steps, table.rows, strict=True) if step.details]
    others_have_more = 2 * sum(_has_one_cell(row) for _step, row in named) <= len(named)
    filled = {line.number for line in (*table.lines_above, *table.lines)}
    is_spaced = 2 * sum(row.number - 1 not in filled for _step, row in named) > len(named)
    for step, row in named:
        if row.number in people or not _has_one_cell(row):
            continue
        is_set_off = not is_spaced and row.number - 1 not in filled
        is_one_word = "first_name" not in step.details
        if is_one_word and (others_have_more or is_set_off):
            _skip(step, _("Looks like a heading. If it is a person, add a first name."))
        elif is_one_word or (others_have_more and is_set_off):
            step.may_be_heading = True
            column = row.line.cells.index(row.text)
            step.notes.append(table.note(row, column, _("Is this a person, or a heading?")))


def has_first_names(steps: list[Step]) -> bool:
    """Whether half of the people in the list have one, so that a row without stands out."""
    named = ["first_name" in step.details for step in steps if step.details]
    return 2 * sum(named) >= len(named)


def _read(step: Step, row: Row, reader: DetailsReader, *, is_person: bool) -> None:
    if row.is_footer and not is_person:
        return _skip(step, _("A sum or a footer."))
    first_name, last_name = _name_in(row)
    details, notes = reader.read(row)
    if not last_name:
        is_somebody = (first_name and not is_label(first_name)) or "birth_date" in details
        if is_somebody and not _has_one_cell(row):
            raise UnreadableError("The surname is missing.")
        return _skip(step, _("No surname."), may_be_person=False)
    name = f"{first_name} {last_name}".strip()
    if not is_person:
        if _has_one_cell(row) and _is_prose(first_name, last_name):
            return _skip(step, _("A remark, not a name."))
        if is_label(name) and not _PERSONAL.intersection(details):
            return _skip(step, _("A heading or a figure, not a name."))
    if not any(map(str.isalpha, name)):
        if _has_one_cell(row):  # a rule, a year or a date between the names
            return _skip(step, _("A remark, not a name."), may_be_person=False)
        raise UnreadableError("“%(text)s” is not a name.", text=last_name[:40])
    step.name, step.notes = at_most(NAME_LENGTH)(name), notes
    step.details = details | {"last_name": last_name}
    if first_name:
        step.details["first_name"] = first_name
    return None


def _skip(step: Step, reason: str, *, may_be_person: bool = True) -> None:
    step.details, step.notes = {}, []
    step.may_be_person = may_be_person
    step.settle(Action.SKIPPED, reason)


def _has_one_cell(row: Row) -> bool:
    return len(row.line.cells) - row.line.cells.count("") == 1


def _is_prose(first_name: str, last_name: str) -> bool:
    is_long = not first_name and last_name.count(" ") >= MOST_WORDS_IN_A_SURNAME
    return is_long or bool(_COLON_OR_DATE.search(f"{first_name} {last_name}"))


def _name_in(row: Row) -> tuple[str, str]:
    # Beside "Surname", "Name" is the whole name or the first name.
    if "last_name" in row.columns:
        if "first_name" in row.columns or row["last_name"] in row["name"]:
            first_name = row["name"].replace(row["last_name"], "").strip(", ")
            return row["first_name"] if "first_name" in row.columns else first_name, row[
                "last_name"
            ]
        return row["name"], row["last_name"]
    whole = row["surname_first"] or row["name"]
    if row["surname_first"] and " " in whole and "," not in whole:
        last_name, first_name = whole.rsplit(" ", 1)
        return first_name, last_name
    return name_parts(whole)


def name_parts(whole: str) -> tuple[str, str]:
    """The first name and the surname of "Otto Brandt" or "Brandt, Otto"."""
    last_name, comma, first_name = whole.partition(",")
    return (first_name.strip(), last_name.strip()) if comma else split_name(whole)
