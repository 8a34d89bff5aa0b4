import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def name_of(page):
    return page.relative_to(ROOT).as_posix()


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_to_files_that_exist(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_links_to_every_page():
    linked = re.findall(r"\]\((docs/[^)#]+\.md)", PAGES[0].read_text("utf-8"))
    chapters = set(ROOT.glob("docs/manual/*/*.md")) - set(ROOT.glob("docs/manual/*/README.md"))
    assert set(linked) >= {name_of(page) for page in PAGES[1:] if page not in chapters}


@pytest.mark.parametrize("page", ["architecture.md", "matching.md"])
def test_the_python_example_runs(page):
    failed, tried = doctest.testfile(
        str(ROOT / "docs/developers" / page), module_relative=False, encoding="utf-8"
    )
    assert tried and not failed


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_to_headings_that_exist(page):
    links = re.findall(r"\]\(([\w./-]*)#([^)]+)\)", page.read_text("utf-8"))
    missing = [
        (file, anchor)
        for file, anchor in links
        if anchor not in anchors(page.parent / (file or page.name))
    ]
    assert missing == []


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_the_source_files_that_a_page_names_exist(page):
    """Capitals, as in `play/games/NAME.py`, mark a pattern."""
    named = re.findall(r"`([a-z_]+/[a-z_/]+\.py)`", page.read_text("utf-8"))
    assert [path for path in named if not (ROOT / path).exists()] == []


def test_the_operator_is_told_of_every_environment_variable():
    settings = "".join(path.read_text("utf-8") for path in ROOT.glob("skatwerk/settings/*.py"))
    read = set(re.findall(r'_env\.\w+\("(\w+)"', settings))
    guide = (ROOT / "docs/operators/operating.md").read_text("utf-8")
    told = guide.partition("## Environment variables")[2]
    assert read and [name for name in read if f"`{name}`" not in told] == []
