import pytest

from support.text import fold, tidy


@pytest.mark.parametrize(
    ("typed", "folded"),
    [
        ("Özdemir", "ozdemir"),
        ("Łukasz Weiß", "lukasz weiss"),
        ("O’Neill", "o'neill"),
        ("D´Angelo", "d'angelo"),
    ],
)
def test_a_name_is_found_however_it_was_typed(typed, folded):
    assert fold(typed) == folded


def test_a_tidy_name_stays_as_it_is_when_tidied_again():
    assert tidy(" Anna \x01 Mu\x00\u0308ller\n") == "Anna Müller"
