"""What it costs when players share a table. Players are positions in the list of the draw."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from skatcore.competition.seating.wishes import Player

# Each weight exceeds any sum of the lower ones in a field of 100,000, so that one number ranks
# seatings strictly by priority. What a draw prefers beyond keeping apart stays below MET.
FIXED_TABLE, TEAM, CLUB, MET = 10**34, 10**28, 10**22, 10**16
SEAT_ONE = 1


class Friction:
    """Counts pairs of team-mates, club-mates and earlier opponents, each by its weight.

    `due_for_seat_one` are kept apart like a club, at the lowest weight, so that each gets the seat.
    """

    def __init__(
        self,
        players: Sequence[Player],
        keep_apart: Collection[str],
        table_count: int,
        due_for_seat_one: Collection[int] = (),
    ) -> None:
        labels = [
            (weight, [player.group(kind) for player in players])
            for kind, weight in (("team", TEAM), ("club", CLUB))
            if kind in keep_apart
        ]
        labels.append((SEAT_ONE, ["due" * (i in due_for_seat_one) for i in range(len(players))]))
        self._groupings = [_Grouping(weight, names, table_count) for weight, names in labels]
        self._ids = [player.id for player in players]
        self._met = [player.met if "met" in keep_apart else frozenset() for player in players]

    def between(self, player: int, others: Sequence[int]) -> int:
        """The cost of `player` sitting with `others`."""
        cost = MET * self._meetings(player, others)
        for grouping in self._groupings:
            names = grouping.names
            if name := names[player]:
                for other in others:
                    if names[other] == name:
                        cost += grouping.weight
        return cost

    def misplaced(self, table: Sequence[int]) -> list[int]:
        """Those whose leaving might help. If no table has any, no seating costs less."""
        found = {player for player in table if self._meetings(player, table)}
        for grouping in self._groupings:
            found.update(grouping.misplaced(table))
        return [player for player in table if player in found]

    def _meetings(self, player: int, others: Sequence[int]) -> int:
        """A meeting counts even if only one of the two lists it."""
        ids, met = self._ids, self._met
        count = 0
        for other in others:
            if other != player and (ids[other] in met[player] or ids[player] in met[other]):
                count += 1
        return count


class Wishes:
    """What one more player at a table costs, by the draw's priorities. Here players are ids."""

    def __init__(self, players: Iterable[Player] = (), keep_apart: Collection[str] = ()) -> None:
        self._players = list(players)
        self._position = {player.id: at for at, player in enumerate(self._players)}
        self._friction = Friction(self._players, keep_apart, table_count=1)

    def cost(self, player_id: int, table_number: int, others: Iterable[int]) -> int:
        """Someone who is not among the players has no wishes, and is in nobody's way."""
        if (at := self._position.get(player_id)) is None:
            return 0
        known = [self._position[other] for other in others if other in self._position]
        is_away = self._players[at].fixed_table not in (None, table_number)
        return FIXED_TABLE * is_away + self._friction.between(at, known)

    def broken(self, player_id: int, table_number: int, others: Iterable[int]) -> str:
        """The kind of the weightiest `Breach` that this seat makes, or "" for none."""
        cost = self.cost(player_id, table_number, others)
        weights = {"fixed_table": FIXED_TABLE, "team": TEAM, "club": CLUB, "met": MET}
        return next((kind for kind, weight in weights.items() if cost >= weight), "")


class _Grouping:
    """Teams or clubs. A group makes the fewest pairs when spread evenly over the tables."""

    def __init__(self, weight: int, names: list[str], table_count: int) -> None:
        self.weight = weight
        self.names = names
        sizes = Counter(name for name in names if name)
        self._most = {name: -(-size // table_count) for name, size in sizes.items()}
        self._least = {
            name: size // table_count for name, size in sizes.items() if size >= table_count
        }

    def misplaced(self, table: Sequence[int]) -> list[int]:
        here = [self.names[player] for player in table]
        lacking = [name for name, least in self._least.items() if here.count(name) < least]
        return [
            player
            for player, name in zip(table, here, strict=True)
            if (name and here.count(name) > self._most[name]) or (lacking and name not in lacking)
        ]
