"""Lists that reach the desk on paper."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import Any

from django.db import transaction

from skatcore.errors import IllegalError, RuleError
from skatcore.skat import paper
from support.bounds import require_within
from support.refusals import ConflictError, message_of
from tournaments.games.partners import PartnerGame
from tournaments.lists.selectors.differences import Comparison, columns_of, compare
from tournaments.lists.services.author import Author
from tournaments.lists.services.closing import list_close
from tournaments.lists.services.hands import hand_enter, hand_remove
from tournaments.lists.services.ledger import TOTALS, Ledger, effect_rows, open_ledger
from tournaments.models import Entry, ListEvent, ScoreList
from tournaments.models.entry import GAME_COUNT, POINTS


class IfDifferent(Enum):
    """What becomes of totals that contradict the games on their list."""

    ASK = auto()  # nothing is stored: DifferenceError
    DISPUTE = auto()  # they count, and the desk shows the conflict until someone chooses
    COUNT = auto()  # someone has seen both, and has chosen the paper


class DifferenceError(Exception):
    def __init__(self, comparison: Comparison) -> None:
        self.comparison = comparison


@transaction.atomic
def totals_enter(
    *,
    score_list: ScoreList,
    seats: Sequence[Mapping[str, Any]],
    author: Author,
    passed: int | None = None,
    note: str = "",
    replaces: int | None = None,
    after: int | None = None,
    if_different: IfDifferent = IfDifferent.DISPUTE,
) -> Entry:
    """They count in place of any hands. A `note` accepts a mismatch, and explains a correction.

    A seat needs only its `total`. `after` is the last game of a list that ended early.
    """
    if after is not None:
        list_close(score_list=score_list, author=author, after=after)
    columns = [paper.Column(**seat) for seat in seats]
    require_within(GAME_COUNT, passed, field="passed")
    for column in columns:
        require_within(POINTS, column.points, column.total, field="seats")
        require_within(GAME_COUNT, column.won, column.lost, field="seats")
    with open_ledger(score_list, author, note) as ledger:
        spans, turns = [occupant.span for occupant in ledger.occupants], ledger.turns
        rules, plain = ledger.score_list.paper_rules, ledger.score_list.is_plain
        bierlachs = ledger.score_list.is_bierlachs
        filled = paper.completed(columns, spans, turns, plain=plain, bierlachs=bierlachs)
        data = _as_stored(columns, filled, paper.passed_games(columns, passed, len(turns)))
        if same := _entered_already(ledger, data, replaces):
            return _confirmed(ledger, same, if_different)
        found = paper.mismatches(columns, passed, spans, turns, rules, plain=plain)
        if not ledger.reason and (mismatch := next(found, None)):
            if mismatch.column is None:
                raise mismatch.error
            name, cause = ledger.occupants[mismatch.column].name, message_of(mismatch.error)
            raise IllegalError("%(name)s: %(cause)s", field="seats", name=name, cause=cause)
        tallies = ledger.score_list.tallies_from_paper(seats, spans, turns)
        effects = [[s.seat, s.first, *tally] for s, tally in zip(spans, tallies, strict=True)]
        return _store(ledger, data, effects, if_different)


def _as_stored(
    columns: Sequence[paper.Column], filled: Sequence[paper.Column], passed: int | None
) -> dict[str, Any]:
    data = {"seats": [column._asdict() for column in columns], "passed": passed}
    figures = [column._asdict() | {"passed": passed} for column in filled]
    unknown = [[name for name, figure in own.items() if figure is None] for own in figures]
    return {**data, "unknown": unknown} if any(unknown) else data


@transaction.atomic
def partner_totals_enter(
    *,
    score_list: ScoreList,
    data: Mapping[str, Any],
    author: Author,
    note: str = "",
    replaces: int | None = None,
    after: int | None = None,
    if_different: IfDifferent = IfDifferent.DISPUTE,
) -> Entry:
    """A Jass or Watten sheet. No note makes an impossible score count."""
    if after is not None:
        list_close(score_list=score_list, author=author, after=after)
    with open_ledger(score_list, author, note) as ledger:
        assert isinstance(ledger.game, PartnerGame)
        stored, booking = ledger.game.book_totals(ledger.score_list, data)
        if same := _entered_already(ledger, stored, replaces):
            return _confirmed(ledger, same, if_different)
        return _store(ledger, stored, effect_rows(booking, 1), if_different)


def _entered_already(ledger: Ledger, data: Mapping[str, Any], replaces: int | None) -> Entry | None:
    """Or else None, if they may be entered now."""
    current = ledger.current.get((TOTALS, 1))
    if current and current.data == data:
        return current
    ledger.require_writable(TOTALS)
    ledger.require_released()
    if current and replaces not in (None, current.revision):
        raise ConflictError("Someone else has entered this list in the meantime.")
    return None


def _store(
    ledger: Ledger, data: Mapping[str, Any], effects: list[list[int]], if_different: IfDifferent
) -> Entry:
    change = Entry.Change.CORRECTED if ledger.in_force(TOTALS) else Entry.Change.ENTERED
    entry = ledger.revise(TOTALS, 1, change, data=data, effects=effects)
    ledger.update_list(is_disputed=bool(_comparison(ledger, entry).differences))
    return _confirmed(ledger, entry, if_different)


def _confirmed(ledger: Ledger, entry: Entry, if_different: IfDifferent) -> Entry:
    if ledger.score_list.is_disputed and if_different == IfDifferent.ASK:
        raise DifferenceError(_comparison(ledger, entry))
    if ledger.score_list.is_disputed and if_different == IfDifferent.COUNT:
        ledger.update_list(is_disputed=False)
        ledger.log(ListEvent.What.SETTLED)
    return entry


def _comparison(ledger: Ledger, entry: Entry) -> Comparison:
    columns = columns_of(ledger.occupants, entry)
    return compare(ledger.score_list, ledger.occupants, ledger.current.values(), columns)


def totals_remove(*, score_list: ScoreList, author: Author, reason: str = "") -> None:
    """The hands count again."""
    with open_ledger(score_list, author, reason) as ledger:
        if ledger.in_force(TOTALS):
            ledger.require_writable(TOTALS)
            ledger.revise(TOTALS, 1, Entry.Change.REMOVED)


@transaction.atomic
def hands_copy(
    *,
    score_list: ScoreList,
    lines: Iterable[tuple[int, Mapping[str, Any] | None, int | None]],
    author: Author,
    reason: str = "",
) -> None:
    """All or none of the `lines`: a game's number, its hand or None, and the revision replaced."""
    for number, data, replaces in lines:
        line: dict[str, Any] = {"number": number, "replaces": replaces, "reason": reason}
        try:
            if data:
                hand_enter(score_list=score_list, data=data, author=author, **line)
            else:
                hand_remove(score_list=score_list, author=author, **line)
        except RuleError as error:
            error.field = f"{number}-seat"
            raise
