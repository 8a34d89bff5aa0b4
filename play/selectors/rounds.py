"""The Bock and Ramsch rounds of a table: the one in play, and where another would begin."""

from dataclasses import dataclass

from play.selectors.scene import Scene
from skatcore.skat.listing import SCHIEBERAMSCH
from skatcore.skat.rounds import deal_of

BOCK, RAMSCH = "bock", "ramsch"


@dataclass(frozen=True)
class Round:
    """Bock counts games, and Ramsch counts deals."""

    kind: str
    applies: bool  # to the deal on the table
    following: int  # the first that has not been dealt
    to_come: int
    first: int | None  # of a further round; None where the list has no room for one


def rounds_of(scene: Scene) -> list[Round]:
    """None in a duplicate series, whose tables must all play the same deals in the same way."""
    score_list, table = scene.score_list, scene.score_list.series_table
    if table and table.series.duplicate:
        return []
    rounds = []
    if BOCK in score_list.house_rules:
        rounds.append(_round(scene, BOCK, score_list.bock_games, []))
    if SCHIEBERAMSCH in score_list.house_rules:
        rounds.append(_round(scene, RAMSCH, score_list.ramsch_deals, score_list.redeals))
    return rounds


def round_options(scene: Scene, number: int) -> dict[str, bool]:
    """What the engine must know of the rounds, to deal this game."""
    score_list = scene.score_list
    is_ramsch = deal_of(number, score_list.redeals) in score_list.ramsch_deals
    return {"ramsch_round": True} if is_ramsch and SCHIEBERAMSCH in score_list.house_rules else {}


def _round(scene: Scene, kind: str, marked: list[int], redeals: list[int]) -> Round:
    following = deal_of(scene.next_number, redeals)
    ahead = range(following, deal_of(len(scene.turns) + 1, redeals))
    return Round(
        kind,
        applies=scene.deal is not None and deal_of(scene.deal.number, redeals) in marked,
        following=following,
        to_come=sum(number in ahead for number in marked),
        first=next((number for number in ahead if number not in marked), None),
    )
