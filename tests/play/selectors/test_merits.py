from datetime import timedelta

import pytest
from django.db.models import F

from play.models import Award, Outcome
from tests.api_clients import API, ok
from tests.play.lobby_scenes import (
    account,
    board,
    guests,
    won_by_the_first,
)

pytestmark = pytest.mark.django_db


def test_the_leaderboard_shares_ranks_and_knows_the_month_and_who_stays_off():
    anna, bernd = account("anna"), account("bernd")
    won_by_the_first(anna, *guests(2))
    Outcome.objects.update(finished_at=F("finished_at") - timedelta(days=31))
    for winner in (anna, bernd, *guests(1)):
        won_by_the_first(winner, *guests(2))

    assert board() == [(1, "anna", 1), (1, "bernd", 1)]
    assert board(period="all") == [(1, "anna", 2), (2, "bernd", 1)]
    assert Award.objects.filter(achievement="first_win").count() == 2
    ok(anna.put(f"{API}/profile/", {"on_leaderboard": False}))
    assert board(period="all") == [(1, "bernd", 1)]
