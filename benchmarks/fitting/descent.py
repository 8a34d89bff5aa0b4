"""Gradient descent for the networks of `skatcore.skat.solver.guessing.network`."""

import numba
import numpy as np

from skatcore.skat.solver.guessing.network import NETWORKS, ROWS, SCALE, WIDTH, aligned

_LARGEST = 127 / SCALE  # weights are stored in a byte
_MOMENTUM, _MEMORY = np.float32(0.9), np.float32(0.995)


class Learner:
    """Adam on exact weights. Slopes are taken at `weights`, rounded as the product has them."""

    def __init__(self, rng: np.random.Generator) -> None:
        exact = rng.normal(0, 0.05, (NETWORKS, ROWS, WIDTH))
        exact[:, -1] = rng.choice([-0.3, 0.3], (NETWORKS, WIDTH))
        self._exact = exact.astype(np.float32)
        self._mean, self._square = np.zeros_like(self._exact), np.zeros_like(self._exact)
        self._steps = np.zeros(NETWORKS)
        self.slopes = np.zeros_like(self._exact)
        self.weights = aligned(np.round(exact * SCALE))

    def step(self, networks: list[int], rate: float) -> None:
        for index in networks:
            self._steps[index] += 1
            unbiased = rate * (1 - float(_MEMORY) ** self._steps[index]) ** 0.5
            arrays = (self._exact, self._mean, self._square, self.slopes, self.weights)
            _adam(*(array[index] for array in arrays), np.float32(unbiased))

    def as_stored(self) -> np.ndarray:
        """Rows that no example picked become zero."""
        used = self._square.any(axis=2, keepdims=True)
        return (self.weights * used).astype(np.int8)


@numba.njit(error_model="numpy")
def _adam(exact, mean, square, slopes, weights, rate):
    one, largest, tiny = np.float32(1), np.float32(_LARGEST), np.float32(1e-6)
    for row in range(ROWS):
        touched = 0
        for unit in range(WIDTH):
            touched += slopes[row, unit] != 0
        if not touched:
            continue
        for unit in range(WIDTH):
            slope = slopes[row, unit]
            # `tiny` keeps both from decaying into denormal numbers, which are slow.
            mean[row, unit] = _MOMENTUM * mean[row, unit] + (one - _MOMENTUM) * slope + tiny * tiny
            square[row, unit] = _MEMORY * square[row, unit] + (one - _MEMORY) * slope * slope + tiny
            moved = exact[row, unit] - rate * mean[row, unit] / np.sqrt(square[row, unit])
            exact[row, unit] = min(max(moved, -largest), largest)
            weights[row, unit] = np.int16(np.rint(exact[row, unit] * np.float32(SCALE)))
            slopes[row, unit] = 0


@numba.njit(error_model="numpy")
def blame(weights, slopes, network, stride, features, error):
    """Adds to `slopes` for one option. `error` is how much the loss grows with its score."""
    rows, into = weights[network], slopes[network]
    hidden = np.zeros(WIDTH, np.float32)
    for slot in range(len(features)):
        row = rows[slot * stride + features[slot]]
        for unit in range(WIDTH):
            hidden[unit] += row[unit]
    scaled, zero = np.float32(error / SCALE), np.float32(0)
    for unit in range(WIDTH):
        into[ROWS - 1, unit] += scaled * max(hidden[unit], zero)
        hidden[unit] = scaled * rows[ROWS - 1, unit] if hidden[unit] > 0 else zero
    for slot in range(len(features)):
        line = into[slot * stride + features[slot]]
        for unit in range(WIDTH):
            line[unit] += hidden[unit]
