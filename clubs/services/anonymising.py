"""Anonymising. Other apps do their part through `clubs.registry`."""

from collections import defaultdict
from collections.abc import Collection
from functools import partial

from axes.models import AccessAttempt, AccessFailureLog, AccessLog
from django.contrib.admin.models import LogEntry
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db import transaction

from clubs.mentions import Place, every_place_naming, rewritten
from clubs.models import Club, Member, Person, Role, User
from clubs.registry import COPY_DROPPERS, FORGETTERS, HOLDINGS, Writing, names_changed
from clubs.selectors import serves_elsewhere
from clubs.services.members import check_an_admin_remains, lock_club
from skatcore.matching.mentions import NameFinder
from support.sent_forms import answers_forget
from support.text import fold


@transaction.atomic
def person_anonymise(*, club: Club, person: Person, also: Collection[str] = ()) -> None:
    """Results and dues stay, under a number. There is no way back.

    `also` has the keys of the doubtful places, from `places_naming`, that mean this person.
    """
    lock_club(club.pk)
    person.refresh_from_db()
    if person.is_anonymised:
        return
    member = person.memberships.first()
    if member:
        check_an_admin_remains(member)
    chosen = set(also)
    found = every_place_naming(club, person)
    places = [each for each in found if each.is_certain or each.key in chosen]
    _replace(places, person.placeholder)
    for forget in FORGETTERS:
        forget(club, person)
    for holding in HOLDINGS:
        if holding.forget:
            holding.forget(person)
    sign_in_names = _end_membership(member) if member else []
    finder = NameFinder((person.first_name, person.last_name))
    _forget_failed_sign_ins(finder, sign_in_names)
    answers_forget(lambda text: bool(finder.find(text)))
    for drop_copies in COPY_DROPPERS:
        drop_copies(club)
    nobody = Person(pk=person.pk, is_anonymised=True)
    nobody.set_name("", person.placeholder)
    nobody.save()
    person.refresh_from_db()
    names_changed([person.pk])


def _replace(places: list[Place], placeholder: str) -> None:
    by_row: dict[tuple[Writing, int], list[Place]] = defaultdict(list)
    for place in places:
        by_row[place.writing, place.row].append(place)
    for (writing, pk), found in by_row.items():
        rows = writing.model._default_manager.filter(pk=pk)
        column = writing.model._meta.get_field(writing.field)
        longest = writing.longest or getattr(column, "max_length", None)
        change = partial(_replaced, places=found, placeholder=placeholder, longest=longest)
        for value in rows.select_for_update().values_list(writing.field, flat=True):
            rows.update(**{writing.field: rewritten(writing, value, change)})


def _replaced(text: str, *, places: list[Place], placeholder: str, longest: int | None) -> str:
    for start, end, _ in sorted(
        (each.mention for each in places if each.text == text), reverse=True
    ):
        text = text[:start] + placeholder + text[end:]
    return text[:longest].rstrip()


def _end_membership(member: Member) -> list[str]:
    """Says with which names they may have tried to sign in."""
    user, names = member.user, [member.email]
    # A user name is a name too. An account that serves elsewhere is not this club's to close.
    closes = not serves_elsewhere(member)
    # A fresh row in its place, so that no field is overlooked.
    same = {"pk": member.pk, "club_id": member.club_id, "person_id": member.person_id}
    Member(**same, role=Role.MEMBER, is_active=False).save()
    if user and closes:
        names += [user.username, user.email]
        _close(user)
    return names


def _close(user: User) -> None:
    LogEntry.objects.filter(content_type__model="user", object_id=str(user.pk)).delete()
    sessions = Session.objects.iterator()
    own = [each.pk for each in sessions if each.get_decoded().get(SESSION_KEY) == str(user.pk)]
    Session.objects.filter(pk__in=own).delete()
    user.delete()


def _forget_failed_sign_ins(finder: NameFinder, names: list[str]) -> None:
    """Never those of an account that exists, since that would lift its lock-out."""
    own = {fold(name) for name in names if name}
    for model in (AccessAttempt, AccessFailureLog, AccessLog):
        tried = model.objects.exclude(username__in=User.objects.values("username"))
        for typed in set(tried.values_list("username", flat=True)):
            if typed and (fold(typed.strip()) in own or finder.find(typed)):
                tried.filter(username=typed).delete()
