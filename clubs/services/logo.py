"""A club's logo: whatever picture comes is stored as a small PNG."""

from io import BytesIO

from django.db import transaction
from PIL import Image, ImageChops, ImageOps, UnidentifiedImageError

from clubs.models import Club, Logo
from skatcore.errors import UnreadableError

MOST_MEGABYTES, MOST_MEGAPIXELS = 5, 25
MOST_BYTES = MOST_MEGABYTES * 10**6
FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
LONGER_SIDE = 600  # 300 dpi at five centimetres
FAINTEST_INK = 12  # of 255: a JPEG's white is not quite white


def logo_set(*, club: Club, picture: bytes) -> None:
    png = _as_png(picture)
    with transaction.atomic():
        logo_remove(club=club)
        Logo.objects.create(club=club, png=png)


def logo_remove(*, club: Club) -> None:
    Logo.objects.filter(club=club).delete()


def _as_png(picture: bytes) -> bytes:
    logo = _trimmed(_on_white(_opened(picture)))
    logo.thumbnail((LONGER_SIDE, LONGER_SIDE))
    file = BytesIO()
    logo.save(file, "PNG")
    return file.getvalue()


def _opened(picture: bytes) -> Image.Image:
    if len(picture) > MOST_BYTES:
        raise UnreadableError("The file is larger than %(most)s MB.", most=MOST_MEGABYTES)
    too_large = UnreadableError(
        "This picture has more than %(most)s megapixels. Save it smaller.", most=MOST_MEGAPIXELS
    )
    try:
        image = Image.open(BytesIO(picture), formats=FORMATS)
        if image.width * image.height <= MOST_MEGAPIXELS * 10**6:
            return ImageOps.exif_transpose(image)
    except Image.DecompressionBombError as error:
        raise too_large from error
    except UnidentifiedImageError as error:
        raise UnreadableError("This file is no PNG, JPEG, GIF, BMP or WebP picture.") from error
    except (OSError, ValueError, EOFError, SyntaxError) as error:
        raise UnreadableError("This picture is damaged. Send it again.") from error
    raise too_large


def _on_white(image: Image.Image) -> Image.Image:
    """As it will look on paper. A new image also leaves the camera's metadata behind."""
    if image.mode == "I;16":  # a scanner's 16 bits, which `convert` would cut off at 255
        image = image.point(lambda level: level / 256)
    image = image.convert("RGBA")
    paper = Image.new("RGB", image.size, "white")
    paper.paste(image, mask=image)
    return paper


def _trimmed(image: Image.Image) -> Image.Image:
    """A logo scanned from a letter has most of a page around it."""
    ink = ImageChops.invert(image.convert("L")).point(lambda level: level > FAINTEST_INK)
    if (box := ink.getbbox()) is None:
        raise UnreadableError("This picture would not show on white paper.")
    return image.crop(box)
