"""An edit form that was left open must not undo what was changed meanwhile.

The page carries the values that it showed. Where the stored ones differ by the time it is sent,
nothing is saved, and the form comes back with both sides' changes.
"""

import json
from typing import Any, TypeVar

from django import forms
from django.utils.translation import gettext as _

AnyForm = TypeVar("AnyForm", bound=forms.BaseForm)
TICKED = "on"


def editing(form: AnyForm) -> AnyForm:
    """For a form whose initial values are what is stored now.

    A template that lays out the fields itself adds `{{ form.as_shown }}`.
    """
    name = form.add_prefix(f"shown_in_{type(form).__name__}")
    stored = {field.name: _stored(field) for field in form.visible_fields()}
    vars(form)["as_shown"] = forms.HiddenInput().render(name, json.dumps(stored))
    shown = _read(form.data.get(name, ""))
    overtaken = [
        field
        for field in form.visible_fields()
        if stored[field.name] not in (shown.get(field.name, stored[field.name]), _typed(field))
    ]
    if overtaken:
        _show_both(form, overtaken, shown)
    return form


def _show_both(form: Any, overtaken: list[forms.BoundField], shown: dict[str, Any]) -> None:
    contested = [field for field in overtaken if _typed(field) != shown[field.name]]
    form.data = form.data.copy()
    for field in overtaken:
        if field not in contested:
            form.data.setlist(field.html_name, _stored(field) or _nothing(field))
    labels = dict.fromkeys(
        str(each.field.widget.attrs.get("aria-label", each.label)) for each in overtaken
    )
    notice = _(
        "While this page was open, something else was saved for: %(fields)s. "
        "Your changes have not been saved yet. Check the form, and save again."
    )
    form.add_error(None, notice % {"fields": ", ".join(labels)})
    for field in contested:
        form.add_error(field.name, _("Saved meanwhile: %(value)s") % {"value": _in_words(field)})


def _read(sent: str) -> dict[str, Any]:
    try:
        shown = json.loads(sent)
    except (ValueError, RecursionError):
        return {}
    return shown if isinstance(shown, dict) else {}


def _stored(field: forms.BoundField) -> list[str]:
    """As a browser would send it."""
    widget, value = field.field.widget, field.field.prepare_value(field.initial)
    if isinstance(widget, forms.CheckboxInput):
        return [TICKED] if value else []
    return _texts(widget.format_value(value))


def _typed(field: forms.BoundField) -> list[str]:
    if field.field.disabled:
        return _stored(field)
    return _texts(TICKED if field.data is True else field.data or None)


def _texts(value: Any) -> list[str]:
    values = value if isinstance(value, list) else [value]
    return sorted(str(each).replace("\r\n", "\n") for each in values if each not in (None, ""))


def _nothing(field: forms.BoundField) -> list[str]:
    return [] if getattr(field.field.widget, "allow_multiple_selected", False) else [""]


def _in_words(field: forms.BoundField) -> str:
    labels = {str(value): label for value, label in getattr(field.field, "choices", ())}
    return ", ".join(str(labels.get(value, value)) for value in _stored(field)) or "–"
