from collections.abc import Iterator, Sequence
from typing import Any

from django.db.models import QuerySet

from tournaments.lists.selectors.sheets import Sheet, sheets_of
from tournaments.models import ScoreList

AT_A_TIME = 16


class ManySheets(Sequence[Sheet]):
    """Tables' lists by series and number. They are read a few at a time, and none is kept."""

    def __init__(self, lists: QuerySet[ScoreList]) -> None:
        ordered = lists.order_by("table__series__number", "table__number")
        self._lists = ordered.select_related("table__series__tournament")
        self._ids = list(ordered.values_list("pk", flat=True))

    def __len__(self) -> int:
        return len(self._ids)

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return sheets_of(list(self._lists.filter(pk__in=self._ids[index])))
        return sheets_of([self._lists.get(pk=self._ids[index])])[0]

    def __iter__(self) -> Iterator[Sheet]:
        for start in range(0, len(self), AT_A_TIME):
            yield from self[start : start + AT_A_TIME]
