"""An entrant who is two people."""

import re

from skatcore.errors import IllegalError

_BETWEEN = re.compile(r"[/&+]| und | and ")


def two_names(typed: str) -> tuple[str, str]:
    names = [name.strip() for name in _BETWEEN.split(typed)]
    if len(names) != 2 or not all(names):
        raise IllegalError(
            "“%(name)s” is not a pair. Type both names with a / between them.",
            field="name",
            name=typed,
        )
    return names[0], names[1]
