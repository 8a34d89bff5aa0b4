from itertools import product
from math import log

import numpy as np
import pytest

from skatcore.skat.scan.evidence import EMPTY, likeliest
from tournaments.paper.reading.cells import _cells
from tournaments.paper.reading.cutting import ALPHABET


def test_every_reading_of_three_unclear_digits_is_kept():
    """Beside a blank cell, one whose digits each look like four others alike."""
    scores = np.full((7, 2, len(ALPHABET) + 1), -60.0)
    scores[:, 0, 0] = scores[::2, 1, 0] = 0
    scores[1::2, 1, [ALPHABET.index(digit) + 1 for digit in "1358"]] = 0
    blank, unclear = _cells(scores, {EMPTY: 1.0})
    assert likeliest(blank) == EMPTY
    for digits in product("1358", repeat=3):
        assert unclear["".join(digits)] == pytest.approx(log(4**3), abs=0.05)
