"""The code by which a photo of a printed list finds its table. It grants no access."""

import re
import zlib
from collections.abc import Iterable
from typing import NamedTuple

from tournaments.models import Occupant, ScoreList

# Capitals and digits, and at most 20 of them, make the smallest QR code.
_TEXT = re.compile(r"SW:([0-9]{1,18}):([0-9A-F]{8})")


class Identity(NamedTuple):
    list_id: int
    players: str  # changes when someone else sits there than the paper names

    @property
    def text(self) -> str:
        return f"SW:{self.list_id}:{self.players}"


def identity_of(score_list: ScoreList, occupants: Iterable[Occupant]) -> Identity:
    seated = sorted((each.seat, each.first_game, each.person_id) for each in occupants)
    return Identity(score_list.pk, f"{zlib.crc32(repr(seated).encode()):08X}")


def identity_in(text: str) -> Identity | None:
    match = _TEXT.fullmatch(text)
    return Identity(int(match[1]), match[2]) if match else None
