"""The table in which the entry page looks up every value, so that it needs no rules."""

import hashlib
import json
from dataclasses import replace
from functools import cache
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page

from skatcore.skat import value_table
from skatcore.skat.cards import ALL_POINTS
from skatcore.skat.contract import Game
from skatcore.skat.hand import DOUBLINGS, LEVELS, OWN, Hand
from skatcore.skat.ramsch import FEWEST_OF_A_LOSER, MOST_PUSHES
from skatcore.skat.terms import HIGHEST_FIGURE, LONGEST_NOTE
from tournaments.games.skat_wording import (
    DOUBLING_NAMES,
    GAME_NAMES,
    LEVEL_NAMES,
    STEP_NAMES,
    SUIT_SIGNS,
    calculation,
)
from tournaments.models import ScoreList, Scoring


@login_not_required
@gzip_page
@cache_control(private=True, max_age=365 * 24 * 3600)  # its address carries a digest
def skat_values(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_values(get_language()), content_type="application/json")


def pad_labels() -> dict[str, Any]:
    # In two rows: what can be announced stands below what it announces.
    levels = ("hand", "schneider", "schwarz", "ouvert", "schneider_announced", "schwarz_announced")
    return {
        "games": [(game.value, SUIT_SIGNS.get(game, ""), GAME_NAMES[game]) for game in Game],
        "sides": [("", STEP_NAMES["with"]), ("-", STEP_NAMES["without"])],
        "matadors": [count for count in value_table.matador_choices(Game.CLUBS) if count > 0],
        "levels": [(level, LEVEL_NAMES[level]) for level in levels],
        "pushes": range(MOST_PUSHES + 1),
        "highest_figure": HIGHEST_FIGURE,
        "longest_note": LONGEST_NOTE,
    }


def own_values(score_list: ScoreList) -> dict[str, Any]:
    """What the table of values gains by this list's own rules."""
    terms = score_list.terms
    return {
        "ramschCap": terms.ramsch_cap,
        "limit": terms.limit if score_list.is_bierlachs else None,
        "scoring": score_list.scoring,
        "ownGames": {f"{OWN}:{name}": _own_game(name, n) for name, n in terms.own_games.items()},
    }


def values_digest() -> str:
    return hashlib.sha256(_values(get_language())).hexdigest()[:12]


@cache
def _values(language: str) -> bytes:
    factors = value_table.doubling_factors()
    table = {
        "levels": LEVELS,
        "doublings": DOUBLINGS,
        "ramschPoints": ALL_POINTS,
        "ramschFactors": value_table.ramsch_factors(),
        "ramschFewest": FEWEST_OF_A_LOSER,
        "sharesByScoring": {
            each: value_table.shares(bierlachs=each == Scoring.BIERLACHS) for each in Scoring
        },
        "games": {game: _game(game) for game in Game},
        "doubled": {
            ",".join(chosen): {
                "factor": factors[chosen],
                "text": "".join(f", {DOUBLING_NAMES[name]} × 2" for name in chosen),
                "toggles": toggles,
            }
            for chosen, toggles in value_table.doubling_toggles().items()
        },
    }
    return json.dumps(table, ensure_ascii=False, separators=(",", ":")).encode()


def _game(game: Game) -> dict[str, Any]:
    rows: dict[int, dict[str, Any]] = {}
    for levels, hand in value_table.won_hands(game):
        rows.setdefault(hand.matadors, {})[",".join(levels)] = {
            "text": calculation(hand.valuation),
            "won": hand.valuation.entry,
            "lost": replace(hand, won=False).valuation.entry,
            **({"redeal": True} if hand.can_replace_ramsch else {}),
        }
    return {
        "name": str(GAME_NAMES[game]),
        "rows": rows,
        "overbid": value_table.overbid_entries(game),
        "toggles": {
            ",".join(levels): {level: ",".join(then) for level, then in toggles.items()}
            for levels, toggles in value_table.level_toggles(game).items()
        },
    }


def _own_game(name: str, worth: int) -> dict[str, Any]:
    fields: dict[str, Any] = {"game": OWN, "name": name, "worth": worth}
    won, lost = (Hand(won=each, **fields).valuation.entry for each in (True, False))
    rows = {0: {"": {"text": f"{name} = {worth}", "won": won, "lost": lost}}}
    return {"name": name, "rows": rows, "overbid": {}, "toggles": {"": {}}, "fields": fields}
