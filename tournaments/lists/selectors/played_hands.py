"""The hands of many lists in words. A `Sheet` also keeps running totals, at many times the cost."""

import json
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from tournaments.games import game_of
from tournaments.lists.selectors.sheets import Sheet, visible_entries
from tournaments.lists.selectors.totals import occupant_at
from tournaments.models import Entry, Occupant, ScoreList

AT_A_TIME = 16
Stored = tuple[int, str, int, list[list[int]]]  # number, data as JSON, value and effects
Words = tuple[int | None, str, str]  # the declarer's seat, the game and the remarks


class PlayedHand(NamedTuple):
    number: int
    declarer: str | None
    game: str
    remarks: str
    value: int
    points: dict[int, int]  # by seat, where it got any


def played_hands(lists: QuerySet[ScoreList]) -> Iterator[tuple[ScoreList, list[PlayedHand]]]:
    """Of the lists of one game, in their order. The hands are read a few lists at a time."""
    score_lists, known = list(lists), dict[str, Words]()
    for start in range(0, len(score_lists), AT_A_TIME):
        some = score_lists[start : start + AT_A_TIME]
        occupants, stored = defaultdict(list), defaultdict(list)
        for who in Occupant.objects.filter(score_list__in=some).select_related("person"):
            occupants[who.score_list_id].append(who)
        hands = visible_entries(some).filter(kind=Entry.Kind.HAND, is_current=True)
        columns = ("score_list", "number", Cast("data", TextField()), "value", "effects")
        for row in hands.exclude(data__isnull=True).order_by("number").values_list(*columns):
            stored[row[0]].append(row[1:])
        for each in some:
            yield each, list(_hands(Sheet(each, occupants[each.pk], []), stored[each.pk], known))


def _hands(seating: Sheet, stored: list[Stored], known: dict[str, Words]) -> Iterator[PlayedHand]:
    score_list, game = seating.score_list, game_of(seating.score_list)
    for number, data, value, effects in stored:
        if number > len(seating.turns):
            return

        def name_of(seat: int, number: int = number) -> str:
            return str(occupant_at(seating.occupants, seat, number) or "")

        if not (game.has_standard_hands and data in known):
            hand = game.read_hand(json.loads(data), score_list)
            known[data] = game.declarer(hand), *game.hand_words(score_list, hand, name_of)
        declarer, name, remarks = known[data]
        points = {row[0]: row[2] for row in effects if row[2]}
        yield PlayedHand(
            number, name_of(declarer) if declarer else None, name, remarks, value, points
        )
