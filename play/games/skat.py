"""Skat at an online table."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from threading import Thread
from typing import Any

from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from play.games.table_game import Terms
from skatcore.competition.tally import Tally
from skatcore.skat import solver
from skatcore.skat.bierlachs import BIERLACHS, as_minus_points
from skatcore.skat.bots.giving_up import join_partner
from skatcore.skat.contract import Game
from skatcore.skat.game import SKAT
from skatcore.skat.hand import FREE
from skatcore.skat.ramsch import capped, push_factor
from skatcore.skat.result import Ending, Result
from skatcore.skat.terms import read_terms
from skatcore.skat.tricks import SEATS
from skatcore.skat.value import Valuation, doubling_factor
from skatcore.skat.view import View
from support.right_of_way import give_way
from tournaments.games.skat_wording import DOUBLING_NAMES, GAME_NAMES, HOUSE_RULE_NAMES, calculation
from tournaments.lists.services.lists import list_create
from tournaments.models import Occupant, ScoreList


class OnlineSkat:
    rules = SKAT
    table_sizes = (3, 4)
    house_rules: Mapping[str, Any] = {
        rule: name for rule, name in HOUSE_RULE_NAMES.items() if rule != FREE
    }
    seconds_to_decide = None
    has_substitutes = False

    def new_list(self, names: Sequence[str], terms: Terms) -> ScoreList:
        to_a_limit = terms.scoring == BIERLACHS and read_terms(terms.options).limit
        return list_create(
            names=names,
            games=None if to_a_limit else terms.games,
            scoring=terms.scoring,
            house_rules=terms.house_rules,
            options=terms.options,
        )

    def warm_up(self) -> None:
        _compile_solver()

    def options(self, score_list: ScoreList) -> dict[str, Any]:
        cap = score_list.terms.ramsch_cap
        return dict.fromkeys(score_list.house_rules, True) | ({"ramsch_cap": cap} if cap else {})

    def marks(self, score_list: ScoreList, number: int) -> dict[str, Any]:
        return {"bock": True} if number in score_list.bock_games else {}

    def board(self, score_list: ScoreList) -> dict[str, Any]:
        return {"limit": score_list.terms.limit} if score_list.is_bierlachs else {}

    def scores_before(self, board: Mapping[str, Any], seats: Sequence[int]) -> list[int]:
        return [0] * len(seats)

    def score(self, occupant: Occupant) -> int:
        return occupant.points if occupant.score_list.is_bierlachs else occupant.total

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

    def out_of_turn(self, view: View) -> str | None:
        return join_partner(view)

    def result_lines(
        self, view: View, names: Sequence[str], marks: Mapping[str, Any], scoring: str = ""
    ) -> list[str]:
        if view.result is None:
            return []
        result = replace(view.result, hand=replace(view.result.hand, **marks))
        if result.ending is Ending.PASSED:
            return [_("All have passed.")]
        if view.declarer is not None:
            valuation = result.hand.valuation
            lines = list(_game_lines(result, valuation, view.declarer, names))
            entries = [valuation.entry if at == view.declarer else 0 for at in SEATS]
        else:
            cap, factor = view.options.ramsch_cap, doubling_factor(result.hand.doublings)
            entries = [capped(entry * factor, cap) for entry in result.entries]
            is_capped = max(map(abs, entries)) == cap
            lines = list(_ramsch_lines(result, names, cap if is_capped else None))
        return [
            *lines,
            _entry_line(names, _minus_points(entries) if scoring == BIERLACHS else entries),
        ]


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
    if result.hand.redeal:
        yield _("In place of a Ramsch: the same player deals again.")


def _ramsch_lines(result: Result, names: Sequence[str], cap: int | None) -> Iterator[str]:
    yield str(GAME_NAMES[result.hand.game])
    shares = (f"{name} {points}" for name, points in zip(names, result.points, strict=True))
    yield _("Card points: %(shares)s") % {"shares": ", ".join(shares)}
    if result.hand.no_trick:
        yield "Durchmarsch" if len(result.hand.no_trick) == 2 else "Jungfrau"
    if pushes := result.hand.pushes:
        yield ngettext(
            "Pushed once: × %(factor)s", "Pushed %(pushes)s times: × %(factor)s", pushes
        ) % {"pushes": pushes, "factor": push_factor(pushes)}
    yield from _doubling_lines(result.hand.doublings)
    if cap:
        yield _("A Ramsch counts at most %(cap)s.") % {"cap": cap}


def _doubling_lines(doublings: tuple[str, ...]) -> Iterator[str]:
    if doublings:
        said = ", ".join(DOUBLING_NAMES[name] for name in doublings)
        yield f"{said}: × {doubling_factor(doublings)}"


def _minus_points(entries: Sequence[int]) -> list[int]:
    charged = as_minus_points({at: Tally(entry) for at, entry in enumerate(entries)}, SEATS)
    return [charged[at].points for at in SEATS]


def _entry_line(names: Sequence[str], entries: Sequence[int]) -> str:
    """All who get an entry for one deal get the same."""
    signed = f"{max(entries, key=abs):+}".replace("-", "−")
    who = [name for name, entry in zip(names, entries, strict=True) if entry]
    said = {"name": get_text_list(list(who), _("and")), "entry": signed}
    return _("On the list: %(entry)s for %(name)s") % said
