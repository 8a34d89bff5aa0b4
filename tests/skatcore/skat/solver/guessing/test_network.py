"""The hand-written LLVM, against the same sums in NumPy."""

import numba
import numpy as np
import pytest

from skatcore.skat.solver.guessing import network
from skatcore.skat.solver.guessing.network import NETWORKS, ROWS, SCALE, WIDTH

SHAPE = (NETWORKS, ROWS, WIDTH)


@numba.njit
def score(weights, which, stride, features):
    return network.score(weights, which, stride, features)


def reference(weights, which, stride, features):
    rows = weights[which].astype(np.int64)
    hidden = rows[stride * np.arange(len(features)) + features].sum(axis=0)
    return np.maximum(hidden, 0) @ rows[-1] / SCALE**2


def unaligned(weights):
    room = np.zeros(weights.size + 1, np.int16)[1:].reshape(SHAPE)
    room[:] = weights
    return room


@pytest.mark.parametrize(
    ("size", "stride", "below"), [(30, 32, 32), (15, 32, 32), (10, 0, ROWS - 1)]
)
@pytest.mark.parametrize("kind", ["stored", "random", "largest", "smallest"])
def test_the_score_is_that_of_numpy(kind, size, stride, below):
    rng = np.random.default_rng(size)
    if kind == "stored":
        weights = network.load_weights()
    else:
        low, high = {"random": (-127, 128), "largest": (127, 128), "smallest": (-127, -126)}[kind]
        weights = unaligned(rng.integers(low, high, SHAPE))
    for which in np.repeat(range(NETWORKS), 10).tolist():
        features = tuple(rng.integers(0, below, size).tolist())
        assert score(weights, which, stride, features) == reference(
            weights, which, stride, features
        )


def test_an_aligned_copy_is_equal_and_begins_a_cache_line():
    weights = np.random.default_rng(1).integers(-127, 128, SHAPE, np.int8)
    copy = network.aligned(weights)
    assert np.array_equal(copy, weights)
    assert copy.ctypes.data % 64 == 0
