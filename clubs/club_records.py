"""This app's own part of merging, anonymising and downloading."""

from django.utils.translation import gettext_lazy as _

from clubs.importing.models import ImportChange
from clubs.models import Club, Due, Person
from clubs.registry import HOLDINGS, WRITINGS, Holding, Writing


def _one_due_a_year(stays: Person, goes: Person) -> None:
    """Money that was paid stays in the books; nobody owes twice."""
    kept = {due.year: due for due in Due.objects.filter(member__person=stays)}
    for extra in Due.objects.filter(member__person=goes, year__in=kept):
        due = kept[extra.year]
        if extra.paid_on:
            due.cents = extra.cents + (due.cents if due.paid_on else 0)
            due.paid_on = max(extra.paid_on, due.paid_on or extra.paid_on)
            due.save()
        extra.delete()


HOLDINGS.append(
    Holding("dues", Due, ["year", "cents", "paid_on"], "member", before_merge=_one_due_a_year)
)


def _forget_imported_details(person: Person) -> None:
    person.import_changes.update(is_new=False, fields={})


def _outlast_undoing(stays: Person, goes: Person) -> None:
    """Undoing an import must neither remove the merged person nor give them the other's past."""
    _forget_imported_details(goes)
    stays.import_changes.update(is_new=False)


HOLDINGS.append(
    Holding(
        "imports",
        ImportChange,
        ["made_by__made_at", "is_new", "fields", "data"],
        before_merge=_outlast_undoing,
        forget=_forget_imported_details,
    )
)
WRITINGS.append(Writing(_("Name of the club"), Club, "name", "pk"))
