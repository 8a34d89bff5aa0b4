"""A referee's decisions, each an entry of its own."""

from skatcore.errors import IllegalError
from skatcore.skat.rulings import ZERO, ruling_effect
from support.bounds import require_within
from tournaments.lists.services.author import Author
from tournaments.lists.services.ledger import RULING, open_ledger
from tournaments.models import Entry, ScoreList
from tournaments.models.entry import UNSIGNED_POINTS

MOST_RULINGS = 100


def ruling_add(
    *,
    score_list: ScoreList,
    occupant: int,
    ruling: str,
    author: Author,
    reason: str,
    points: int = 0,
    entry_id: str = "",
) -> Entry:
    with open_ledger(score_list, author, reason, entry_id) as ledger:
        if ledger.known:
            return ledger.known
        ledger.require_reason()
        ledger.require_writable(RULING)
        if ruling not in ledger.game.rulings:
            raise IllegalError("This game knows no such ruling.", field="ruling")
        who = ledger.occupant(occupant)
        number = 1 + sum(kind == RULING for kind, _number in ledger.current)
        if number > MOST_RULINGS:
            raise IllegalError("A list takes %(most)s rulings at most.", most=MOST_RULINGS)
        effect = ruling_effect(ruling, points)
        require_within(UNSIGNED_POINTS, points, field="points")
        return ledger.revise(
            RULING,
            number,
            Entry.Change.ENTERED,
            data={"ruling": ruling, "points": 0 if ruling == ZERO else points},
            value=effect.points,
            effects=[[who.seat, who.first_game, *effect]],
            entry_id=entry_id,
        )


def ruling_withdraw(*, score_list: ScoreList, number: int, author: Author, reason: str) -> None:
    with open_ledger(score_list, author, reason) as ledger:
        current = ledger.current.get((RULING, number))
        if current is None:
            raise IllegalError("This list has no such ruling.", field="number")
        if current.data:
            ledger.require_reason()
            ledger.require_writable(RULING)
            ledger.revise(RULING, number, Entry.Change.REMOVED)
