"""How forms look, and how they take a service's refusal."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.forms.renderers import TemplatesSetting
from django.http import HttpRequest, QueryDict

from skatcore.errors import RuleError, UnreadableError
from support.reading import read_integer
from support.refusals import message_of


class Renderer(TemplatesSetting):
    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"


class DateInput(forms.DateInput):
    input_type = "date"

    def __init__(self, attrs: dict[str, Any] | None = None) -> None:
        super().__init__(attrs, format="%Y-%m-%d")


def posted(request: HttpRequest) -> QueryDict | None:
    """The data to bind a form to: none until it is sent."""
    return request.POST if request.method == "POST" else None


@contextmanager
def refusals_on(*shown: forms.BaseForm) -> Iterator[None]:
    """Put a refusal beside the field that it names, or else above the first form."""
    try:
        yield
    except RuleError as error:
        for form in shown:
            if error.field in form.fields:
                form.add_error(error.field, message_of(error))
                return
        shown[0].add_error(None, message_of(error))


class WholeNumberField(forms.IntegerField):
    """Read as in a spreadsheet's cell. Django's own field would take 1.000 for 1."""

    def to_python(self, value: Any) -> int | None:
        try:
            return read_integer("" if value is None else str(value).strip())
        except UnreadableError as error:
            raise forms.ValidationError(message_of(error), code="invalid") from None


class FigureField(WholeNumberField):
    """A figure from paper. A text box, so that the arrow keys can move on."""

    def __init__(self, label: Any, **options: Any) -> None:
        attrs = {"aria-label": label, "autocomplete": "off", "class": "figure"}
        super().__init__(label=label, widget=forms.TextInput(attrs), **options)
