import pytest

from skatcore.matching import counts_rows
from skatcore.matching.numbers import same_number


@pytest.mark.parametrize(
    "column", ["1;2;3", "1.;2.;3.", "1.0;2.0", "1", "2;3;4", "1;2;;3; ", "1;2;3;1;2"]
)
def test_a_column_that_only_counts_rows(column):
    assert counts_rows(column.split(";"))


@pytest.mark.parametrize(
    "column", ["", "2", "1;2;4", "3;1;2", "001;002;003", "1001;1002;1003", "A1;A2", "1;2;2"]
)
def test_a_column_of_member_numbers(column):
    assert not counts_rows(column.split(";"))


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [("0815", "815", True), ("815", "816", False), ("", "", False), ("0", "00", False)],
)
def test_leading_zeros_do_not_count_and_no_number_is_nobodys(one, other, is_same):
    assert same_number(one, other) == is_same
