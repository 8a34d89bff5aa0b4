"""The pad objects to a line without a network. Its test has the same cases, so the two agree."""

import json
from pathlib import Path

import pytest

from skatcore.errors import IllegalError
from skatcore.watten import listing
from skatcore.watten.hand import read_game, read_hand
from skatcore.watten.tournament import Scoring

CASES = json.loads((Path(__file__).parents[2] / "js/list/watten-cases.json").read_text("utf-8"))


def read_line(written, target):
    if ":" not in written:
        return read_hand({"team": "AB".index(written[0]) + 1, "points": int(written[1:])}, target)
    scores = [int(score) for score in written.removesuffix("!").split(":")]
    return read_game({"scores": scores, "comeback": written.endswith("!")}, target)


def read(written, target):
    lines = enumerate(written.split(), start=1)
    return {place: read_line(line, target) for place, line in lines if line != "-"}


def refusal_of(written, target):
    try:
        *earlier, last = read(written, target).values()
        scoring = Scoring.from_data({"target": target})
        listing.book_line(last, listing.progress(earlier, target), scoring, CASES["games"])
    except IllegalError as error:
        return error.template
    return ""


@pytest.mark.parametrize("case", CASES["lastLines"], ids=lambda case: case["lines"])
def test_the_rules_refuse_what_the_phone_refuses(case):
    assert refusal_of(case["lines"], case["target"]) == case["refusal"]


@pytest.mark.parametrize("change", CASES["changes"], ids=lambda change: change["lines"])
def test_games_end_where_the_phone_says(change):
    target = CASES["before"]["target"]
    before, after = read(CASES["before"]["lines"], target), read(change["lines"], target)
    assert listing.regroups(before, after, target) == change["regroups"]
    progress = listing.progress(after.values(), target)
    scores = [*(game.scores for game in progress.games), progress.scores]
    assert [f"{one} : {other}" for one, other in scores if one or other] == change["scores"]
