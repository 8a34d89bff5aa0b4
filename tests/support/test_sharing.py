from io import BytesIO

import pytest
from PIL import Image

from support.letterhead import Letterhead
from support.sharing.bulletin import Bulletin, Figure, Line
from support.sharing.canvas import Canvas, Style, paragraph
from support.sharing.picture import bulletin_picture
from support.sharing.writing import bulletin_text


def bulletin_of(lines, letterhead=Letterhead("Kreuz Bube")):  # noqa: B008
    figures = [Figure("Series 1"), Figure("won", on_picture=True)]
    return Bulletin("Cup", "Standings", letterhead, "Final", False, "Name", "Total", figures, lines)


def ranked(count):
    return [Line(n, f"Player {n}", str(5000 - n), ["hidden", "7"]) for n in range(1, count + 1)]


@pytest.fixture
def written(monkeypatch):
    """Each text that goes onto a picture, with its left and right edge."""
    texts, write = [], Canvas.write

    def note(canvas, text, style, x, middle, align="l"):
        left = x - style.width_of(text) * {"l": 0, "m": 0.5, "r": 1}[align]
        texts.append((text, left, left + style.width_of(text)))
        write(canvas, text, style, x, middle, align)

    monkeypatch.setattr(Canvas, "write", note)
    return texts


@pytest.mark.parametrize(
    ("count", "sizes", "left_off"),
    [
        (0, [0], [0]),
        (25, [25], [0]),
        (26, [13, 13], [13, 0]),
        (68, [23, 23, 22], [45, 22, 0]),
        (1024, [25] * 4, [999, 974, 949, 924]),
    ],
)
def test_pictures_share_the_lines_out_and_count_what_follows(count, sizes, left_off):
    pictures = bulletin_of(ranked(count)).pictures()
    assert [len(each.lines) for each in pictures] == sizes
    assert [each.left_off for each in pictures] == left_off
    assert [line for each in pictures for line in each.lines] == ranked(min(count, 100))


def test_the_last_picture_of_a_large_hall_says_what_is_left_off(written):
    picture = Image.open(BytesIO(bulletin_picture(bulletin_of(ranked(1024)), 4)))
    texts = [text for text, _left, _right in written]
    assert [text for text in texts if "Player" in text] == [f"Player {n}" for n in range(76, 101)]
    assert texts[-2:] == ["… and 924 more in the ranking", "Picture 4 of 4"]
    assert "hidden" not in texts
    assert picture.width == 1080
    assert picture.height < 2 * picture.width


def test_long_names_keep_clear_of_the_figures(written):
    bulletin_picture(bulletin_of([Line(1, "W" * 200, "−12345", ["", "77"], club="M" * 100)]))
    figures_begin = next(left for text, left, _right in written if text == "77")
    names = [(text, right) for text, _left, right in written if text[:2] in ("WW", "MM")]
    assert [text[-1] for text, _right in names] == ["W", "W", "…", "…"]
    assert max(right for _text, right in names) < figures_begin


def test_the_first_three_include_a_shared_third_rank_and_no_guest():
    lines = [Line(rank, name, "9") for rank, name in zip([1, 2, 3, 3, 5], "ABCDE", strict=True)]
    bulletin = bulletin_of([*lines, Line(1, "Gus", "9", part="Guests")])
    assert bulletin_text(bulletin).endswith("5. E: 9\n\nGuests:\n1. Gus: 9\n")
    assert bulletin_text(bulletin.top(3)).endswith("3. D: 9\n\n… and 2 more in the ranking\n")


def test_a_long_surname_is_shortened_and_not_left_out():
    style = Style(20, "black")
    shown = paragraph("Eva Schmalzgruber", style, width=style.width_of("Eva Schmalz…") + 1)
    assert shown.lines == ["Eva Schmalz…"]
