from django.db import transaction

from clubs.importing.plan import Action, Plan
from clubs.importing.rows import steps_of
from clubs.importing.upload import Importer
from clubs.models import PERSON_FIELDS
from clubs.services.member_import import people_rewrite
from support.reading import Table
from tournaments.entrants.selectors.entrant_import import OF_AN_ENTRANT, entrants_plan
from tournaments.entrants.services.entrants import entrants_add
from tournaments.events.services.locking import lock_tournament
from tournaments.models import Entrant, Tournament


def entrant_importer(tournament: Tournament, *, present: bool) -> Importer:
    return Importer(
        OF_AN_ENTRANT,
        lambda table: entrants_plan(tournament, steps_of(table)),
        lambda table: entrants_import(tournament=tournament, table=table, present=present),
    )


def entrants_import(*, tournament: Tournament, table: Table, present: bool) -> Plan:
    """All rows or none, in the file's order. Members and earlier entrants stay as they are."""
    steps = steps_of(table)
    status = Entrant.Status.PRESENT if present else Entrant.Status.REGISTERED
    with transaction.atomic():
        lock_tournament(tournament.pk)
        plan = entrants_plan(tournament, steps)
        plan.require_no_faults()
        if not (new := plan.having(Action.CREATED)):
            return plan
        people = [
            ({"member": step.member.pk} if step.member else {"name": step.name})
            | {"status": status, "club_name": "" if step.member else step.details.get("club_name")}
            for step in new
        ]
        guests = []
        for step, entrant in zip(
            new, entrants_add(tournament=tournament, people=people), strict=True
        ):
            if not (step.member or entrant.partner):  # a pair's row holds two names
                for name in step.details.keys() & PERSON_FIELDS:
                    setattr(entrant.person, name, step.details[name])
                entrant.person.set_name(
                    step.details.get("first_name", ""), step.details["last_name"]
                )
                guests.append(entrant.person)
        people_rewrite(guests)
    return plan
