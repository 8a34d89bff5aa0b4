"""What stands behind a name that a table holds twice. Stored as "kind:text", in no language."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from django.utils.translation import gettext

from skatcore.matching import Identity, LabelKind, namesake_labels


def shown_together(rows: Iterable[tuple[int, str, int | None]]) -> set[int]:
    """Who can be mistaken for another, from person, name and, for a stand-in, the list.

    Stand-ins are in no ranking, so two of one name at different tables never meet.
    """
    places: dict[str, dict[int | None, set[int]]] = defaultdict(lambda: defaultdict(set))
    for person, name, score_list in rows:
        places[name][score_list].add(person)
    groups: list[set[int]] = []
    for by_list in places.values():
        groups += [set().union(*by_list.values())] if None in by_list else by_list.values()
    return {person for group in groups if len(group) > 1 for person in group}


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
