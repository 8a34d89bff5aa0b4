from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from skatcore.errors import UnreadableError
from tournaments.paper.photo_limits import MOST_BYTES, MOST_PAGES
from tournaments.paper.reading.files import grey_page, page_count

# Dark on the left and light on the right.
HALVES = np.repeat([[20] * 40 + [230] * 40], 60, axis=0).astype(np.uint8)


def saved(picture, kind, **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def halves_of(data, index=0):
    return [
        round(int(np.median(half)), -1) for half in np.array_split(grey_page(data, index), 2, 1)
    ]


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("JPEG", "RGB"), ("JPEG", "CMYK"), ("PNG", "P"), ("PNG", "RGBA"), ("PDF", "L")],
)
def test_each_kind_of_file_gives_the_same_picture(kind, mode):
    assert halves_of(saved(Image.fromarray(HALVES).convert(mode), kind)) == [20, 230]


def test_a_scan_of_sixteen_bits():
    assert halves_of(saved(Image.fromarray(HALVES.astype(np.uint16) * 257), "PNG")) == [20, 230]


def test_an_iphone_s_heic(request):
    assert halves_of(request.path.with_name("halves.heic").read_bytes()) == [20, 230]


def test_a_pdf_keeps_the_order_of_its_pages():
    first, second = Image.fromarray(HALVES), Image.fromarray(HALVES[:, ::-1])
    pdf = saved(first, "PDF", save_all=True, append_images=[second])
    assert (page_count(pdf), halves_of(pdf, 1)) == (2, [230, 20])


def too_many_pages():
    dot = Image.new("L", (1, 1))
    return saved(dot, "PDF", save_all=True, append_images=[dot] * MOST_PAGES)


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: b"", "no JPEG"),
        (lambda: saved(Image.fromarray(HALVES), "GIF"), "no JPEG"),
        (lambda: b"%PDF-1.7 and no more", "damaged or has a password"),
        (lambda: bytes(MOST_BYTES + 1), "larger than 50 MB"),
        (lambda: saved(Image.new("1", (8000, 8000)), "PNG")[:200], "more than 52 megapixels"),
        (too_many_pages, "has 101 pages"),
    ],
)
def test_refusals_come_before_any_decoding(make, reason):
    with pytest.raises(UnreadableError, match=reason):
        page_count(make())


def test_a_photo_that_broke_off():
    with pytest.raises(UnreadableError, match="damaged"):
        grey_page(saved(Image.fromarray(HALVES), "JPEG")[:-40], 0)
