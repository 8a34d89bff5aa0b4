"""Opens a photo or a scanner's PDF as grey pictures, within limits."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from io import BytesIO
from threading import Lock

import numpy as np
import pi_heif
import pypdfium2
from PIL import Image, ImageOps, UnidentifiedImageError

from skatcore.errors import UnreadableError
from tournaments.paper.photo_limits import MOST_PAGES, MOST_PIXELS, require_size
from tournaments.paper.reading.ink import WORKING_SIZE, Pixels

_FORMATS = ("JPEG", "PNG", "HEIF")
_LARGEST_NEEDED = 2400  # the longer side; the printed identity needs more than the cells do
_pdfium = Lock()  # it cannot serve two threads
pi_heif.register_heif_opener()


def page_count(data: bytes) -> int:
    """Refuses what is beyond the limits, or no picture, without decoding it."""
    require_size(len(data))
    if not _is_pdf(data):
        with _photo(data):
            return 1
    with _pdf(data) as document:
        pages = len(document)
    if pages > MOST_PAGES:
        raise UnreadableError(
            "This PDF has %(pages)s pages. Split it into files of at most %(most)s.",
            pages=pages,
            most=MOST_PAGES,
        )
    return pages


def grey_page(data: bytes, index: int) -> Pixels:
    pages = page_count(data)
    if not 0 <= index < pages:
        raise IndexError(index)
    if _is_pdf(data):
        return _rendered(data, index)
    with _photo(data) as photo:
        photo.draft("L", (WORKING_SIZE, WORKING_SIZE))
        grey = _in_grey(photo)
        grey.thumbnail((_LARGEST_NEEDED, _LARGEST_NEEDED), Image.Resampling.BILINEAR)
        return np.asarray(ImageOps.exif_transpose(grey))


def _in_grey(photo: Image.Image) -> Image.Image:
    if photo.mode == "I;16":  # a scanner's 16 bits, which `convert` would cut off at 255
        return photo.point(lambda level: level / 256).convert("L")
    if photo.has_transparency_data:
        grey, opacity = photo.convert("LA").split()
        return Image.composite(grey, Image.new("L", photo.size, 255), opacity)
    return photo.convert("L")


def _rendered(data: bytes, index: int) -> Pixels:
    with _pdf(data) as document:
        page = document[index]
        for picture in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
            _require_pixels(*picture.get_px_size())
        bitmap = page.render(_LARGEST_NEEDED / max(page.get_size()), grayscale=True)
        with closing(bitmap):
            return np.array(bitmap.to_pil().convert("L"))


def _is_pdf(data: bytes) -> bool:
    return data[:1024].lstrip().startswith(b"%PDF-")


@contextmanager
def _pdf(data: bytes) -> Iterator[pypdfium2.PdfDocument]:
    try:
        with _pdfium, closing(pypdfium2.PdfDocument(data)) as document:
            yield document
    except pypdfium2.PdfiumError as error:
        raise UnreadableError("This PDF is damaged or has a password.") from error


@contextmanager
def _photo(data: bytes) -> Iterator[Image.Image]:
    try:
        with Image.open(BytesIO(data), formats=_FORMATS) as photo:
            _require_pixels(*photo.size)
            yield photo
    except Image.DecompressionBombError as error:
        raise _too_many_pixels() from error
    except UnidentifiedImageError as error:
        raise UnreadableError("This file is no JPEG, PNG, HEIC or PDF.") from error
    except (OSError, ValueError, EOFError, SyntaxError, RuntimeError) as error:
        raise UnreadableError("This picture is damaged. Send it again.") from error


def _require_pixels(width: int, height: int) -> None:
    if width * height > MOST_PIXELS:
        raise _too_many_pixels()


def _too_many_pixels() -> UnreadableError:
    return UnreadableError(
        "This picture has more than %(most)s megapixels. Take it at a lower resolution.",
        most=MOST_PIXELS // 10**6,
    )
