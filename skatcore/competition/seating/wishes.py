"""What a draw is asked to honour, and where a seating does not."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from skatcore.errors import UnreadableError
from skatcore.matching import club_key

KEEP_APART = ("team", "club", "met")
"""Who can be kept apart, the most important first."""


@dataclass(frozen=True, slots=True)
class Player:
    """An empty `club` or `team` is none. `met` holds ids; `fixed_table` counts from 1."""

    id: int
    club: str = ""
    team: str = ""
    met: frozenset[int] = frozenset()
    times_at_three: int = 0
    times_at_seat_one: int = 0
    fixed_table: int | None = None

    def group(self, kind: str) -> str:
        """The team or club, however it was spelt when it was typed."""
        return " ".join(self.team.casefold().split()) if kind == "team" else club_key(self.club)


@dataclass(frozen=True, slots=True)
class Breach:
    """`kind` is one of KEEP_APART or "fixed_table"; `table_number` is where the players sit."""

    kind: str
    table_number: int
    player_ids: tuple[int, ...]


def check_keep_apart(keep_apart: Iterable[str]) -> None:
    for kind in keep_apart:
        if kind not in KEEP_APART:
            raise UnreadableError(
                "Players can be kept apart by team, club or met, not by “%(kind)s”.",
                field="keep_apart",
                kind=kind,
            )


def breaches(
    tables: Sequence[Sequence[int]],
    players: Iterable[Player],
    keep_apart: Collection[str] = KEEP_APART,
) -> list[Breach]:
    """By table: each player away from a fixed table, each group of mates, each pair that met."""
    check_keep_apart(keep_apart)
    by_id = {player.id: player for player in players}
    return [
        breach
        for number, table in enumerate(tables, start=1)
        for breach in _breaches_at(number, [by_id[player_id] for player_id in table], keep_apart)
    ]


def _breaches_at(number: int, table: list[Player], keep_apart: Collection[str]) -> Iterator[Breach]:
    for player in table:
        if player.fixed_table not in (None, number):
            yield Breach("fixed_table", number, (player.id,))
    for kind in ("team", "club"):
        if kind in keep_apart:
            mates = defaultdict(list)
            for player in table:
                mates[player.group(kind)].append(player.id)
            for group, ids in mates.items():
                if group and len(ids) > 1:
                    yield Breach(kind, number, tuple(ids))
    if "met" in keep_apart:
        for one, other in combinations(table, 2):
            if one.id in other.met or other.id in one.met:
                yield Breach("met", number, (one.id, other.id))
