from datetime import timedelta

from django.test import Client
from django.utils import timezone

from clubs.services.accounts import invitation_accept, invitation_issue
from clubs.services.dues import due_set
from clubs.services.members import member_create
from tests import factories
from tests.api_clients import API, ok


def test_a_used_invitation_says_so(club):
    member = member_create(club=club, last_name="Quandt")
    invitation_issue(member=member)
    invitation_accept(member=member, user=factories.make_user("eva"))
    answer = Client().get(f"/invitation/{member.invitation_token}/")
    assert answer.status_code == 404
    assert "This invitation has been used" in answer.text


def test_inviting_a_former_member_says_what_to_do(api, club):
    member = member_create(club=club, last_name="Quandt", is_active=False)
    answer = api.post(f"{API}/clubs/{club.pk}/members/{member.pk}/invitation/")
    assert "former member" in ok(answer, 400)["detail"]


def test_nobody_has_paid_or_is_born_tomorrow(api, desk, club):
    member, today = member_create(club=club, last_name="Quandt"), timezone.localdate()
    tomorrow = str(today + timedelta(days=1))
    due_set(member=member, year=2025, cents=3000, paid_on=today)

    paid = desk.post(f"/clubs/{club.pk}/dues/2025/{member.pk}/", {"cents": 30, "paid_on": tomorrow})
    born = api.patch(f"{API}/clubs/{club.pk}/members/{member.pk}/", {"birth_date": tomorrow})

    assert "in the future" in paid.text
    assert "in the future" in str(ok(born, 400))
    assert member.dues.get().paid_on == today


def test_only_a_tables_dead_link_speaks_of_the_tables_code(db):
    told = {word: "scan the code" in Client().get(f"/{word}/gone/").text for word in "taep"}
    assert told == {"t": True, "a": False, "e": False, "p": False}
