from datetime import date

import pytest

from skatcore.errors import UnreadableError
from support.reading import read_date, read_integer

TODAY = date(2026, 6, 15)


@pytest.mark.parametrize(
    "text",
    [
        "3.4.51",
        "03.04.1951",
        "3. 4. 1951",
        "03/04/1951",
        "1951-04-03",
        "1951-04-03 00:00:00",
        "3. April 1951",
        "03-Apr-51",
        "April 3, 1951",
        "19510403",
        "18721",
    ],
)
def test_one_date_in_many_spellings(text):
    assert read_date(text, latest=TODAY) == date(1951, 4, 3)


def test_a_two_digit_year_is_never_in_the_future():
    assert [read_date(text, latest=TODAY).year for text in ("15.6.26", "16.6.26")] == [2026, 1926]


@pytest.mark.parametrize("text", ["31.02.1970", "01/31/1970", "1951", "3.4.", "bald"])
def test_what_is_no_date_is_quoted(text):
    with pytest.raises(UnreadableError, match=text):
        read_date(text, latest=TODAY)


def test_whole_numbers():
    typed = ["1.234", "1,234", "1 234", "−56", "+7", "980,00", "-"]
    assert [read_integer(text) for text in typed] == [1234, 1234, 1234, -56, 7, 980, None]
    assert [read_integer(text) for text in ("1.234,00", "1,234,567")] == [1234, 1234567]


@pytest.mark.parametrize("text", ["12,5", "4.10", "0.500", "1.234,567", "1.234.00", "1234.567"])
def test_what_may_be_a_fraction_or_a_slip_is_no_whole_number(text):
    with pytest.raises(UnreadableError, match=text):
        read_integer(text)
