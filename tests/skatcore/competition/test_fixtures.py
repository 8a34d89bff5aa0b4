from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from skatcore.competition.fixtures import draw_fixtures, fewest_repeats, meetings, repeats
from skatcore.errors import IllegalError


def met(teams, days, seed=0):
    drawn = draw_fixtures(range(teams), days, Random(seed))
    return meetings(range(teams), [each.teams for each in drawn])


def spread(counted, teams):
    counts = [Counter(counted)[team] for team in teams]
    return max(counts) - min(counts)


@pytest.mark.parametrize("seed", range(10))
def test_sixteen_teams_meet_each_other_exactly_once_in_five_days(seed):
    assert met(16, 5, seed) == [1] * 120


@pytest.mark.parametrize(
    ("teams", "days", "times"), [(16, 10, 2), (64, 21, 1), (5, 5, 3), (9, 4, 1)]
)
def test_other_sizes_with_a_known_design_come_out_exact(teams, days, times):
    assert set(met(teams, days)) == {times}


@pytest.mark.parametrize("count", range(4, 65))
def test_every_size_is_whole_fair_and_near_the_bound(count):
    teams = range(100, 100 + count)
    drawn = draw_fixtures(teams, 5, Random(count))
    for day in range(1, 6):
        playing = [team for each in drawn if each.day == day for team in each.teams]
        assert len(playing) == len({*playing} & {*teams}) == count - (count == 5)
    assert all(each.host in each.teams and len(each.teams) in (3, 4) for each in drawn)
    assert spread([each.host for each in drawn], teams) <= 1
    assert (
        spread([team for each in drawn if len(each.teams) == 3 for team in each.teams], teams) <= 1
    )
    over = repeats(meetings(teams, [each.teams for each in drawn])) - fewest_repeats(count, 5)
    # Small leagues with matches of three stay a few repeats above the bound.
    assert 0 <= over <= (8 if count < 20 and count % 4 else 0)


@pytest.mark.parametrize("seed", range(8))
def test_hosting_is_shared_over_any_number_of_days(seed):
    random = Random(seed)
    teams, days = range(random.randint(4, 64)), random.randint(1, 12)
    assert spread([each.host for each in draw_fixtures(teams, days, random)], teams) <= 1


def test_trying_every_plan_for_seven_teams_finds_none_below_the_bound():
    days = [[four, set(range(7)) - set(four)] for four in combinations(range(7), 4)]
    plans = [[*days[0], *one, *other] for one, other in product(days, repeat=2)]
    fair = [plan for plan in plans if spread([t for g in plan[1::2] for t in g], range(7)) <= 1]

    def best(plans):
        return min(repeats(meetings(range(7), plan)) for plan in plans)

    assert fewest_repeats(7, 3) <= best(plans)
    assert repeats(met(7, 3)) == best(fair)  # with the matches of three shared fairly


@pytest.mark.parametrize(("teams", "days"), [(3, 5), (65, 5), (16, 0), (16, 51)])
def test_sizes_past_the_limits_are_refused(teams, days):
    with pytest.raises(IllegalError):
        met(teams, days)
