from decimal import Decimal

import pytest

from skatcore.competition.seasons import (
    PRESETS,
    Scoring,
    SeasonRules,
    SeriesResult,
    Unit,
    season_table,
)
from skatcore.errors import IllegalError


def season(rules, *players, guest_ids=()):
    """Each player is a list of points by series, two to an evening. Ids count from 1."""
    results = [
        SeriesResult(player_id, series // 2, series, points)
        for player_id, played in enumerate(players, start=1)
        for series, points in enumerate(played)
    ]
    return season_table(rules, results, guest_ids=guest_ids)


def standing(rows):
    return [(row.rank, row.player_id, row.score) for row in rows]


def dropped(row):
    return [result.unit_id for result in row.results if not result.counted]


def test_the_best_ten_of_twelve_series():
    table = season(PRESETS["best_series"], [1000, 300, *[1000] * 9, -40], [1100] * 9)
    assert standing(table.ranked) == [(1, 1, 10_000), (2, 2, 9900)]
    assert [dropped(row) for row in table.ranked] == [[1, 11], []]


def test_an_evening_is_the_sum_of_its_series():
    table = season(SeasonRules(Unit.EVENING, best=2), [1500, 100, 900, 900, 850, 850])
    assert table.unit_ids == (0, 1, 2)
    assert table.ranked[0].results == ((0, 1600, False), (1, 1800, True), (2, 1700, True))
    assert table.ranked[0].score == 3500


def test_below_the_minimum_of_24_a_player_is_listed_apart():
    table = season(PRESETS["average"], [900] * 24, [1200] * 23)
    assert standing(table.ranked) == [(1, 1, 900)]
    assert standing(table.below_minimum) == [(1, 2, 1200)]


def test_or_is_padded_with_zeros():
    table = season(PRESETS["average_padded"], [950] * 30, [1200] * 18)
    assert standing(table.ranked) == [(1, 1, 950), (2, 2, 900)]
    assert [row.zeros for row in table.ranked] == [0, 6]
    assert table.below_minimum == ()


@pytest.mark.parametrize(
    ("played", "drops"), [(29, 0), (30, 1), (34, 1), (35, 2), (39, 2), (40, 3), (50, 3)]
)
def test_attendance_earns_dropped_results(played, drops):
    (row,) = season(PRESETS["average_with_drops"], range(played)).ranked
    assert dropped(row) == list(range(drops))
    assert row.score == (drops + played - 1) / 2


@pytest.mark.parametrize(("missed", "cost"), [(15, 0), (16, 0), (17, 1), (21, 25)])
def test_absence_beyond_sixteen_costs_its_square(missed, cost):
    table = season(PRESETS["average_with_deduction"], [1000] * (50 - missed), [500] * 50)
    row = table.ranked[0]
    assert (row.missed, row.deduction, row.score) == (missed, cost, 1000 - cost)


def test_the_rules_combine():
    rules = SeasonRules(Unit.SERIES, Scoring.AVERAGE, 4, (4,), 3, True, absences_allowed=1)
    table = season(rules, [10, 20, 30, 40, 50, 60], [90, 60, 30, 0], [60, 30])
    # Three of four less 1²; the best four of six; two and a zero less 3².
    assert standing(table.ranked) == [(1, 2, 59), (2, 1, 45), (3, 3, 21)]


def test_zeros_never_take_more_places_than_count():
    rules = SeasonRules(scoring=Scoring.AVERAGE, best=2, minimum=5, pad_with_zeros=True)
    assert standing(season(rules, [900, 700, 10], [900]).ranked) == [(1, 1, 800), (2, 2, 450)]


def test_guests_rank_apart_and_equal_scores_share_a_rank():
    table = season(SeasonRules(), [900], [1500], [400, 500], [100], guest_ids=[2])
    assert standing(table.ranked) == [(1, 1, 900), (1, 3, 900), (3, 4, 100)]
    assert standing(table.guests) == [(1, 2, 1500)]


def test_an_average_is_shown_rounded_but_ranked_exactly():
    table = season(SeasonRules(scoring=Scoring.AVERAGE), [1] + [0] * 7, [1] * 13 + [0] * 87)
    assert standing(table.ranked) == [(1, 2, Decimal("0.13")), (2, 1, Decimal("0.13"))]


def test_a_season_without_results_is_empty():
    assert season(PRESETS["average"]).ranked == ()


@pytest.mark.parametrize(
    ("settings", "field"),
    [
        ({"best": 0}, "best"),
        ({"drops_at": (1,)}, "drops_at"),
        ({"drops_at": (2, 2)}, "drops_at"),
        ({"pad_with_zeros": True}, "minimum"),
    ],
)
def test_senseless_rules_are_refused(settings, field):
    with pytest.raises(IllegalError) as refusal:
        SeasonRules(**settings)
    assert refusal.value.field == field


def test_the_first_missed_series_get_the_days_average():
    first_day = [(1, 1, 1200), (2, 1, 900), (1, 2, 602)]  # the mean is 900.67
    results = [SeriesResult(player, 1, series, points) for player, series, points in first_day]
    results += [SeriesResult(player, 2, 3, points) for player, points in [(1, 500), (3, 701)]]

    def scores(most, **options):
        table = season_table(SeasonRules(missed_at_average=most), results, **options)
        return {row.player_id: (row.score, row.averaged) for row in table.ranked}

    assert scores(1) == {1: (2302, ()), 2: (900 + 901, (2,)), 3: (701 + 901, (1,))}
    assert scores(2)[2] == (900 + 901 + 601, (2, 3))
    # The juniors played one series on the first day, and stayed away on the second.
    assert scores(2, divisions={2: "juniors"})[2] == (900 + 601, (3,))
    rules = SeasonRules(missed_at_average=2, minimum=2)
    assert [row.player_id for row in season_table(rules, results).ranked] == [1]
