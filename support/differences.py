"""Naming where stored figures differ from recomputed ones."""

import json
from collections.abc import Iterator, Mapping
from typing import Any


def compare(where: str, stored: Mapping[str, Any], fresh: Mapping[str, Any]) -> Iterator[str]:
    if stored and fresh:
        pairs = {name: (stored.get(name), value) for name, value in fresh.items()}
    else:
        pairs = {"row": (stored or None, fresh or None)}
    for name, pair in pairs.items():
        # As JSON, in which the database keeps them: a tuple there is a list.
        was, right = (json.dumps(value, sort_keys=True, ensure_ascii=False) for value in pair)
        if was != right:
            yield f"{where}: {name} stored as {was}, recomputed as {right}"
