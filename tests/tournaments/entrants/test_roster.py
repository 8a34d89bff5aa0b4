"""The members to tick for an evening."""

import re

import pytest
from django.urls import reverse

from clubs.models import Member, Person
from tests.factories import make_tournament


@pytest.mark.parametrize("page", ["evening-new", "entrants-pick"])
def test_two_members_of_one_name_are_told_apart(club, desk, page):
    ids = []
    for name, number in ("Dieter Becker", "17"), ("Dieter Becker", "42"), ("Ute Lang", "3"):
        person = Person.named(name)
        person.save()
        ids.append(Member.objects.create(club=club, person=person, member_number=number).pk)
    subject = club if page == "evening-new" else make_tournament(club, 0)

    html = desk.get(reverse(page, args=[subject.pk]), headers={"Accept-Language": "de"}).text

    boxes = dict(re.findall(r'name="members" value="(\d+)"[^>]*>\s*([^<]*?)\s*<', html))
    shown = [boxes[str(pk)] for pk in ids]
    assert shown == ["Dieter Becker (Nr. 17)", "Dieter Becker (Nr. 42)", "Ute Lang"]
