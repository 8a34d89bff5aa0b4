from itertools import chain

from django.db import transaction

from clubs.importing.fields import OF_A_MEMBER
from clubs.importing.members import matched_plan
from clubs.importing.models import ImportChange
from clubs.importing.plan import Action, Plan, Step
from clubs.importing.questions import NO_ANSWERS, Answers
from clubs.importing.rows import steps_of
from clubs.importing.upload import Importer
from clubs.models import Club, Member, Person
from clubs.registry import names_changed
from clubs.services.bulk_people import BATCH, members_rewrite, people_rewrite
from clubs.services.import_undo import Target, import_record
from clubs.services.members import as_shown, lock_club, set_details
from support.reading import Table


def member_importer(club: Club) -> Importer:
    return Importer(
        OF_A_MEMBER,
        lambda table, answers=NO_ANSWERS: matched_plan(
            club, steps_of(table, people=answers.people), answers
        ),
        lambda table, answers=NO_ANSWERS: members_import(club=club, table=table, answers=answers),
        Target(club, "members"),
    )


def members_import(*, club: Club, table: Table, answers: Answers = NO_ANSWERS) -> Plan:
    """All rows or none, but for those in doubt.

    An empty cell erases nothing, and nobody is removed for being absent.
    """
    # Before the lock, which on SQLite holds up every hand.
    steps = steps_of(table, people=answers.people)
    with transaction.atomic():
        lock_club(club.pk)
        plan = matched_plan(club, steps, answers)
        plan.require_fingerprint(answers.fingerprint)
        plan.require_no_faults()
        if not plan.changes_anything:
            return plan
        new, changed = plan.having(Action.CREATED), plan.having(Action.UPDATED)
        _update(changed)  # first, since it may free a number
        # A batch at a time: with all models in memory, collecting garbage outgrows the work.
        made = [
            pk for at in range(0, len(new), BATCH) for pk in _create(club, new[at : at + BATCH])
        ]
        plan.import_id = import_record(
            target=Target(club, "members"),
            changes=chain(
                (ImportChange(person_id=pk, is_new=True) for pk in made),
                (
                    ImportChange(person=s.member.person, fields=s.changes)
                    for s in changed
                    if s.member
                ),
            ),
            data={"made_members": True},
        ).pk
    return plan


def _create(club: Club, steps: list[Step]) -> list[int]:
    members = [Member(club=club, person=Person()) for _step in steps]
    for member, step in zip(members, steps, strict=True):
        set_details(member, step.details)
    Person.objects.bulk_create([member.person for member in members])
    Member.objects.bulk_create(members)
    return [member.person_id for member in members]


def _update(steps: list[Step]) -> None:
    members, renamed = [], []
    for step in steps:
        assert step.member
        before = as_shown(step.member.person)
        set_details(step.member, step.details)
        members.append(step.member)
        if as_shown(step.member.person) != before:
            renamed.append(step.member.person_id)
    people_rewrite([member.person for member in members])
    members_rewrite(members)
    names_changed(renamed)
