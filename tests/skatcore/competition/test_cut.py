from random import Random

import pytest

from skatcore.competition.cut import Prospect, part, prospects, wrongly_cut
from skatcore.competition.ranking import rank


def random_ranks(rng):
    totals = {pk: rng.randrange(rng.choice([2, 8, 500])) for pk in range(rng.randrange(40))}
    return totals, {pk: place for place, pk in rank(totals, lambda pk: (totals[pk],))}


@pytest.mark.parametrize("seed", range(4))
def test_a_line_parts_everyone_by_their_points_and_never_a_tie(seed):
    rng = Random(seed)
    for _ in range(200):
        (totals, ranks), places = random_ranks(rng), rng.randrange(45)
        above, tied, below = part(ranks, places)

        assert sorted([*above, *tied, *below]) == sorted(totals)
        assert all(totals[a] > totals[b] for a in above for b in [*tied, *below])
        assert all(totals[a] > totals[b] for a in tied for b in below)
        if tied:
            assert len({totals[pk] for pk in tied}) == 1
            assert len(above) < places < len(above) + len(tied)
        else:
            assert len(above) == min(places, len(totals))
        assert wrongly_cut(ranks, places, below) == []


@pytest.mark.parametrize("seed", range(4))
def test_prospects_fall_with_the_rank_and_fill_no_more_than_the_places(seed):
    rng = Random(seed)
    for _ in range(200):
        (totals, ranks), going, waiting = random_ranks(rng), rng.randrange(20), rng.randrange(6)
        found = prospects(ranks, going, waiting)

        for pk, total in totals.items():
            better = sum(other > total for other in totals.values())
            as_good = sum(other >= total for other in totals.values())
            assert (found[pk] is Prospect.QUALIFIED) == (as_good <= going)
            assert (found[pk] is Prospect.STANDS_BY) == (
                going <= better < as_good <= going + waiting
            )
            assert (found[pk] is Prospect.NONE) == (better >= going + waiting)


def test_who_does_not_compete_takes_no_place():
    assert part({7: 1, 8: 3, 9: 4}, 2) == ([7, 8], [], [9])


def test_a_correction_can_lift_someone_over_the_line_or_onto_it():
    assert wrongly_cut({1: 1, 4: 2, 2: 3, 3: 4}, 2, cut=[3, 4]) == [4]
    assert wrongly_cut({1: 1, 2: 2, 3: 2, 4: 4}, 2, cut=[3, 4]) == [3]
