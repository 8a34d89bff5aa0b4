"""Hands the club's people to `skatcore.matching`, and puts its reasons into words."""

from collections.abc import Iterable

from django.utils.translation import gettext_lazy as _

from clubs.models import Member, Person
from skatcore.matching import Identity, Reason

REASONS = {
    Reason.NAME: _("same name"),
    Reason.BIRTH_DATE: _("same name and date of birth"),
    Reason.NUMBER: _("same name and number"),
    Reason.RENAMED: _("same number and date of birth, new name"),
    Reason.SIMILAR_NAME: _("similar name"),
    Reason.PART_OF_NAME: _("part of the name agrees"),
    Reason.OTHER_SURNAME: _("other surname, but the details agree"),
    Reason.SIMILAR_BIRTH_DATE: _("same name, slightly different date of birth"),
    Reason.SIMILAR_CLUB: _("same name, similar club"),
    Reason.SEVERAL: _("several people have this name"),
    Reason.CONTESTED: _("another entry may mean the same person"),
    Reason.REPEATED: _("the name is there twice"),
    Reason.TOO_MANY: _("very many people have this name"),
    Reason.NO_NAME: _("this is not a name"),
    Reason.OTHER_NAME: _("other name"),
    Reason.OTHER_BIRTH_DATE: _("same name, other date of birth"),
    Reason.OTHER_CLUB: _("same name, other club"),
    Reason.OTHER_NUMBER: _("same name, other number"),
    Reason.NUMBER_TAKEN: _("someone else has this number"),
    Reason.UNKNOWN: _("not known so far"),
    Reason.ANSWERED: _("as you answered"),
}


def reason_text(reason: Reason) -> str:
    """A few words that can stand in brackets after a name."""
    return str(REASONS[reason])


def person_identity(person: Person, *, club: str = "", number: str = "") -> Identity:
    """Of a guest, or of anyone whose membership plays no part."""
    club = club or person.club_name
    return Identity(person.whole_name, born=person.birth_date, number=number, club=club)


def member_identity(member: Member, *, club: str = "", number: str | None = None) -> Identity:
    """`number` stands in for the member number, where numbers are of another kind."""
    return Identity(
        member.person.whole_name,
        born=member.person.birth_date,
        number=member.member_number if number is None else number,
        club=club,
        phone=member.phone,
        email=member.email,
    )


def member_identities(members: Iterable[Member], *, club: str = "") -> dict[int, Identity]:
    """By the id of the person, without those who are anonymised."""
    return {
        member.person_id: member_identity(member, club=club)
        for member in members
        if not member.person.is_anonymised
    }
