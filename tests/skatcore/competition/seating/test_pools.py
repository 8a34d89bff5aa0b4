from random import Random

import pytest

from skatcore.competition.seating import Player, draw_by_lot
from skatcore.competition.seating.pools import check_pools, draw_pools, pooled, refit_pools


@pytest.mark.parametrize(
    ("sizes", "pools"),
    [
        ([40, 3], [[0], [1]]),
        ([40, 6, 2], [[0], [1, 2]]),
        ([2, 40, 1], [[0, 2], [1]]),
        ([1, 40, 1], [[0, 1, 2]]),
        ([2], [[0]]),
    ],
)
def test_too_few_for_a_table_join_the_smallest_other(sizes, pools):
    assert pooled(sizes) == pools


@pytest.mark.parametrize("seed", range(20))
def test_whoever_comes_goes_or_changes_all_sit_once_and_in_their_pool(seed):
    rng = Random(seed)
    group_of = {player: rng.randrange(4) for player in range(rng.randint(12, 40))}

    def pools():
        groups = [[Player(pk) for pk in group_of if group_of[pk] == at] for at in range(4)]
        groups = [group for group in groups if group]
        joined = pooled([len(group) for group in groups])
        return [[player for at in indexes for player in groups[at]] for indexes in joined]

    def draw(players):
        return draw_by_lot(players, rng=rng)

    tables = draw_pools(pools(), draw)
    for _ in range(40):
        for player in rng.sample(range(45), rng.randint(1, 3)):
            if rng.random() < 0.6 and len(group_of) > 3:
                group_of.pop(player, None)
            else:
                group_of[player] = rng.randrange(4)
        tables = refit_pools(tables, pools(), draw)
        check_pools(tables, [{player.id for player in pool} for pool in pools()])
