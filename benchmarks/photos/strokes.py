"""Characters drawn from pen strokes, in the shapes that German schools teach and their kin."""

import cv2
import numpy as np

# Points on a raster of 10 × 10, x then y, from the top left. A curve runs through the points
# of a stroke; "|" starts the next stroke, and a repeated point makes a corner.
SHAPES = {
    "0": ["50 13 06 39 77 93 60 31", "60 22 07 49 86 82 40", "41 04 18 59 95 71 30 12"],
    "1": ["06 33 70 70 75 79", "08 44 60 60 75 99", "23 60 60 55 49", "50 55 49",
          "09 34 50 50 64 79", "05 80 80 74 69", "22 50 50 59|19 99"],
    "2": ["12 40 81 64 09 09 48 99", "11 50 72 46 19 07 37 69 98", "10 70 70 45 09 09 99",
          "22 50 71 55 18 18 59 98"],
    "3": ["11 50 81 63 34 34 75 87 49 08", "10 80 80 34 34 85 78 39 08",
          "20 61 43 24 65 77 49 19"],
    "4": ["40 23 06 06 96|63 66 59", "10 14 05 05 85|80 75 79", "70 06 06 96|70 75 79",
          "50 14 16 56 95|64 59", "30 04 25 64 72 72 66 59"],
    "5": ["20 14 14 53 86 69 29 08|20 90", "90 30 30 23 23 65 77 49 08",
          "30 23 55 67 39 08|31 60 90",
          "90 41 23 65 68 19"],
    "6": ["70 32 06 29 78 85 45 17", "60 23 17 49 87 65 36 39", "50 14 18 59 97 65 27"],
    "7": ["00 80 80 55 39|15 95", "11 40 80 80 64 49|25 55 94", "00 90 90 54 39",
          "02 10 10 80 80 55 49|26 85"],
    "8": ["70 30 12 55 77 49 17 44 81 60", "50 21 33 76 68 29 16 63 90",
          "44 12 40 72 44 17 49 87 44"],
    "9": ["81 40 12 34 73 80 80 85 68 39 08", "70 30 03 34 72 72 75 69",
          "80 41 13 44 81 81 66 39 19",
          "71 40 12 24 63 71 76 59 18"],
    "x": ["00 99|90 09", "10 89|91 08", "00 55 99|80 44 19", "05 95|50 59", "05 39 39 54 90"],
    "-": ["05 55 95", "06 55 94", "03 55 97", "08 55 92", "02 55 98", "05 44 95"],
}  # fmt: skip
SIZE = 36


def drawn(character: str, random: np.random.Generator) -> np.ndarray:
    shape = SHAPES[character][random.integers(len(SHAPES[character]))]
    wobble = random.normal(0, random.uniform(0.15, 0.55), (10, 10, 2))
    span = np.array([random.uniform(0.55, 0.9), 1]) * 2 * SIZE / 9
    picture = np.zeros((4 * SIZE, 4 * SIZE), np.uint8)
    pen = int(random.integers(4, 10))
    for stroke in shape.split("|"):
        points = np.array([(int(x), int(y)) for x, y in stroke.split()])
        shaken = points + wobble[points[:, 0], points[:, 1]]
        curve = _curve(shaken) * span + SIZE
        cv2.polylines(picture, [curve.round().astype(np.int32)], False, 255, pen, cv2.LINE_AA)
    return cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def _curve(points: np.ndarray) -> np.ndarray:
    """A Catmull-Rom spline."""
    padded = np.vstack([points[:1], points, points[-1:]])[:, None]
    a, b, c, d = padded[:-3], padded[1:-2], padded[2:-1], padded[3:]
    t = np.linspace(0, 1, 6)[:, None]
    bends = (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * b - a - 3 * c + d) * t**3
    is_corner = (b == c).all(axis=2, keepdims=True)
    return np.where(is_corner, b, b + ((c - a) * t + bends) / 2).reshape(-1, 2)
