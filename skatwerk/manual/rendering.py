"""A chapter as HTML. Its links, which lead to files in the repository, lead to pages here."""

from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from pathlib import PurePosixPath

from django.templatetags.static import static
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.token import Token
from PIL import Image

from skatwerk.manual.chapters import FOLDER, PAGES, PICTURE_SCALE, address_of, anchor_of, chapters

MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


@dataclass(frozen=True)
class Rendered:
    title: str
    sections: dict[str, str]  # titles by anchor
    html: SafeString  # all but the title


def parse(language: str, chapter: str) -> list[Token]:
    return MARKDOWN.parse(PAGES.sub("", chapters(language)[chapter]))


@cache
def rendered(language: str, chapter: str) -> Rendered:
    _, title, _, *tokens = parse(language, chapter)
    sections = {}
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            heading = tokens[index + 1].content
            token.attrSet("id", anchor_of(heading))
            if token.tag == "h2":
                sections[anchor_of(heading)] = heading
        if token.type == "table_open" and _has_pictures(tokens[index:]):
            token.attrSet("class", "pictures")
        if token.children:
            token.children = [new for old in token.children for new in _served(old, language)]
    html = MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})
    return Rendered(title.content, sections, mark_safe(html))


def _has_pictures(from_table_on: list[Token]) -> bool:
    table = takewhile(lambda token: token.type != "table_close", from_table_on)
    return any(child.type == "image" for token in table for child in token.children or ())


def _served(token: Token, language: str) -> list[Token]:
    if token.type == "image":
        return _picture(token, language)
    if token.type == "link_open":
        file, mark, anchor = str(token.attrs["href"]).partition("#")
        if file.endswith(".md"):
            token.attrSet("href", address_of(PurePosixPath(file).stem) + mark + anchor)
    return [token]


def _picture(image: Token, language: str) -> list[Token]:
    """It links to itself, to be enlarged."""
    file = f"{language}/{image.attrs['src']}"
    address = static(f"manual/{file}")
    image.attrSet("src", address)
    # Without a size, the section that a link leads to would slide away as pictures load.
    with Image.open(FOLDER / file) as picture:
        width, height = (round(pixels / PICTURE_SCALE) for pixels in picture.size)
    image.attrs.update(width=width, height=height)
    link = Token("link_open", "a", 1, attrs={"href": address, "class": "picture"})
    return [link, image, Token("link_close", "a", -1)]
