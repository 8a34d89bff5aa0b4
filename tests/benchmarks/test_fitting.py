import json

import numpy as np
import pytest

from benchmarks.fitting import __main__ as command
from benchmarks.fitting import networks, normal
from skatcore.skat.bots.weights import WEIGHTS
from skatcore.skat.solver.guessing.network import load_weights


def test_the_weights_are_those_that_the_fitting_recorded():
    record = json.loads(command.RECORD.read_text("utf-8"))
    recorded = {part: record[part]["sha256"] for part in record}
    assert recorded == {part: command.checksum(part) for part in command.FILES}
    assert record["normal"]["learned_from"] == recorded["networks"]


def test_the_same_seed_gives_the_same_networks_and_they_learn():
    one, twin, other = (
        networks.fit(3, 3, np.random.default_rng(seed), lambda _: None) for seed in (1, 1, 2)
    )
    assert np.array_equal(one.as_stored(), twin.as_stored())
    assert not np.array_equal(one.as_stored(), other.as_stored())
    losses = networks.held_out(one, 2, np.random.default_rng(3))
    usual, cards = losses["log_loss"], losses["worth_lost_in_hindsight"]
    for each in (usual["usual declaration"], cards["suit, declarer follows"]):
        assert each["loss"] < each["by_chance"]


@pytest.mark.filterwarnings("error")
def test_normal_gets_a_weight_for_each_of_its_rules():
    weights, _ = normal.fit(load_weights(), 3, 25, tuple(map(np.random.default_rng, (1, 2))))

    def names(modules):
        return {case: list(named) for cases in modules.values() for case, named in cases.items()}

    assert names(weights) == names(WEIGHTS)
    assert weights["strength"]["suit"]["aces"] > 0
    assert weights["habits"]["defender follows"]["Give none away"] < 0
