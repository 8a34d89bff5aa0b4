import pytest

from skatcore.matching import counts_rows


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
