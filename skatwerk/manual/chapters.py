"""The manual's Markdown files, and which page each of their headings explains."""

import re
from functools import cache

from django.urls import reverse

from skatwerk.asset_folder import ASSETS

FOLDER = ASSETS / "docs" / "manual"
CONTENTS = "README"
PICTURE_SCALE = 1.5  # a picture's pixels for each of the page's
# Under a heading: the names of the routes whose pages link to it.
PAGES = re.compile(r"^<!-- pages: (?P<routes>.+) -->$", re.MULTILINE)
_EXPLAINING = re.compile(rf"^(?P<level>#+) (?P<title>.+)\n+{PAGES.pattern}", re.MULTILINE)


@cache
def chapters(language: str) -> dict[str, str]:
    return {file.stem: file.read_text("utf-8") for file in (FOLDER / language).glob("*.md")}


def anchor_of(title: str) -> str:
    """As GitHub makes it, so that one link works there and here."""
    return re.sub(r"[^\w -]", "", title).lower().replace(" ", "-")


def address_of(chapter: str) -> str:
    return reverse("manual") if chapter == CONTENTS else reverse("manual-chapter", args=[chapter])


@cache
def explanations(language: str) -> dict[str, str]:
    """By the name of a route, the address of what explains its page."""
    return {
        route: address_of(chapter)
        + ("" if heading["level"] == "#" else f"#{anchor_of(heading['title'])}")
        for chapter, text in chapters(language).items()
        for heading in _EXPLAINING.finditer(text)
        for route in heading["routes"].split()
    }
