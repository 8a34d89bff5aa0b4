"""What stands behind a name that a table holds twice. Stored as "kind:text", in no language."""

from django.utils.translation import gettext

from skatcore.matching import Label, LabelKind


def stored_label(label: Label) -> str:
    return f"{label.kind}:{label.text}"


def label_text(label: str) -> str:
    kind, _colon, text = label.partition(":")
    return gettext("No. %(number)s") % {"number": text} if kind == LabelKind.NUMBER else text


def with_label(name: str, label: str) -> str:
    return f"{name} ({label_text(label)})" if label else name
