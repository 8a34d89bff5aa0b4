"""Saves many people at once. As upserts: `bulk_update` builds a CASE for each row and field."""

from clubs.models import PERSON_FIELDS, Member, Person

MEMBER_FIELDS = ["member_number", "email", "phone", "joined_on", "left_on", "is_active"]
BATCH = 200


def people_rewrite(people: list[Person]) -> None:
    fields = [*PERSON_FIELDS, "sort_name"]
    Person.objects.bulk_create(
        people, BATCH, update_conflicts=True, unique_fields=["id"], update_fields=fields
    )


def members_rewrite(members: list[Member]) -> None:
    """They may have exchanged their numbers."""
    for start in range(0, len(members), BATCH):
        ids = [member.pk for member in members[start : start + BATCH]]
        Member.objects.filter(pk__in=ids).update(member_number="")
    Member.objects.bulk_create(
        members, BATCH, update_conflicts=True, unique_fields=["id"], update_fields=MEMBER_FIELDS
    )
