"""Writers: stocks of characters, and a hand that puts them into cells."""

import gzip
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from benchmarks.photos import strokes
from tournaments.paper.reading.cutting import ALPHABET

Stock = dict[str, list[np.ndarray]]
# Runs of characters.npz, whose neighbours share a writer. The first holds the characters of
# the real photo itself, and is used for nothing.
REAL_PHOTO = range(700, 1250)
DEVELOPMENT = (range(2200, 2500), range(3700, 3950))
HELD_OUT = (range(1600, 1900), range(3000, 3300), range(4400, 4700))


def from_skat_lists(file: Path, indices, *, worn: bool = False) -> Stock:
    """`worn` loses the faint strokes, as a failing pen does."""
    with np.load(file) as data:
        images, labels = data["images"], data["labels"]
    return _stock((ALPHABET[labels[i]], _without_lines(images[i], worn)) for i in indices)


def for_fitting(file: Path, *, worn: bool) -> Stock:
    reserved = {index for run in (REAL_PHOTO, *DEVELOPMENT, *HELD_OUT) for index in run}
    with np.load(file) as data:
        count = len(data["labels"])
    return from_skat_lists(
        file, [index for index in range(count) if index not in reserved], worn=worn
    )


def from_mnist(file: Path) -> Stock:
    with gzip.open(file) as lines:
        rows = np.loadtxt(lines, np.uint8, delimiter=",")
    doubled = (cv2.resize(row[:-1].reshape(28, 28), (56, 56)) for row in rows)
    thinned = (cv2.erode(image, np.ones((3, 3), np.uint8)) for image in doubled)
    return _stock(zip(map(str, rows[:, -1]), thinned, strict=True))


def from_strokes(random: np.random.Generator, each: int) -> Stock:
    return _stock((c, strokes.drawn(c, random)) for c in ALPHABET for _ in range(each))


def varied(stock: Stock, random: np.random.Generator, each: int) -> Stock:
    """As many of every character, each bent in its own way and with a pen of its own."""

    def bent(glyph: np.ndarray) -> np.ndarray:
        padded = np.pad(glyph, 6)
        rows, columns = padded.shape
        shifts = np.float32(random.normal(0, 1.7, (4, 4, 2)))
        source = cv2.resize(shifts, (columns, rows), interpolation=cv2.INTER_CUBIC)
        source += np.indices((columns, rows)).T
        moved = cv2.remap(padded, source, None, cv2.INTER_LINEAR)
        pen = cv2.erode if random.uniform() < 0.6 else cv2.dilate
        return pen(moved, np.ones(random.integers(1, 3, 2), np.uint8))

    return _stock(
        (character, bent(glyphs[index]))
        for character, glyphs in stock.items()
        for index in random.integers(len(glyphs), size=each)
    )


def _stock(characters) -> Stock:
    stock: Stock = {}
    for character, image in characters:
        x, y, width, height = cv2.boundingRect((image > 70).astype(np.uint8))
        if max(width, height) > 12:
            glyph = image[max(0, y - 1) : y + height + 1, max(0, x - 1) : x + width + 1]
            stock.setdefault(character, []).append(glyph)
    return stock


def _without_lines(image: np.ndarray, worn: bool) -> np.ndarray:
    """These were cut from forms, with bits of the grid and of their neighbours."""
    ink = np.percentile(image, 75) - image.astype(np.float32)
    ink = np.clip(ink / max(1, ink.max()), 0, 1)
    for row in (0, 1, -2, -1) if worn else (0, 1, 2, -3, -2, -1):
        ink[row] -= np.percentile(ink[row], 15)
    for column in (0, -1):
        ink[:, column] -= np.percentile(ink[:, column], 15)
    ink = cv2.resize(ink, None, fx=3, fy=3, interpolation=cv2.INTER_CUBIC)
    if worn:
        ink = np.clip((ink - 0.15) / 0.5, 0, 1)
    else:  # each stroke is measured against its own darkest part
        nearby = cv2.blur(cv2.dilate(ink, np.ones((7, 7), np.uint8)), (5, 5))
        ink = np.clip((ink / np.maximum(nearby, 0.33) - 0.35) / 0.5, 0, 1)
    _, parts, _, centres = cv2.connectedComponentsWithStats((ink > 0.1).astype(np.uint8))
    central = np.setdiff1d(parts[7:-7, 7:-7], [0])
    if not worn:
        central = central[(np.abs(centres[central] - (17.5, 22)) < (12, 16)).all(axis=1)]
    return (255 * ink * np.isin(parts, central)).astype(np.uint8)


@dataclass
class Writer:
    stock: Stock
    random: np.random.Generator

    def __post_init__(self) -> None:
        uniform = self.random.uniform
        self.size = uniform(0.66, 0.98)  # of a row's height
        self.stretch, self.spacing = uniform(0.8, 1.3), uniform(-0.04, 0.22)
        self.slant, self.drop = uniform(-0.1, 0.25), uniform(-0.05, 0.14)
        self.alignment, self.pressure = uniform(0.15, 0.85), uniform(0.65, 1)
        self.marks_with_dots = uniform() < 0.15

    def write(self, ink: np.ndarray, text: str, box) -> None:
        x, y, width, height = box
        normal = self.random.normal
        size = min(height, 34) * self.size * (1 + normal(0, 0.06))
        middle = y + height * (0.5 + self.drop + normal(0, 0.04))
        if text == "x" and self.marks_with_dots:
            centre = (round(x + width * normal(0.5, 0.08)), round(middle))
            cv2.circle(ink, centre, int(self.random.integers(2, 5)), 230, -1, cv2.LINE_AA)
            return
        glyphs = [self._glyph(character, size, alone=len(text) == 1) for character in text]
        gap = size * self.spacing
        length = sum(wide for _, wide, _ in glyphs) + gap * (len(text) - 1)
        squeeze = min(1, width * self.random.uniform(0.85, 1.05) / length)
        left = x + (width - length * squeeze) * (self.alignment + normal(0, 0.1)) + normal(0, 0.7)
        for glyph, wide, tall in glyphs:
            centre = (left + wide * squeeze / 2, middle + normal(0, 0.03) * size)
            self._stamp(ink, glyph, centre, wide * squeeze, tall * squeeze**0.3)
            left += (wide + gap) * squeeze

    def strike(self, ink: np.ndarray, start, end) -> None:
        points = np.linspace(start, end, 24) + self.random.normal(0, 0.9, (24, 2)).cumsum(axis=0)
        shade = int(255 * self.pressure)
        cv2.polylines(ink, [points.round().astype(np.int32)], False, shade, 1, cv2.LINE_AA)

    def _glyph(self, character: str, size: float, *, alone: bool):
        choice = self.stock[character]
        glyph = choice[self.random.integers(len(choice))]
        if character == "-" and not alone:  # a minus lies flat
            flat = [each for each in choice[:80] if each.shape[1] > 2 * each.shape[0]]
            glyph = flat[self.random.integers(len(flat))] if flat else np.full((3, 20), 255, "u1")
        rows, columns = glyph.shape
        if character == "-":
            scale = size * self.random.uniform(0.5, 1.1 if alone else 0.7) / max(rows, columns)
            return glyph, columns * scale, max(2.5, rows * scale)
        scale = size * (0.8 if character == "x" else 1) / max(rows, columns)
        return glyph, columns * scale * self.stretch, rows * scale

    def _stamp(self, ink: np.ndarray, glyph: np.ndarray, centre, wide: float, tall: float) -> None:
        rows, columns = glyph.shape
        slant, turn = self.slant + self.random.normal(0, 0.06), self.random.normal(0, 0.05)
        linear = np.array([[1, -slant], [turn, 1]]) * (wide / columns, tall / rows)
        reach = int(max(wide, tall) * 0.75) + 2
        left, top = int(centre[0]) - reach, int(centre[1]) - reach
        shift = np.subtract(centre, (left, top)) - linear @ (columns / 2, rows / 2)
        patch = ink[top : top + 2 * reach, left : left + 2 * reach]
        stamped = cv2.warpAffine(glyph, np.column_stack([linear, shift]), patch.shape[::-1])
        np.maximum(patch, (stamped * self.pressure).astype(np.uint8), out=patch)
