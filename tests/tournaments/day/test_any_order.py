"""Tournament days in any order. `benchmarks/fuzzing/days.py` runs many more, and longer ones."""

from tests.tournaments.day.walk import Walk


def test_a_day_in_any_order_loses_nothing(db):
    """A further day follows only while some rule has not succeeded."""
    walk = Walk(eagerness=80)
    walk.day(seed=1, steps=80, overtime=20)
    for seed in range(2, 8):
        if walk.unreached:
            walk.day(seed, steps=0, overtime=60)
    assert not walk.unreached
