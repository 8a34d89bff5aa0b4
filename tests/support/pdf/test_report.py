from datetime import date
from decimal import Decimal
from io import BytesIO

from django.utils import translation
from pypdf import PdfReader

from support.pdf import Aside, report_pdf
from support.report import Column, Report


def pages_of(report):
    return [page.extract_text() for page in PdfReader(BytesIO(report_pdf(report))).pages]


def test_a_long_report_repeats_its_headings_and_numbers_its_pages():
    rows = [[f"Player {n}", n] for n in range(100)]
    pages = pages_of(Report("Cash", "May", [Column("Who"), Column("Fee")], rows, [["Sum", 4950]]))
    assert len(pages) == 3
    for number, page in enumerate(pages, start=1):
        assert page.startswith("Cash\nMay\nWho Fee\n")
        assert f"Page {number} of 3" in page
    lines = [line for page in pages for line in page.splitlines()[3:-1]]
    assert lines == [*(f"Player {n} {n}" for n in range(100)), "Sum 4950"]


def test_columns_that_do_not_fit_follow_beside_the_names():
    columns = [Column("Name"), *(Column(f"S{n}") for n in range(40))]
    pages = pages_of(Report("Season", "", columns, [["Anna", *range(1000, 1040)]]))
    rows = [line.split() for page in pages for line in page.splitlines() if "Anna" in line]
    assert len(rows) == len(pages) > 1
    assert [int(word) for row in rows for word in row[1:]] == list(range(1000, 1040))


def test_money_and_dates_follow_the_language():
    report = Report("T", "", [Column("a"), Column("b")], [[Decimal("-37.8"), date(2026, 5, 4)]])
    with translation.override("de"):
        assert "−37,80 04.05.2026" in pages_of(report)[0]


def test_a_report_without_rows_is_one_page_of_headings():
    assert [page.split() for page in pages_of(Report("T", "S", [Column("Name")], []))] == [
        ["T", "S", "Name"]
    ]


def test_the_total_stands_on_every_page_of_a_table_that_is_too_wide():
    columns = [Column("Name"), *(Column(f"S{n}") for n in range(40)), Column("Total", bold=True)]
    pages = pages_of(Report("Season", "", columns, [["Anna", *range(1000, 1040), 40780]]))
    assert len(pages) > 1
    assert all("40780" in page for page in pages)


def test_long_text_keeps_its_size_and_only_an_aside_is_cut_off():
    words = [f"word{n}" for n in range(60)]
    row = [" ".join(words), " ".join(words).upper(), 7]
    report = Report("", "", [Column(""), Aside(""), Column("")], [row])
    [page], sizes = PdfReader(BytesIO(report_pdf(report))).pages, set()
    text = page.extract_text(visitor_text=lambda *seen: seen[0].strip() and sizes.add(seen[4]))
    assert len(sizes) == 1
    assert text.split()[:60] == words
    assert "WORD0" in text and "…" in text and "WORD59" not in text
