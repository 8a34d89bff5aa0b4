import pytest

from support.text import fold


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
