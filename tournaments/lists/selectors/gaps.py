"""Which lists may lack games because the server was restored."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from support.models import Restore
from tournaments.models import Entry, ScoreList, Series


@dataclass(frozen=True)
class Gap:
    score_list: ScoreList
    last: int
    missing: list[int]  # before the last game


def epoch_of(restore: Restore | None) -> str:
    """Changes with every restore. Revisions of two epochs cannot simply be compared."""
    return restore.restored_at.isoformat() if restore else ""


def key_of(score_list: ScoreList) -> str:
    """With the time, since a restored backup can give the same id to another list."""
    return f"{score_list.pk}-{score_list.created_at.timestamp():.0f}"


def gaps_in(score_lists: Iterable[ScoreList], restore: Restore | None) -> list[Gap]:
    """Those that nobody has checked since the restore, and those with a game left out."""
    if restore is None:
        return []
    exposed = [each for each in score_lists if _was_exposed(each, restore)]
    hands = Entry.objects.filter(score_list__in=exposed, kind=Entry.Kind.HAND, is_current=True)
    numbers = defaultdict(set)
    for list_id, number in hands.filter(data__isnull=False).values_list("score_list", "number"):
        numbers[list_id].add(number)
    gaps = []
    for score_list in exposed:
        last = max(numbers[score_list.pk], default=0)
        missing = [number for number in range(1, last) if number not in numbers[score_list.pk]]
        if missing or score_list.checked_restore != restore.restored_at:
            gaps.append(Gap(score_list, last, missing))
    return gaps


def _was_exposed(score_list: ScoreList, restore: Restore) -> bool:
    table = score_list.series_table
    return (
        table is not None
        and table.series.state == Series.State.RUNNING
        # The two times may come from two laptops' clocks.
        and score_list.created_at <= max(restore.reaches, restore.restored_at)
        and not (score_list.is_online or score_list.is_paper or score_list.signed_at)
    )
