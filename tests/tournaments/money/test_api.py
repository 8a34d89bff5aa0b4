from datetime import date
from random import Random

import pytest

from clubs.exports.cash import cash_lines
from tests import factories
from tests.api_clients import API, everything_stored, ok, phone_at
from tests.tournaments.prize_day import FEES, correct, ids_of, played_day, prize_day
from tournaments.entrants.services.entrants import entrant_update, entrants_add
from tournaments.events.services.evenings import evening_create
from tournaments.events.services.tournaments import tournament_finish
from tournaments.lists.services.lists import list_create
from tournaments.models import ScoreList
from tournaments.money.selectors.cash import cash_sheet
from tournaments.money.services import account_set_terms, account_settle, money_plan_update
from tournaments.side_rankings.services.side_rankings import side_ranking_create, team_create


def plan_url(tournament):
    return f"{API}/tournaments/{tournament.pk}/money/"


def cash(api, tournament):
    return ok(api.get(f"{plan_url(tournament)}cash/"))


def column(api, tournament, name):
    return [row[name] for row in cash(api, tournament)["rows"]]


def test_one_row_a_person_with_stepped_fees_and_a_split_first_prize(api, club):
    tournament = prize_day(club)
    entrant_update(entrant=tournament.entrants.get(start_number=1), has_paid=True)
    sheet = cash(api, tournament)

    figures = ("name", "entry", "lost_games", "prize", "balance")
    assert [tuple(row[name] for name in figures) for row in sheet["rows"]] == [
        ("Anna", 1250, 0, 1500, 1500),
        ("Bert", 1250, 50, 0, -1300),
        ("Cora", 1250, 0, 0, -1250),
        ("Dirk", 1250, 0, 3000, 1750),
        ("Eva", 1250, 0, 3000, 1750),
        ("Finn", 1250, 250, 0, -1500),
    ]
    assert (sheet["to_club"], sheet["in_the_box"]) == (300, 1250)
    assert [prize["place"] for prize in sheet["pools"][0]["prizes"]] == [1, 1, 3]


def test_the_prize_list_of_the_rules_is_there_before_play(api, club):
    tournament = factories.make_tournament(club, 30)
    plan = {"fees": {"entry": 1250}, "prizes": {"method": "stakes", "shares": [4]}}
    ok(api.patch(plan_url(tournament), plan))
    (pool,) = cash(api, tournament)["pools"]

    assert [prize["cents"] for prize in pool["prizes"]] == [5000] * 7 + [2500]
    assert {prize["winner"] for prize in pool["prizes"]} == {""}
    assert set(column(api, tournament, "prize")) == {0}


def test_the_steps_of_the_fee_begin_anew_on_each_list(api, club):
    tournament = prize_day(club)
    second = factories.make_series(tournament, [3, 3], games=6)
    factories.enter(factories.list_at(second, 2), factories.game(3, won=False))
    assert column(api, tournament, "lost_games")[-1] == 250 + 50


def test_everyone_at_the_table_pays_for_a_passed_deal(api, club):
    tournament = played_day(club)
    ok(
        api.patch(
            plan_url(tournament), {"fees": {"passed_deal": 20, "passed_deals_to": "year_pot"}}
        )
    )
    assert column(api, tournament, "passed_deals") == [60, 60, 60, 0, 0, 0]
    assert cash(api, tournament)["to_year_pot"] == 180


def test_a_paper_list_is_charged_by_its_totals(api, club):
    score_list = factories.make_list(club, 3)
    tournament = score_list.table.series.tournament
    money_plan_update(tournament=tournament, fees=FEES | {"passed_deal": 10})
    columns = [(180, 5, 0), (-360, 0, 5), (0, 0, 0)]
    seats = [dict(zip(("points", "won", "lost"), each, strict=True)) for each in columns]
    ok(api.put(f"{API}/tables/{score_list.table.pk}/totals/", {"seats": seats, "passed": 2}))

    assert column(api, tournament, "lost_games") == [0, 350, 0]
    assert column(api, tournament, "passed_deals") == [20, 20, 20]


def test_the_exempt_can_win_and_prizes_pass_over_those_outside_the_pot(api, club):
    tournament = prize_day(club)
    ids = ids_of(tournament)
    ok(api.put(f"{API}/entrants/{ids['Dirk']}/money/", {"terms": "outside_pot"}), 204)
    ok(api.put(f"{API}/entrants/{ids['Eva']}/money/", {"terms": "exempt"}), 204)

    assert column(api, tournament, "entry") == [1250, 1250, 1250, 0, 0, 1250]
    assert column(api, tournament, "prize") == [1500, 0, 1000, 0, 2500, 0]


def test_a_no_show_is_on_the_sheet_only_after_paying(api, club):
    tournament = prize_day(club)
    absent = [{"name": "Gerd", "has_paid": True}, {"name": "Hans"}]
    entrants_add(tournament=tournament, people=[who | {"status": "registered"} for who in absent])
    sheet = cash(api, tournament)

    assert [(row["name"], row["balance"]) for row in sheet["rows"][6:]] == [("Gerd", 0)]
    assert sheet["pools"][0]["pot"] == 7 * 1250


def test_the_share_of_a_series_that_is_never_played_goes_to_the_others(api, club):
    tournament = prize_day(club, planned_series=2)
    ok(api.patch(plan_url(tournament), {"series_percent": 40, "top_up": 2500}))
    assert [pool["pot"] for pool in cash(api, tournament)["pools"]] == [6000, 2000, 2000]

    tournament_finish(tournament=tournament)
    assert [pool["pot"] for pool in cash(api, tournament)["pools"]] == [6000, 4000]
    assert column(api, tournament, "prize") == [2000, 0, 0, 4000, 4000, 0]


def test_a_teams_stakes_come_back_as_its_players_prizes(api, club):
    tournament = played_day(club)
    ids = ids_of(tournament)
    ranking = side_ranking_create(tournament=tournament, kind="tandem", stake=300)
    for pair in (("Anna", "Cora"), ("Dirk", "Bert")):
        team_create(ranking=ranking, members=[ids[name] for name in pair])
    assert column(api, tournament, "balance") == [300, -300, 300, -300, 0, 0]


def test_a_correction_after_settling_shows_what_is_open_again(api, club):
    tournament = prize_day(club)
    settled = f"{API}/entrants/{ids_of(tournament)['Dirk']}/money/settled/"
    ok(api.put(settled, {"seen": 1700}), 409)
    ok(api.put(settled, {"seen": 1750}), 204)
    assert column(api, tournament, "settled") == [False, False, False, True, False, False]
    assert cash(api, tournament)["in_the_box"] == -1750

    correct(tournament, 2, 2, factories.game(2, "grand"))  # Eva now wins alone
    dirk = cash(api, tournament)["rows"][3]
    assert (dirk["settled"], dirk["balance"], dirk["open"]) == (False, 1000, -750)

    ok(api.delete(settled), 204)
    assert cash(api, tournament)["in_the_box"] == 0


@pytest.mark.parametrize(
    "change",
    [
        {"prizes": {"shares": [50, 30]}},
        {"prizes": {"method": "amounts", "shares": [100, 200]}},
        {"prizes": {"method": "stakes"}, "fees": {"entry": 0}},
        {"prizes": {"method": "goods"}},
        {"fees": {"entry": -1}},
        {"fees": {"lost_games": [1] * 201}},
        {"series_percent": 101},
    ],
)
def test_a_plan_that_cannot_pay_out_is_refused_and_changes_nothing(api, club, change):
    tournament = factories.make_tournament(club)
    ok(api.patch(plan_url(tournament), {"prizes": {"method": "percentages", "shares": [100]}}))
    before = everything_stored()
    ok(api.patch(plan_url(tournament), change), 400)
    assert everything_stored() == before


def test_any_plan_balances_to_the_cent(club):
    tournament = played_day(club)
    entrants, rng = list(tournament.entrants.all()), Random(4)
    ranking = side_ranking_create(tournament=tournament, kind="team", stake=333)
    team_create(ranking=ranking, members=[entrant.pk for entrant in entrants[:3]])
    plans = [("automatic", []), ("percentages", [47, 31, 22]), ("amounts", [999, 7]), ("goods", [])]
    for _ in range(25):
        fees = {"entry": rng.randrange(2000), "lost_games": [17, 33], "passed_deal": 7}
        for name in ("entry_to", "lost_games_to", "passed_deals_to"):
            fees[name] = rng.choice(["prizes", "prizes", "club", "year_pot"])
        method, shares = rng.choice(plans)
        prizes = {"method": method, "shares": shares, "goods": ["Ham"]}
        top_up = rng.randrange(500)
        money_plan_update(
            tournament=tournament,
            fees=fees,
            prizes=prizes | {"whole_euros": rng.random() < 0.5},
            top_up=top_up,
            series_percent=rng.choice([0, 33, 100]),
        )
        terms = rng.choice(["usual", "exempt", "outside_pot"])
        account_set_terms(entrant=rng.choice(entrants), terms=terms)
        entrant_update(entrant=rng.choice(entrants), has_paid=rng.random() < 0.5)
        account_settle(entrant=rng.choice(entrants))

        sheet = cash_sheet(tournament)
        (*_, (_, total_in)), (*_, (_, total_out)), (*_, (_, left)) = sheet.summaries
        paid = sum(row.fees.total + row.side_stakes for row in sheet.rows)
        assert total_in == total_out == paid + top_up
        assert left == paid + top_up - sum(row.prize for row in sheet.rows)
        assert all(pool.unawarded in (0, pool.pot) for pool in sheet.pools)


def test_next_weeks_evening_keeps_fees_and_rankings_but_no_top_up(api, club):
    last_week = prize_day(club, is_evening=True)
    money_plan_update(tournament=last_week, top_up=5000)
    side_ranking_create(tournament=last_week, kind="seniors", age=65)
    evening = evening_create(club=club, people=[{"name": name} for name in "ABC"])
    plan = ok(api.get(plan_url(evening)))

    assert plan["fees"].items() >= FEES.items()
    assert plan["top_up"] == 0
    assert list(evening.side_rankings.values_list("kind", "age")) == [("seniors", 65)]
    assert ok(api.get(plan_url(last_week)))["top_up"] == 5000


def test_the_clubs_share_reaches_its_cash_report_for_that_year(club):
    for day in (date(2024, 12, 31), date(2025, 1, 1)):
        prize_day(club, date=day)
    unplayed = factories.make_tournament(club, date=date(2024, 6, 1))
    money_plan_update(tournament=unplayed, fees={"entry": 500, "entry_to": "club"})
    assert [(line.day, line.cents) for line in cash_lines(club, 2024)] == [
        (date(2024, 12, 31), 300)
    ]


def test_a_private_list_settles_by_the_scoring_that_ranks(db):
    score_list = list_create(names=["Anna", "Bert", "Cora"], scoring="plain")
    factories.enter(score_list, factories.game(2))
    phone, url = phone_at(score_list), f"{API}/lists/{score_list.pk}/settlement/"

    assert ok(phone.get(url))["settlement"] is None
    assert ok(phone.put(url, {"cents_per_point": 5}))["settlement"] == [-180, 360, -180]
    ScoreList.objects.update(scoring="seeger_fabian")
    # 86 points at a quarter of a cent are 21.5 cents, which round up.
    assert ok(phone.put(url, {"cents_per_point": "0.25"}))["settlement"] == [-22, 44, -22]
    ok(phone.put(url, {"cents_per_point": -1}), 400)


def test_a_table_sees_its_fees_and_cannot_be_settled_by_points(club):
    score_list = factories.list_at(prize_day(club).series.get(), 2)
    phone, url = phone_at(score_list), f"{API}/lists/{score_list.pk}/settlement/"
    assert ok(phone.get(url))["lost_game_fees"] == [0, 0, 250]
    ok(phone.put(url, {"cents_per_point": 5}), 400)
