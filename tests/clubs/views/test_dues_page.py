from datetime import date

import pytest
from django.urls import reverse

from clubs.models import Due
from clubs.services.dues import due_set, dues_charge
from clubs.services.members import member_create


@pytest.fixture
def members(club):
    return [member_create(club=club, last_name=name) for name in ("Adler", "Busch", "Kranz")]


@pytest.mark.parametrize("language", ["de", "en"])
def test_a_mistyped_charge_is_taken_back_only_where_it_is_unpaid(desk, club, members, language):
    for year in (2024, 2025):
        dues_charge(club=club, year=year, cents=360_000)
    due_set(member=members[0], year=2025, paid_on=date(2025, 2, 1))
    due_set(member=members[1], year=2025, cents=1800)
    page, headers = reverse("dues", args=[club.pk, 2025]), {"Accept-Language": language}
    offered = desk.get(page, headers=headers).context["usual"]

    desk.post(page, {"cents": offered, "take_back": ""}, headers=headers)
    desk.post(page, {"cents": "36"})

    dues = Due.objects.filter(member__in=members).order_by("year", "member")
    assert [due.cents for due in dues] == [360_000] * 4 + [1800, 3600]


def test_no_row_moves_under_the_finger_among_the_unpaid(desk, club, members):
    dues_charge(club=club, year=2025, cents=3600)
    unpaid = reverse("dues", args=[club.pk, 2025], query={"open": 1})
    page = desk.get(unpaid)
    before = list(page.context["page"])
    for member in members[:2]:
        paid = reverse("due-paid", args=[club.pk, 2025, member.pk])
        page = desk.post(f"{paid}?{page.request['QUERY_STRING']}", follow=True)
        assert list(page.context["page"]) == before
    assert len(desk.get(unpaid).context["page"]) == len(before) - 2
