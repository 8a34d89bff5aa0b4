import html
import re
from collections import Counter
from functools import cache
from itertools import pairwise, takewhile
from urllib.parse import unquote

import polib
import pytest
from django.contrib.staticfiles import finders
from django.urls import get_resolver

from skatwerk.asset_folder import ASSETS
from skatwerk.manual.chapters import CONTENTS, FOLDER, PAGES, chapters, explanations
from skatwerk.manual.rendering import MARKDOWN, parse
from tests.factories import make_tournament

LANGUAGES = ["de", "en"]
CHAPTERS = sorted(chapters("en"))
PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|\{\w+\}")
EXAMPLE = r"(?:\S*\d\S*(?: €)?|[A-Z]:|…)"  # for a placeholder: a figure, a drive or dots
SAME_IN_BOTH_LANGUAGES = {"PDF", "Excel", "CSV", "Ramsch", "Kontra", "Re", "Bock", "Match"}


def page_of(client, language, path):
    response = client.get(path, headers={"Accept-Language": language})
    assert response.status_code == 200, path
    return response.text


def article_of(client, language, chapter):
    path = "/manual/" if chapter == CONTENTS else f"/manual/{chapter}/"
    return re.search(r"<article>.*</article>", page_of(client, language, path), re.DOTALL)[0]


def outline(language, chapter):
    """Headings, pictures, links and the pages explained, without their words."""
    text = chapters(language)[chapter]
    return re.findall(r"^#+ |^<!--.*|pictures/[\w.-]+|[\w-]+\.md", text, re.MULTILINE)


@cache
def words_of_the_product(language):
    texts = set(SAME_IN_BOTH_LANGUAGES)
    for catalogue in ASSETS.glob("locale/de/LC_MESSAGES/*.po"):
        for entry in polib.pofile(catalogue):
            german = entry.msgstr, *entry.msgstr_plural.values()
            texts.update(german if language == "de" else (entry.msgid, entry.msgid_plural))
    # A form capitalises its labels. A text of little but placeholders would match anything.
    texts |= {text[:1].upper() + text[1:] for text in texts}
    telling = (text for text in texts if re.search(r"[^\W\d]{2}", PLACEHOLDER.sub("", text)))
    parts = (map(re.escape, PLACEHOLDER.split(text)) for text in telling)
    return re.compile("|".join(EXAMPLE.join(each) for each in parts))


def test_both_languages_have_the_same_chapters():
    assert sorted(chapters("de")) == CHAPTERS


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_both_languages_have_the_same_outline(chapter):
    assert outline("de", chapter) == outline("en", chapter)


def test_the_contents_name_every_chapter():
    assert set(re.findall(r"\(([\w-]+)\.md\)", chapters("en")[CONTENTS])) == {*CHAPTERS} - {
        CONTENTS
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_bold_words_are_those_of_the_product(language):
    known = words_of_the_product(language)
    assert not known.fullmatch("Start series at once") and not known.fullmatch("Tisch abräumen")
    unknown = [
        (chapter, words.content)
        for chapter in CHAPTERS
        for block in parse(language, chapter)
        for opening, words in pairwise(block.children or [])
        if opening.type == "strong_open" and not known.fullmatch(words.content)
    ]
    assert unknown == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_anyone_reads_every_chapter_and_its_links_lead_somewhere(db, client, language):
    pages = {chapter: article_of(client, language, chapter) for chapter in CHAPTERS}
    links = {*explanations(language).values()}
    for chapter, page in pages.items():
        assert "pages:" not in page
        found = re.findall(r'<a href="(?!/static/)([^"]+)', page)
        links.update(f"/manual/{chapter}/{to}" if to.startswith("#") else to for to in found)
    for link in links:
        path, _, anchor = unquote(link).partition("#")
        page = pages[path.removeprefix("/manual/").strip("/") or CONTENTS]
        assert not anchor or f'id="{anchor}"' in page, link
    assert client.get("/manual/no-such-chapter/").status_code == 404


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_picture_is_served_described_and_used(db, client, language):
    pages = "".join(article_of(client, language, chapter) for chapter in CHAPTERS)
    pictures = dict(re.findall(r'<img src="/static/([^"]+)" alt="([^"]*)"', pages))

    assert all(finders.find(file) and description for file, description in pictures.items())
    stored = (FOLDER / language / "pictures").iterdir()
    assert {file.rpartition("/")[2] for file in pictures} == {file.name for file in stored}


def steps_without_picture(tokens):
    lists, missing = [], []
    for index, token in enumerate(tokens):
        if token.type.endswith("_list_open"):
            lists.append(token.tag)
        elif token.type.endswith("_list_close"):
            lists.pop()
        elif token.type == "list_item_open" and lists[-1] == "ol":
            inside = list(
                takewhile(lambda each, at=token.level: each.level > at, tokens[index + 1 :])
            )
            if not any(child.type == "image" for each in inside for child in each.children or ()):
                missing.append(inside[1].content)
    return missing


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_step_has_its_picture(language):
    example = MARKDOWN.parse("1. Draw.\n\n   ![Tables](a.webp)\n2. Print.\n\n![Lists](b.webp)")
    assert steps_without_picture(example) == ["Print."]
    missing = [step for name in CHAPTERS for step in steps_without_picture(parse(language, name))]
    assert missing == []


def test_the_pictures_stay_small():
    assert sum(file.stat().st_size for file in FOLDER.glob("*/pictures/*")) < 6_500_000


def test_each_page_that_is_explained_exists_and_is_explained_once():
    named = Counter(
        route
        for text in chapters("en").values()
        for line in PAGES.findall(text)
        for route in line.split()
    )
    assert [route for route in named if route not in get_resolver().reverse_dict] == []
    assert [route for route, count in named.items() if count > 1] == []
    assert set(explanations("de")) == set(explanations("en")) == set(named)


def test_a_page_links_to_its_section_or_else_to_the_contents(club, desk):
    def help_on(language, path):
        link = re.search(r'href="([^"]+)" target="manual"', page_of(desk, language, path))
        return html.unescape(link[1])

    event = f"/tournaments/{make_tournament(club, 4).pk}/"
    assert help_on("de", event) == "/manual/first-evening/#drucken-und-starten"
    assert help_on("en", event) == "/manual/first-evening/#print-and-start"
    assert help_on("de", f"{event}prints/") == "/manual/prints/"
    assert help_on("de", "/manual/prints/") == "/manual/"
