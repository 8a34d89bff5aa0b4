"""Stakes by series, split fees, goods and ties, through the API and the pages."""

import pytest
from django.urls import reverse

from tests import factories
from tests.api_clients import ok
from tests.tournaments.money.test_api import cash, column, plan_url
from tests.tournaments.money.test_pages import ENGLISH, shown_values
from tests.tournaments.prize_day import played_day, prize_day
from tournaments.entrants.services.entrants import entrant_update
from tournaments.models import MoneyPlan
from tournaments.money.services import money_plan_update

BY_SERIES = {"entry": 600, "entry_per_series": True, "list_fee": 200, "series_prepaid": 2}


def test_who_plays_one_series_of_two_pays_for_one_and_gets_the_rest_back(api, club):
    tournament = played_day(club, planned_series=2)
    ok(api.patch(plan_url(tournament), {"fees": BY_SERIES | {"entry_split": [75, 12.5, 12.5]}}))
    finn = tournament.entrants.get(start_number=6)
    entrant_update(entrant=finn, has_paid=True)
    entrants = list(tournament.entrants.order_by("start_number"))
    for leaving in entrants[3:]:
        entrant_update(entrant=leaving, status="left")
    factories.make_series(tournament, [3], games=6)
    sheet = cash(api, tournament)

    assert column(api, tournament, "entry") == [1200] * 3 + [600] * 3
    assert column(api, tournament, "list_fee") == [400] * 3 + [200] * 3
    assert (sheet["rows"][5]["prepaid"], sheet["rows"][5]["balance"]) == (1600, 800)
    assert (sheet["pools"][0]["pot"], sheet["to_year_pot"]) == (4050, 675)
    assert sheet["to_club"] == 675 + 1800


def test_the_planned_series_count_before_play_and_a_draft_never(api, club):
    waiting = factories.make_tournament(club, 6, planned_series=2)
    playing = played_day(club, planned_series=2)
    factories.make_series(playing, [3, 3], False)
    for tournament, entry in ((waiting, 1200), (playing, 600)):
        money_plan_update(tournament=tournament, fees=BY_SERIES)
        assert column(api, tournament, "entry") == [entry] * 6


def test_a_destination_alone_ends_a_split(api, club):
    url = plan_url(factories.make_tournament(club))
    ok(api.patch(url, {"fees": {"entry_split": [75, 25, 0]}}))
    assert ok(api.patch(url, {"fees": {"entry": 500}}))["fees"]["entry_split"] == [75, 25, 0]
    assert ok(api.patch(url, {"fees": {"entry_to": "club"}}))["fees"]["entry_split"] == []


def test_the_api_takes_decimals_and_does_not_round(api, club):
    url = plan_url(factories.make_tournament(club))
    answer = api.patch(url, {"prizes": {"method": "percentages", "shares": [50.5, 29.5, 20]}})
    assert '"shares":[50.5,29.5,20]' in answer.text
    assert not ok(answer)["prizes"]["whole_euros"]
    ok(api.patch(url, {"prizes": {"shares": ["nan"]}}), 400)


@pytest.mark.parametrize(("cost", "profit"), [(None, 0), (0, 7500), (5000, 2500), (8000, -500)])
def test_goods_and_the_events_profit(api, club, cost, profit):
    tournament = played_day(club, planned_series=1)
    goods = {"method": "goods", "goods": ["Ham"], "consolation": "Cards", "series_goods": ["Beer"]}
    plan = {"fees": {"entry": 1250}, "prizes": goods, "goods_cost": cost}
    ok(api.patch(plan_url(tournament), plan))
    sheet = cash(api, tournament)

    shared = ["Ham (shared)", "Beer (shared)"]
    rows = ok(api.get(f"{plan_url(tournament)}cash/", headers=ENGLISH))["rows"]
    assert [row["goods"] for row in rows] == [[], [], [], shared, shared, ["Cards"]]
    assert (sheet["to_club"], sheet["spent_on_goods"]) == (profit, 7500 - profit)


def test_only_a_new_plan_on_the_page_rounds(desk, club):
    for tournament, rounds in ((played_day(club), True), (prize_day(club), False)):
        url = reverse("money-plan", args=[tournament.pk])
        assert desk.post(url, shown_values(desk.get(url))).status_code == 302
        assert MoneyPlan.objects.get(pk=tournament.pk).prize_plan.whole_euros is rounds


def test_a_split_and_decimals_survive_the_page(desk, club):
    url = reverse("money-plan", args=[factories.make_tournament(club).pk])
    said = {"entry_to": "split", "entry_split": "72,5 %", "entry_split_club": "27.5"}
    said |= {"method": "percentages", "shares": "60,55; 39,45", "goods_cost": "0"}
    assert desk.post(url, shown_values(desk.get(url)) | said).status_code == 302
    assert desk.post(url, shown_values(desk.get(url))).status_code == 302

    plan = MoneyPlan.objects.get()
    assert (plan.fee_rules.entry_split, plan.goods_cost) == ((72.5, 27.5, 0), 0)
    assert plan.prize_plan.shares == (60.55, 39.45)
    page = desk.post(url, shown_values(desk.get(url)) | {"entry_split_club": "20"})
    assert list(page.context["form"].errors) == ["entry_split"]


@pytest.mark.parametrize(
    ("prizes", "ranks"), [({}, []), ({"consolation": "Cards"}, [4]), ({"goods": [*"ABCD"]}, [4])]
)
def test_the_prize_page_shows_a_tie_only_if_a_prize_hangs_on_it(desk, club, prizes, ranks):
    tournament = factories.make_tournament(club, 6)
    series = factories.make_series(tournament, [3, 3], games=6)
    wins = [factories.game(seat) for seat in (1, 1, 1, 2, 2, 3)]
    factories.enter(factories.list_at(series, 1), *wins)
    factories.enter(factories.list_at(series, 2), *[factories.PASSED] * 6)
    money_plan_update(tournament=tournament, fees={"entry": 500}, prizes=prizes)

    (ties,) = desk.get(reverse("prizes", args=[tournament.pk])).context["ties_by_table"]
    assert [tie.rank for tie in ties.that_matter] == ranks


@pytest.mark.parametrize("plays_on", [False, True])
def test_who_left_early_gets_no_consolation_prize(api, club, plays_on):
    tournament = played_day(club)
    money_plan_update(tournament=tournament, prizes={"consolation": "Cards"})
    finn = tournament.entrants.get(start_number=6)
    entrant_update(entrant=finn, status="left")
    if plays_on:
        factories.make_series(tournament, [5], games=15)
        entrant_update(entrant=finn, status="present")
    assert column(api, tournament, "goods") == [[], ["Cards"], [], [], [], []]


def test_the_series_part_of_the_pot_takes_two_decimals(api, desk, club):
    tournament = played_day(club, planned_series=1)
    money_plan_update(tournament=tournament, top_up=30000)
    url = reverse("money-plan", args=[tournament.pk])
    desk.post(url, shown_values(desk.get(url)) | {"series_percent": "23.5"})
    assert [pool["pot"] for pool in cash(api, tournament)["pools"]] == [22950, 7050]
    ok(api.patch(plan_url(tournament), {"series_percent": 33.333}), 400)


@pytest.mark.parametrize(
    ("kind", "shown"),
    [("evening", ["top_up"]), ("prize", ["goods", "consolation", "goods_cost", "top_up"])],
)
def test_the_kind_decides_which_prize_settings_show_beside_those_in_use(desk, club, kind, shown):
    tournament = factories.make_tournament(club, kind=kind)
    money_plan_update(tournament=tournament, top_up=500)
    form = desk.get(reverse("money-plan", args=[tournament.pk])).context["form"]
    assert [field.name for field in form.open_extras] == shown
