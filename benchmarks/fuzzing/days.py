"""Tournament days in any order, on the tests' database: pytest -s benchmarks/fuzzing/days.py

SEED is that of the first day, and DAYS their number. A day that fails repeats with DAYS=1.
"""

import os
from collections import Counter

import pytest

from tests.tournaments.day.hall import RULES
from tests.tournaments.day.restore_rules import FileSafe
from tests.tournaments.day.walk import Walk

SEED, DAYS = int(os.environ.get("SEED", "1")), int(os.environ.get("DAYS", "20"))
SEEDS = range(SEED, SEED + DAYS)
STEPS = 120
WITH_A_FILE = [seed for seed in SEEDS if seed % 10 == 1]  # a real restore takes seconds


@pytest.fixture(scope="module")
def walks():
    yield (walks := [])
    done = sum((walk.done for walk in walks), Counter())
    refused = sum((walk.refused for walk in walks), Counter())
    print(f"\n{len(walks)} days: {done.total()} steps done, {refused.total()} refused")
    for name in (rule.__name__ for rule in RULES):
        print(f"{name:30} {done[name]:5} {refused[name]:5}")


@pytest.mark.parametrize("seed", [seed for seed in SEEDS if seed not in WITH_A_FILE])
def test_a_day(db, walks, seed):
    walks.append(Walk())
    walks[-1].day(seed, STEPS)


@pytest.mark.parametrize("seed", WITH_A_FILE)
def test_a_day_with_a_real_restore(transactional_db, walks, settings, tmp_path, seed):
    settings.DATA_FOLDER = tmp_path
    walks.append(Walk())
    walks[-1].day_with(FileSafe(tmp_path / "backup"), seed, STEPS)
