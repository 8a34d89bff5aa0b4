"""Remembers what an import did, and takes it back."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import islice
from typing import Any

from django.db import transaction
from django.db.models import Max, Q, QuerySet

from clubs.importing.models import Import, ImportChange
from clubs.importing.numbers import blocked_numbers
from clubs.models import PERSON_FIELDS, Club, Due, Member, Person
from clubs.registry import APPEARANCES, HOLDINGS, names_changed
from clubs.services.bulk_people import BATCH, MEMBER_FIELDS, members_rewrite, people_rewrite
from clubs.services.members import lock_club
from skatcore.errors import IllegalError

IMPORTS_KEPT = 5
_DATES = ("birth_date", "joined_on", "left_on")


@dataclass(frozen=True)
class Target:
    """What is imported into. Whoever may import into it may undo that."""

    club: Club
    scope: str  # "members", or such as "entrants 7"
    # Takes back what is not about people. It may refuse.
    revert: Callable[[Import], None] = lambda done: None

    @property
    def imports(self) -> QuerySet[Import]:
        return self.club.imports.filter(scope=self.scope).order_by("-pk")


def import_record(
    *, target: Target, changes: Iterable[ImportChange], data: Mapping[str, Any] | None = None
) -> Import:
    """Inside the import's transaction, once it has written everything."""
    done = Import.objects.create(
        club=target.club, scope=target.scope, data=data or {}, last_appearances=_last_appearances()
    )
    waiting = iter(changes)
    while batch := list(islice(waiting, BATCH)):
        for change in batch:
            change.made_by_id = done.pk
        ImportChange.objects.bulk_create(batch)
    for old in target.imports[IMPORTS_KEPT:]:
        old.delete()
    return done


@transaction.atomic
def import_undo(*, target: Target, import_id: int) -> None:
    """All or nothing, the latest first. What was changed by hand since then stays."""
    lock_club(target.club.pk)
    done = target.imports.first()
    if done is None or done.pk != import_id:
        raise IllegalError("This import has been undone already, or a later one must go first.")
    target.revert(done)
    new = done.changes.filter(is_new=True).values("person")
    if done.data.get("made_members"):
        _remove_members(Member.objects.filter(person__in=new))
    _restore_fields(done)
    guests_forget_unless_needed(Person.objects.filter(pk__in=new))
    done.delete()


def guests_forget_unless_needed(people: QuerySet[Person]) -> None:
    """No page would list a guest without results, so nobody could anonymise them."""
    pointers = [each for each in Person._meta.related_objects if each.related_model != ImportChange]
    unused = {f"{each.field.related_query_name()}__isnull": True for each in pointers}
    people.filter(**unused).delete()


def _last_appearances() -> dict[str, int]:
    return {
        each.model._meta.label: each.model._default_manager.aggregate(last=Max("pk"))["last"] or 0
        for each in APPEARANCES
    }


def _remove_members(members: QuerySet[Member]) -> None:
    Due.objects.filter(member__in=members, paid_on=None).delete()
    in_use = Q(user__isnull=False)
    for holding in HOLDINGS:
        if holding.model is not ImportChange:
            rows = holding.model._default_manager.values(holding.field)
            in_use |= Q(pk__in=rows) if holding.leads_to_member else Q(person__in=rows)
    if member := members.filter(in_use).first():
        raise IllegalError(
            "The import cannot be undone: %(name)s has since been entered, played, paid dues"
            " or got an account.",
            name=member.person,
        )
    members.delete()


def _restore_fields(done: Import) -> None:
    changes = done.changes.exclude(fields={})
    members = done.club.members.filter(person__in=changes.values("person"))
    member_of = {member.person_id: member for member in members}
    numbers = {member.pk: member.member_number for member in member_of.values()}
    people: dict[int, Person] = {}
    renamed = []
    for change in changes.select_related("person"):
        person = people.setdefault(change.person_id, change.person)
        name, member = person.whole_name, member_of.get(person.pk)
        _restore(person, PERSON_FIELDS, change.fields)
        person.set_name(person.first_name, person.last_name)
        if member:
            _restore_member(member, change.fields)
        if person.whole_name != name:
            renamed.append(person.pk)
    _require_no_new_results(done, set(renamed))
    _keep_numbers_apart(done.club, list(member_of.values()), numbers)
    people_rewrite(list(people.values()))
    members_rewrite(list(member_of.values()))
    names_changed(list(people))


def _restore(record: Person | Member, names: Sequence[str], fields: Mapping[str, Any]) -> None:
    for name in fields.keys() & set(names):
        before, after = (
            date.fromisoformat(value) if value and name in _DATES else value
            for value in fields[name]
        )
        if getattr(record, name) == after:
            setattr(record, name, before)


def _restore_member(member: Member, fields: Mapping[str, Any]) -> None:
    dates = member.joined_on, member.left_on
    _restore(member, MEMBER_FIELDS, fields)
    if member.joined_on and member.left_on and member.left_on < member.joined_on:
        member.joined_on, member.left_on = dates  # the other one was changed since


def _require_no_new_results(done: Import, renamed: set[int]) -> None:
    """They were entered under the imported name, and may be another person's."""
    for each in APPEARANCES if renamed else ():
        last = done.last_appearances.get(each.model._meta.label, 0)
        since = each.at(done.club).filter(pk__gt=last).values_list("person", flat=True)
        if played := renamed.intersection(since):
            raise IllegalError(
                "The import cannot be undone: %(name)s has played under the new name since.",
                name=Person.objects.get(pk=min(played)),
            )


def _keep_numbers_apart(club: Club, members: list[Member], present: Mapping[int, str]) -> None:
    """A former number returns only if nobody has been given it meanwhile."""
    moving = {member.pk: member for member in members if member.member_number != present[member.pk]}
    numbers = dict(club.members.exclude(member_number="").values_list("pk", "member_number"))
    wanted = {pk: member.member_number for pk, member in moving.items()}
    for pk in blocked_numbers(numbers, wanted):
        moving[pk].member_number = present[pk]
