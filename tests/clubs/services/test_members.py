from datetime import timedelta

import pytest
from django.utils import timezone

from clubs.models import Role
from clubs.selectors import members_of
from clubs.services.members import leavers_sweep, member_create, member_update
from skatcore.errors import IllegalError
from tests.factories import make_account, make_club


@pytest.mark.parametrize("change", [{"role": Role.ORGANIZER}, {"is_active": False}])
def test_the_last_admin_who_can_sign_in_cannot_step_down(club, change):
    founder = club.members.get()
    member_create(club=club, last_name="Without account", role=Role.ADMIN)
    with pytest.raises(IllegalError, match="needs an admin"):
        member_update(member=founder, **change)
    make_account(club, Role.ADMIN)
    member_update(member=founder, **change)
    assert club.members.filter(pk=founder.pk, **change).exists()


def test_a_member_number_is_unique_within_its_club_only(club):
    member_create(club=club, last_name="Meier", member_number="7")
    member_create(club=make_club("Pik Sieben"), last_name="Schulz", member_number="7")
    with pytest.raises(IllegalError, match="Meier already has") as refusal:
        member_create(club=club, last_name="Lehmann", member_number="7")
    assert (refusal.value.field, club.members.count()) == ("member_number", 2)


def test_sorting_and_search_ignore_case_and_accents(club):
    for first, last in [("Paul", "Peters"), ("Ayla", "Özdemir"), (" Łukasz\n", "Dvořák")]:
        member_create(club=club, first_name=first, last_name=last, is_active=False)
    names = [str(member) for member in members_of(club, active=False)]
    assert names == ["Łukasz Dvořák", "Ayla Özdemir", "Paul Peters"]
    assert [str(member) for member in members_of(club, search="DVORAK, luk")] == names[:1]


def test_a_membership_ends_on_its_leaving_date_except_the_last_admins(club, monkeypatch):
    tomorrow, admin = timezone.localdate() + timedelta(days=1), club.members.get()
    member = member_create(club=club, last_name="Geht", left_on=tomorrow)
    member_update(member=admin, left_on=tomorrow)
    with pytest.raises(IllegalError, match="before the joining date"):
        member_update(member=member, joined_on=tomorrow + timedelta(days=1))
    leavers_sweep()
    assert club.members.filter(is_active=True).count() == 2
    monkeypatch.setattr(timezone, "localdate", lambda: tomorrow)
    leavers_sweep()
    assert club.members.get(is_active=True) == admin
