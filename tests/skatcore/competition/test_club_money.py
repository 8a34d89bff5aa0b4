"""Stakes by series, split fees, decimal shares and goods."""

from random import Random

import pytest

from skatcore.competition.fees import FEES, Destination, FeeRules, fees_owed, takings
from skatcore.competition.prizes import PrizePlan, award, plans_by_ranking, prize_list
from skatcore.errors import IllegalError


def percentages(rng, count):
    cuts = sorted(rng.sample(range(1, 10000), count - 1))
    return [(b - a) / 100 for a, b in zip([0, *cuts], [*cuts, 10000], strict=True)]


def test_shares_with_decimals():
    shares = [23.5, 19.5, 15, 11.5, 10, 9, 6.5, 5]
    plan = PrizePlan.from_data({"method": "percentages", "shares": shares})
    paid = [prize.cents for prize in prize_list(plan, pot=30000, players=30)]
    assert paid == [7050, 5850, 4500, 3450, 3000, 2700, 1950, 1500]


@pytest.mark.parametrize(
    ("rules", "data"),
    [
        (PrizePlan, {"method": "percentages", "shares": [50.005, 49.995]}),
        (PrizePlan, {"method": "percentages", "shares": [33.3, 33.3, 33.3]}),
        (PrizePlan, {"method": "percentages", "shares": [float("nan")]}),
        (PrizePlan, {"method": "amounts", "shares": [100.5]}),
        (FeeRules, {"entry_split": [75, 25]}),
        (FeeRules, {"entry_split": [75, 20, 0]}),
        (FeeRules, {"entry_split": [100.5, -0.5, 0]}),
    ],
)
def test_shares_that_cannot_be_paid_are_refused(rules, data):
    with pytest.raises(IllegalError):
        rules.from_data(data)


def test_outside_the_pot_a_player_pays_only_the_clubs_part():
    rules = FeeRules(entry=600, entry_per_series=True, entry_split=(75, 25, 0), list_fee=200)
    fees = [fees_owed(rules, series=2), fees_owed(rules, series=1, outside_pot=True)]
    assert [each.total for each in fees] == [1200 + 400, 150 + 200]
    assert list(takings(rules, fees).values()) == [900, 300 + 150 + 600, 0]


def test_all_that_is_paid_arrives_somewhere_and_the_pot_is_paid_out():
    rng = Random(20)
    for _ in range(300):
        data = {name: rng.randrange(900) for name in ("entry", "list_fee", "passed_deal")}
        data |= {"lost_games": [17, 50], "entry_per_series": rng.random() < 0.5}
        for fee in FEES:
            data[f"{fee}_to"] = rng.choice(list(Destination))
            data[f"{fee}_split"] = rng.choice([[], [100, 0, 0], percentages(rng, 3)])
        rules, players = FeeRules.from_data(data), rng.randint(1, 30)
        fees = [
            fees_owed(
                rules,
                lost_per_list=[rng.randrange(6)],
                passed=rng.randrange(4),
                series=rng.randrange(4),
                outside_pot=rng.random() < 0.2,
            )
            for _ in range(players)
        ]
        taken = takings(rules, fees)
        assert sum(taken.values()) == sum(each.total for each in fees)
        assert takings(rules, [each for each in fees if each.outside_pot])["prizes"] == 0

        shares = sorted(percentages(rng, rng.randint(1, 12)), reverse=True)
        plan = {"method": "percentages", "shares": shares, "whole_euros": rng.random() < 0.5}
        plan = PrizePlan.from_data(plan | {"consolation": "Sausage"})
        prizes = prize_list(plan, pot=taken["prizes"], players=players)
        won = award(prizes, {pk: rng.randint(1, players) for pk in range(players)})
        assert sum(each.cents for each in won.values()) == taken["prizes"]
        assert any("Sausage" in each.goods for each in won.values())


@pytest.mark.parametrize(
    ("players", "goods"), [(0, []), (1, [(1, "Ham + Cards")]), (9, [(1, "Ham"), (9, "Cards")])]
)
def test_the_consolation_goes_to_last_place(players, goods):
    plan = PrizePlan.from_data({"method": "goods", "goods": ["Ham"], "consolation": "Cards"})
    prizes = prize_list(plan, pot=0, players=players)
    assert [(prize.place, prize.goods) for prize in prizes] == goods


@pytest.mark.parametrize(
    ("series_goods", "percent", "goods"),
    [
        (["Beer"], 0, [("Ham",), ("Beer",)]),
        ([], 40, [("Ham",), None]),
        (None, 0, [("Ham",), None]),
        (None, 40, [("Ham",), ("Ham",)]),
        (None, 100, [None, ("Ham",)]),
    ],
)
def test_the_goods_of_each_ranking(series_goods, percent, goods):
    plan = PrizePlan.from_data({"method": "goods", "goods": ["Ham"], "series_goods": series_goods})
    assert [each and each.goods for each in plans_by_ranking(plan, percent)] == goods
