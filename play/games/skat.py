"""Skat at an online table."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from threading import Thread
from typing import Any

from django.utils.translation import gettext as _

from play.games.table_game import Terms
from skatcore.reading import given
from skatcore.skat import solver
from skatcore.skat.contract import Game
from skatcore.skat.game import SKAT
from skatcore.skat.result import Ending, Result
from skatcore.skat.value import Valuation, doubling_factor
from skatcore.skat.view import View
from support.right_of_way import give_way
from tournaments.games.skat_wording import DOUBLING_NAMES, GAME_NAMES, calculation
from tournaments.lists.services.lists import list_create
from tournaments.models import Occupant, ScoreList


class OnlineSkat:
    rules = SKAT
    table_sizes = (3, 4)
    house_rules = {"ramsch": "Ramsch", "kontra": "Kontra/Re"}
    seconds_to_decide = None
    has_substitutes = False

    def new_list(self, names: Sequence[str], terms: Terms) -> ScoreList:
        given(terms.options, ())
        return list_create(
            names=names, games=terms.games, scoring=terms.scoring, house_rules=terms.house_rules
        )

    def warm_up(self) -> None:
        _compile_solver()

    def options(self, score_list: ScoreList) -> dict[str, Any]:
        return dict.fromkeys(score_list.house_rules, True)

    def marks(self, score_list: ScoreList, number: int) -> dict[str, Any]:
        return {"bock": True} if number in score_list.bock_games else {}

    def board(self, score_list: ScoreList) -> dict[str, Any]:
        return {}

    def scores_before(self, board: Mapping[str, Any], seats: Sequence[int]) -> list[int]:
        return [0] * len(seats)

    def score(self, occupant: Occupant) -> int:
        return occupant.total

    def trick_just_ended(self, view: View) -> bool:
        return bool(view.tricks) and not view.trick

    def offers(self, view: View) -> list[dict[str, Any]]:
        return [
            {
                "action": offer.code,
                "value": offer.valuation.counted,
                "overbid": offer.overbid,
                "calculation": calculation(offer.valuation),
            }
            for offer in view.offers
        ]

    def result_lines(self, view: View, names: Sequence[str], marks: Mapping[str, Any]) -> list[str]:
        if view.result is None:
            return []
        result = replace(view.result, hand=replace(view.result.hand, **marks))
        if view.declarer is not None:
            return list(_game_lines(result, result.hand.valuation, view.declarer, names))
        if result.ending is Ending.PASSED:
            return [_("All have passed.")]
        return list(_ramsch_lines(result, names))


@cache
def _compile_solver() -> None:
    """Once in a process. Until it is done, Hard plays as Normal."""
    Thread(target=solver.warm_up, args=[give_way], name="warm-up", daemon=True).start()


def _game_lines(
    result: Result, valuation: Valuation, declarer: int, names: Sequence[str]
) -> Iterator[str]:
    said = {"name": names[declarer], "game": GAME_NAMES[valuation.contract.game]}
    yield (_("%(name)s wins %(game)s.") if valuation.won else _("%(name)s loses %(game)s.")) % said
    if result.ending is Ending.DECLARER_GAVE_UP:
        yield _("%(name)s gave up.") % said
    elif result.ending is Ending.DEFENDERS_GAVE_UP:
        yield _("The defenders gave up.")
    elif valuation.contract.game is not Game.NULL:
        own = result.points[declarer]
        yield _("Card points: %(own)s to %(other)s") % {
            "own": own,
            "other": sum(result.points) - own,
        }
    yield calculation(valuation)
    if valuation.overbid:
        yield _("Overbid at %(bid)s: the game counts %(value)s.") % {
            "bid": result.hand.bid,
            "value": valuation.value,
        }
    if not valuation.won:
        yield _("A lost game counts double.")
    yield from _doubling_lines(valuation.doublings)
    yield _entry_line(names[declarer], valuation.entry)


def _ramsch_lines(result: Result, names: Sequence[str]) -> Iterator[str]:
    yield str(GAME_NAMES[result.hand.game])
    shares = (f"{name} {points}" for name, points in zip(names, result.points, strict=True))
    yield _("Card points: %(shares)s") % {"shares": ", ".join(shares)}
    if result.hand.no_trick:
        yield "Durchmarsch" if len(result.hand.no_trick) == 2 else "Jungfrau"
    yield from _doubling_lines(result.hand.doublings)
    for name, entry in zip(names, result.entries, strict=True):
        if entry:
            yield _entry_line(name, entry * doubling_factor(result.hand.doublings))


def _doubling_lines(doublings: tuple[str, ...]) -> Iterator[str]:
    if doublings:
        said = ", ".join(DOUBLING_NAMES[name] for name in doublings)
        yield f"{said}: × {doubling_factor(doublings)}"


def _entry_line(name: str, entry: int) -> str:
    signed = f"{entry:+}".replace("-", "−")
    return _("On the list: %(entry)s for %(name)s") % {"name": name, "entry": signed}
