"""What is drawn on the paper, without light, shadow and grey cells."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[Any]
WORKING_SIZE = 1600  # the longer side, in pixels
_WIDER_THAN_A_STROKE = np.ones((11, 11), np.uint8)


def at_working_size(grey: Pixels) -> Pixels:
    scale = WORKING_SIZE / max(grey.shape)
    height, width = (max(1, round(side * scale)) for side in grey.shape)
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    return cv2.resize(grey, (width, height), interpolation=method)


def ink_of(grey: Pixels) -> Pixels:
    """0 for paper, and about 1 for the darkest strokes."""
    smooth = cv2.GaussianBlur(grey, (0, 0), 1)
    paper = cv2.morphologyEx(smooth, cv2.MORPH_CLOSE, _WIDER_THAN_A_STROKE).astype(np.float32)
    # The constant keeps the noise of a dark table from counting as ink.
    ink = (paper - grey) / (paper + 20)
    ink /= max(0.1, float(np.percentile(ink[::3, ::3], 99)))
    clipped: Pixels = np.clip(ink, 0, 1.5)
    return clipped
