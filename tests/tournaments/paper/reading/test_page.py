import hashlib
import json
from io import BytesIO

import cv2
import numpy as np
import pytest
from PIL import Image

from skatcore.errors import UnreadableError
from skatcore.skat.scan import most_likely_list
from tests.paper_lists import games_of, invented, photo_of, sheet_of
from tournaments.paper.reading.cells import NETWORK
from tournaments.paper.reading.page import scan_page

PAPER = invented(1, seats=4, games=24)


@pytest.fixture(scope="module")
def sheet():
    return sheet_of(PAPER)


def png(picture):
    return cv2.imencode(".png", np.ascontiguousarray(picture), [cv2.IMWRITE_PNG_COMPRESSION, 0])[
        1
    ].tobytes()


@pytest.mark.parametrize("quarters", range(4))
def test_a_photo_is_read_whichever_way_up(sheet, quarters):
    photo = Image.open(BytesIO(photo_of(sheet, seed=quarters)))
    reading = most_likely_list(scan_page(png(np.rot90(photo, quarters))).evidence)
    assert (games_of(reading), reading.totals) == (PAPER.games, PAPER.totals)


def test_the_picture_is_upright_and_bare_and_a_strip_shows_its_line(sheet):
    upright = scan_page(png(sheet))
    exif, file = Image.Exif(), BytesIO()
    exif[0x010F] = "A phone's maker"
    Image.fromarray(np.rot90(sheet, 2)).save(file, "JPEG", exif=exif, quality=90)
    scan = scan_page(file.getvalue())
    picture = Image.open(BytesIO(scan.picture))
    assert (picture.size, dict(picture.getexif())) == (scan.size, {})

    def line(scan, number):
        box = scan.xs[0], scan.ys[number - 1], scan.xs[-1], scan.ys[number]
        return np.asarray(Image.open(BytesIO(scan.picture)).crop(box).resize((200, 8)), float)

    differences = [np.abs(line(scan, 7) - line(upright, n)).mean() for n in range(1, 25)]
    assert np.argmin(differences) + 1 == 7


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda sheet: cv2.GaussianBlur(sheet, (0, 0), 4), "too blurred"),
        (lambda sheet: cv2.GaussianBlur(sheet, (0, 0), 9), "too blurred"),
        (lambda sheet: sheet[:900], "Part of the list is missing"),
        (lambda sheet: sheet[700:], "Part of the list is missing"),
        (lambda sheet: sheet[:, :900], "Part of the list is missing"),
        (lambda sheet: sheet[:, 400:], "Part of the list is missing"),
        (lambda sheet: np.full_like(sheet, 240), "No Skat list"),
        (lambda sheet: np.random.default_rng(0).integers(0, 255, (900, 700), "u1"), "No Skat list"),
        (lambda sheet: sheet[:1, :1], "No Skat list"),
        (lambda sheet: sheet[:1], "No Skat list"),
    ],
)
def test_an_unusable_picture_gets_its_reason(sheet, spoil, reason):
    with pytest.raises(UnreadableError, match=reason):
        scan_page(png(spoil(sheet)))


def test_the_record_belongs_to_the_network():
    record = json.loads(NETWORK.with_suffix(".json").read_text())
    assert record["sha256"][NETWORK.name] == hashlib.sha256(NETWORK.read_bytes()).hexdigest()
    assert NETWORK.stat().st_size < 5_000_000
