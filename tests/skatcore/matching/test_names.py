import pytest

from skatcore.matching import looks_like_several


@pytest.mark.parametrize(
    "text", ["Anna Alt, Berta Bube", "Max Maurer; Rudi Reizer", "Anna, Berta, Carl"]
)
def test_names_in_a_row_look_like_several(text):
    assert looks_like_several(text)


@pytest.mark.parametrize(
    "text",
    [
        "Anna Alt",
        "Anna Alt,",
        "Alt, Anna Maria",
        "von der Heide, Hans Peter",
        "Müller-Lüdenscheid, Hans-Peter",
        "Becker, Dieter, jun.",
        "Dieter Becker, Dr. med.",
    ],
)
def test_one_name_may_hold_commas(text):
    assert not looks_like_several(text)
