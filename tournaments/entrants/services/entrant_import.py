from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import Q

from clubs.importing.fields import DIVISION
from clubs.importing.models import Import, ImportChange
from clubs.importing.plan import Action, Plan, Step
from clubs.importing.questions import NO_ANSWERS, Answers
from clubs.importing.rows import steps_of
from clubs.importing.upload import Importer
from clubs.models import PERSON_FIELDS, Person
from clubs.registry import names_changed
from clubs.services.bulk_people import people_rewrite
from clubs.services.import_undo import Target, import_record
from clubs.services.members import lock_club
from skatcore.errors import IllegalError
from support.reading import Table
from tournaments.divisions.selectors import (
    division_called,
    may_have_divisions,
    require_has_their_series,
)
from tournaments.divisions.services import division_named
from tournaments.entrants.selectors.entrant_import import OF_AN_ENTRANT, entrants_plan
from tournaments.entrants.services.entrants import entrants_add
from tournaments.entrants.services.pairs import two_names
from tournaments.entrants.services.waiting_list import waiting_list_advance
from tournaments.events.services.locking import lock_tournament
from tournaments.games import game_of
from tournaments.models import Entrant, Tournament
from tournaments.series.services.seating import drafts_refit
from tournaments.standings.services.standings import tournament_changed


def entrant_importer(tournament: Tournament, *, present: bool) -> Importer:
    return Importer(
        [*OF_AN_ENTRANT, *([DIVISION] if may_have_divisions(tournament) else [])],
        lambda table, answers=NO_ANSWERS: entrants_plan(
            tournament, steps_of(table, people=answers.people), answers, two_names
        ),
        lambda table, answers=NO_ANSWERS: entrants_import(
            tournament=tournament, table=table, present=present, answers=answers
        ),
        entrants_target(tournament),
    )


def entrants_target(tournament: Tournament) -> Target:
    return Target(tournament.club, f"entrants {tournament.pk}", partial(_revert, tournament))


def entrants_import(
    *, tournament: Tournament, table: Table, present: bool, answers: Answers = NO_ANSWERS
) -> Plan:
    """All rows or none, but for those in doubt. Of someone known, only gaps are filled."""
    steps = steps_of(table, people=answers.people)
    status = Entrant.Status.PRESENT if present else Entrant.Status.REGISTERED
    with transaction.atomic():
        lock_club(tournament.club_id)
        lock_tournament(tournament.pk)
        plan = entrants_plan(tournament, steps, answers, two_names)
        plan.require_fingerprint(answers.fingerprint)
        plan.require_no_faults()
        if plan.changes_anything:
            had = list(tournament.divisions.values_list("pk", flat=True))
            changes = _fill_gaps(tournament, plan.steps)
            changes += _enter(tournament, plan.having(Action.CREATED), status)
            if made := list(tournament.divisions.exclude(pk__in=had).values_list("pk", flat=True)):
                changes[0].data = {**changes[0].data, "divisions": made}
            plan.import_id = import_record(target=entrants_target(tournament), changes=changes).pk
    return plan


def _fill_gaps(tournament: Tournament, steps: list[Step]) -> list[ImportChange]:
    changes = [
        ImportChange(person=s.person, fields=s.changes) for s in steps if s.person and s.changes
    ]
    for change in changes:
        for name, (_before, after) in change.fields.items():
            if name in PERSON_FIELDS:
                setattr(change.person, name, after)
            elif name == "division":
                entrant = tournament.entrants.filter(person=change.person)
                if division := division_named(tournament=tournament, name=after):
                    require_has_their_series(division, entrant)
                    entrant.update(division=division)
            else:
                tournament.entrants.filter(person=change.person).update(**{name: after})
    people_rewrite([change.person for change in changes])
    names_changed([change.person_id for change in changes])
    return changes


def _enter(tournament: Tournament, steps: list[Step], status: str) -> list[ImportChange]:
    has_pairs = game_of(tournament).has_pairs(tournament)
    people = [_as_given(step, has_pairs) | {"status": status} for step in steps]
    changes, guests = [], []
    for step, entrant in zip(
        steps, entrants_add(tournament=tournament, people=people), strict=True
    ):
        changes.append(
            ImportChange(
                person=entrant.person, is_new=not step.person, data={"entrant": entrant.pk}
            )
        )
        if entrant.partner:
            changes.append(ImportChange(person=entrant.partner, is_new=not step.partner))
        elif not step.person:
            for name in step.details.keys() & PERSON_FIELDS:
                setattr(entrant.person, name, step.details[name])
            entrant.person.set_name(step.details.get("first_name", ""), step.details["last_name"])
            guests.append(entrant.person)
    people_rewrite(guests)
    return changes


def _as_given(step: Step, has_pairs: bool) -> dict[str, Any]:
    def known_or_new(person: Person | None, name: str) -> dict[str, Any]:
        return {"guest": person} if person else {"name": name}

    names = two_names(step.name) if has_pairs else [step.name]
    given = known_or_new(step.person, names[0]) | {"club_name": step.details.get("club_name")}
    if step.member:
        given = {"member": step.member.pk}
    given["division"] = step.details.get("division")
    given["team_name"] = step.details.get("team_name", "")
    return given | ({"partner": known_or_new(step.partner, names[1])} if has_pairs else {})


def _revert(tournament: Tournament, done: Import) -> None:
    lock_tournament(tournament.pk)
    ids, made = [], []
    for change in done.changes.all():
        ids.append(change.data.get("entrant"))
        made += change.data.get("divisions", [])
        if "division" in change.fields:
            given = division_called(tournament, change.fields["division"][1])
            tournament.entrants.filter(person=change.person_id, division=given).update(
                division=None
            )
        for name in change.fields.keys() & {"club_name", "team_name"}:
            before, after = change.fields[name]
            entered = tournament.entrants.filter(person=change.person_id)
            entered.filter(**{name: after}).update(**{name: before})
    entrants = tournament.entrants.filter(pk__in=filter(None, ids))
    started = tournament.series.started()
    in_use = (
        Q(pk__in=started.filter(occupants__entrant__isnull=False).values("occupants__entrant"))
        | Q(pk__in=started.filter(byes__isnull=False).values("byes__entrant"))
        | Q(has_paid=True)
    )
    if entrant := entrants.filter(in_use).first():
        raise IllegalError(
            "The import cannot be undone: %(name)s has played or paid since.", name=entrant.name
        )
    entrants.update(status=Entrant.Status.LEFT)
    try:
        drafts_refit(tournament=tournament)
    except IllegalError as error:
        raise IllegalError(
            "Those who remain do not fill the tables. Discard the draw first."
        ) from error
    entrants.delete()
    tournament.divisions.filter(pk__in=made, entrants=None).delete()
    waiting_list_advance(tournament=tournament)
    drafts_refit(tournament=tournament)
    tournament_changed(tournament_id=tournament.pk)
