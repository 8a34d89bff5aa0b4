"""Which action is allowed in which state of a series."""

from enum import Enum, auto

from skatcore.errors import IllegalError
from support.refusals import LockedError
from tournaments.models import ScoreList, Series


class Action(Enum):
    DRAW = auto()  # also: change the settings, or discard the series
    START = auto()
    ENTER = auto()
    CORRECT = auto()  # by an organizer who gives a reason
    CHANGE_SEATS = auto()
    FINISH = auto()
    REOPEN = auto()
    OPEN_BY_CODE = auto()


ALLOWED: dict[str, set[Action]] = {
    Series.State.DRAFT: {Action.DRAW, Action.START, Action.CHANGE_SEATS, Action.OPEN_BY_CODE},
    Series.State.RUNNING: {
        Action.ENTER,
        Action.CORRECT,
        Action.CHANGE_SEATS,
        Action.FINISH,
        Action.OPEN_BY_CODE,
    },
    Series.State.FINISHED: {Action.CORRECT, Action.REOPEN},
}


def allows(series: Series, action: Action) -> bool:
    return action in ALLOWED[series.state]


def require(series: Series, action: Action) -> None:
    if allows(series, action):
        return
    number = series.number
    if series.state == Series.State.DRAFT:
        raise IllegalError("Series %(number)s has not started yet.", number=number)
    if series.state == Series.State.RUNNING:
        raise IllegalError("Series %(number)s has already started.", number=number)
    if action is Action.ENTER:
        raise LockedError(
            "Series %(number)s is finished. Only an organizer can correct it, with a reason.",
            number=number,
        )
    raise IllegalError("Series %(number)s is finished.", number=number)


def require_writable(score_list: ScoreList, *, correcting: bool) -> None:
    """`correcting`: an organizer writes, and gives a reason."""
    if table := score_list.series_table:
        require(table.series, Action.CORRECT if correcting else Action.ENTER)
    if score_list.signed_at and not correcting:
        raise LockedError(
            "This list is signed off. Only an organizer can correct it, with a reason."
        )


def is_writable(score_list: ScoreList, *, correcting: bool) -> bool:
    try:
        require_writable(score_list, correcting=correcting)
    except IllegalError:
        return False
    return True


def needs_a_reason(score_list: ScoreList) -> bool:
    """Not before the start, when no reason would help."""
    return is_writable(score_list, correcting=True) and not is_writable(
        score_list, correcting=False
    )
