"""Who has come: members to tick, names to type, and a slip in either."""

import re

import pytest
from django.urls import reverse

from clubs.models import Member, Person, Role
from clubs.services.members import member_create
from tests.factories import make_account, make_tournament
from tournaments.entrants.services.entrants import entrants_add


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


def test_a_members_misspelt_name_leads_only_an_admin_to_where_it_is_changed(club, desk, client):
    member = member_create(club=club, first_name="Karl", last_name="Kiebiz")
    people = [{"member": member.pk}, {"name": "Gisela Gast"}]
    karl, guest = entrants_add(tournament=make_tournament(club, 0), people=people)
    link = f'href="{reverse("member", args=[club.pk, member.pk])}"'

    page = desk.get(reverse("entrant", args=[karl.pk])).text
    assert link in page and "readonly" in page
    assert "readonly" not in desk.get(reverse("entrant", args=[guest.pk])).text
    client.force_login(make_account(club, Role.ORGANIZER))
    page = client.get(reverse("entrant", args=[karl.pk])).text
    assert link not in page and "readonly" in page


def test_two_names_in_one_line_do_not_become_one_player(club, desk):
    tournament = make_tournament(club, 0)
    url = reverse("entrants-pick", args=[tournament.pk])

    page = desk.post(url, {"names": "Dill, Dora\nAnna Alt, Berta Bube"}).text

    assert "“Anna Alt, Berta Bube” looks like several names" in page
    assert not tournament.entrants.exists()
