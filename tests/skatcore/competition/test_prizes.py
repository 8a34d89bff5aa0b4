import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skatcore.competition.prizes import (
    Award,
    Prize,
    PrizeMethod,
    PrizePlan,
    award,
    prize_list,
    shortfall,
)
from skatcore.errors import IllegalError

AUTOMATIC, PERCENTAGES, AMOUNTS, STAKES, GOODS = PrizeMethod


def money(plan, **turnout):
    return [prize.cents for prize in prize_list(plan, **turnout)]


def test_thirty_stakes_in_prizes_of_four():
    plan = PrizePlan(STAKES, (4,))
    assert money(plan, pot=30 * 1250, players=30, stake=1250) == [5000] * 7 + [2500]


@pytest.mark.parametrize(
    ("plan", "pot", "players", "cents"),
    [
        (PrizePlan(PERCENTAGES, (50, 30, 20)), 8750, 7, [4375, 2625, 1750]),
        (PrizePlan(PERCENTAGES, (50, 30, 20), whole_euros=True), 8750, 7, [4450, 2600, 1700]),
        (PrizePlan(PERCENTAGES, (40, 30, 20, 10)), 900, 3, [400, 300, 200]),
        (PrizePlan(AMOUNTS, (5000, 3000, 1000)), 7000, 20, [5000, 2000]),
        (PrizePlan(AMOUNTS, (5000, 3000, 1000)), 10500, 20, [5000, 3000, 1000, 1000, 500]),
        (PrizePlan(AMOUNTS, (200, 100)), 800, 3, [400, 200, 200]),
        (PrizePlan(STAKES, (3,), whole_euros=True), 10000, 8, [3700, 3700, 2600]),
        # Two stakes go back to the winners, and the other six are shared 2 : 1.
        (PrizePlan(), 8000, 8, [5000, 3000]),
        (PrizePlan(), 0, 8, []),
        (PrizePlan(), 0, 0, []),
    ],
)
def test_prize_money(plan, pot, players, cents):
    assert money(plan, pot=pot, players=players, stake=1250) == cents


@pytest.mark.parametrize(("players", "count"), [(3, 1), (5, 1), (6, 2), (30, 8), (120, 30)])
def test_about_one_in_four_wins_more_than_the_stake(players, count):
    cents = money(PrizePlan(whole_euros=True), pot=1000 * players, players=players)
    assert len(cents) == count
    assert min(cents) > 1000
    assert all(amount % 100 == 0 for amount in cents)


def test_goods_go_by_place_alone_or_on_top_of_money():
    goods = ("Gans", "Ente", "Wurst", "Senf")
    assert prize_list(PrizePlan(GOODS, goods=goods), pot=3000, players=3) == [
        Prize(1, 0, "Gans"),
        Prize(2, 0, "Ente"),
        Prize(3, 0, "Wurst"),
    ]
    assert prize_list(PrizePlan(goods=goods[:2]), pot=4000, players=4) == [
        Prize(1, 4000, "Gans"),
        Prize(2, 0, "Ente"),
    ]


def test_shared_ranks_split_their_prizes_to_the_cent():
    prizes = [Prize(1, 5000), Prize(2, 3000, "Gans"), Prize(3, 2000)]
    assert award(prizes, {7: 1, 8: 2, 9: 2, 10: 2, 11: 5}) == {
        7: Award(5000),
        8: Award(1667, ("Gans",), shared=True),
        9: Award(1667, ("Gans",), shared=True),
        10: Award(1666, ("Gans",), shared=True),
    }


def test_prizes_pass_over_those_outside_the_pot():
    assert award([Prize(1, 500), Prize(2, 300)], {9: 5, 8: 4, 7: 2}) == {
        7: Award(500),
        8: Award(300),
    }


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: PrizePlan(PERCENTAGES, (50, 30)), "add up to 80"),
        (lambda: PrizePlan(AMOUNTS), "at least one prize"),
        (lambda: PrizePlan(GOODS), "at least one prize"),
        (lambda: PrizePlan(AMOUNTS, (500, 0)), "more than zero"),
        (lambda: PrizePlan(AMOUNTS, (500, 600)), "lower place"),
        (lambda: PrizePlan(players_per_prize=0), "every player"),
        (lambda: prize_list(PrizePlan(STAKES, (4,)), pot=100, players=4), "entry fee"),
        (lambda: prize_list(PrizePlan(), pot=-1, players=4), "negative"),
        (lambda: award([Prize(1, 500), Prize(2, 300)], {7: 1}), "more prizes than players"),
    ],
)
def test_what_cannot_add_up_is_refused(attempt, cause):
    with pytest.raises(IllegalError, match=cause):
        attempt()


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.sampled_from(
        [(AUTOMATIC, ()), (PERCENTAGES, (34, 33, 33)), (AMOUNTS, (5050, 75)), (STAKES, (5, 3))]
    ),
    st.booleans(),
    st.integers(0, 500_000),
    st.lists(st.integers(1, 9), min_size=1, max_size=60),
)
def test_every_cent_of_the_pot_is_won(method, whole_euros, pot, ranks):
    plan = PrizePlan(*method, whole_euros=whole_euros)
    prizes = prize_list(plan, pot=pot, players=len(ranks), stake=1250)
    cents = [prize.cents for prize in prizes]
    assert sum(cents) == pot
    assert cents == sorted(cents, reverse=True)
    assert not whole_euros or sum(amount % 100 != 0 for amount in cents) == (pot % 100 != 0)
    assert sum(won.cents for won in award(prizes, dict(enumerate(ranks))).values()) == pot


@pytest.mark.parametrize(
    ("plan", "players", "lacking"),
    [
        (PrizePlan(AMOUNTS, (5000, 3000)), 6, 2000),
        (PrizePlan(AMOUNTS, (5000, 3000)), 1, 0),
        (PrizePlan(STAKES, (4, 3)), 6, 1000),
        (PrizePlan(STAKES, (4,)), 6, 0),
        (PrizePlan(PERCENTAGES, (60, 40)), 6, 0),
    ],
)
def test_what_a_pot_of_sixty_lacks(plan, players, lacking):
    assert shortfall(plan, pot=6000, players=players, stake=1000) == lacking
