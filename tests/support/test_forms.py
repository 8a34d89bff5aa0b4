import pytest
from django import forms

from support.forms import FigureField, WholeNumberField

FIELDS = [WholeNumberField(required=False), FigureField("Points", required=False)]


@pytest.mark.parametrize("field", FIELDS)
def test_a_form_reads_thousands_and_any_minus(field):
    typed = ["4.100", "4,100", "1.000", " −1.000 ", "0", 0, "", None]
    assert [field.clean(each) for each in typed] == [4100, 4100, 1000, -1000, 0, 0, None, None]


@pytest.mark.parametrize("field", FIELDS)
def test_a_form_quotes_what_it_cannot_read(field):
    with pytest.raises(forms.ValidationError, match=r"“4\.10” is not a whole number"):
        field.clean("4.10")
