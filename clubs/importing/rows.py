"""What each row says about a person, if it names one."""

import re
from collections.abc import Collection

from django.utils.translation import gettext as _

from clubs.importing.departed import heads_the_departed, hints_at_departure, without_mark
from clubs.importing.details import DetailsReader, at_most
from clubs.importing.labels import is_label
from clubs.importing.plan import Action, Step
from clubs.models import NAME_LENGTH, split_name
from skatcore.errors import UnreadableError
from support.reading import Row, Table

MOST_WORDS_IN_A_SURNAME = 4
SURNAME_KEYS = {"last_name", "name", "surname_first"}
_NAME_KEYS = ("last_name", "name", "surname_first", "first_name")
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
    _note_departures(table, steps)
    return steps


def _note_departures(table: Table, steps: list[Step]) -> None:
    """A mark on the name makes a former member. A remark or a heading only raises the doubt."""
    is_under_heading = False
    for step, row in zip(steps, table.rows, strict=True):
        if not step.details:
            if step.action == Action.SKIPPED and _has_one_cell(row):
                is_under_heading = heads_the_departed(row.text)
            continue
        cell = row.line.cell
        names = [at for key in _NAME_KEYS for at in row.columns.get(key, ())]
        if marked := [at for at in names if without_mark(cell(at)) != cell(at)]:
            step.details["former"] = True
            note = table.note(row, marked[0], _("Marked as having died or left."))
        elif step.details.get("former") or "left_on" in step.details:
            continue
        else:
            hints = [at for at, text in enumerate(row.line.cells) if hints_at_departure(text)]
            if not (hints or is_under_heading):
                continue
            note = table.note(row, (hints or names)[0], _("Has this person died or left?"))
        step.may_be_left_out = True
        step.notes.append(note)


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
            step.may_be_left_out = True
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
    def cell(key: str) -> str:
        return without_mark(row[key])

    # Beside "Surname", "Name" is the whole name or the first name.
    if "last_name" in row.columns:
        name, last_name = cell("name"), cell("last_name")
        if "first_name" in row.columns:
            return cell("first_name"), last_name
        return name.replace(last_name, "").strip(", ") if last_name in name else name, last_name
    whole = cell("surname_first") or cell("name")
    if row["surname_first"] and " " in whole and "," not in whole:
        last_name, first_name = whole.rsplit(" ", 1)
        return first_name, last_name
    return name_parts(whole)


def name_parts(whole: str) -> tuple[str, str]:
    """The first name and the surname of "Otto Brandt" or "Brandt, Otto"."""
    last_name, comma, first_name = whole.partition(",")
    return (first_name.strip(), last_name.strip()) if comma else split_name(whole)
