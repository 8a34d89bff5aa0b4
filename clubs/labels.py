"""What stands behind a name that a table holds twice. Stored as "kind:text", in no language."""

from collections import Counter
from collections.abc import Mapping

from django.utils.translation import gettext

from skatcore.matching import Identity, LabelKind, namesake_labels


def stored_labels(people: Mapping[int, Identity]) -> dict[int, str]:
    """Only for those whose name another has too, letter for letter."""
    times = Counter(each.name for each in people.values())
    namesakes = {pk: each for pk, each in people.items() if times[each.name] > 1}
    return {pk: f"{label.kind}:{label.text}" for pk, label in namesake_labels(namesakes).items()}


def label_text(label: str) -> str:
    kind, _colon, text = label.partition(":")
    return gettext("No. %(number)s") % {"number": text} if kind == LabelKind.NUMBER else text


def with_label(name: str, label: str) -> str:
    return f"{name} ({label_text(label)})" if label else name
