"""Invented lists: what was played, and what a writer with habits and slips wrote down."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from skatcore.skat.hand import DOUBLINGS, LEVELS, PASSED, Hand, read_hand
from skatcore.skat.scan import evidence as cells

SLIPS = ("value", "addition", "footer")
_SHARE_PASSED = 0.05


@dataclass
class PaperList:
    seats: int
    games: list[tuple[int | None, int]] = field(default_factory=list)  # declarer and right value
    totals: list[int] = field(default_factory=list)  # the right ones
    lines: list[dict[int, str]] = field(default_factory=list)  # texts, by cell
    footer: list[list[int]] = field(default_factory=list)  # A, B, C and the result, by seat
    # Each slip's kind, game or seat, and right figure.
    slips: list[tuple[str, int, int]] = field(default_factory=list)
    is_bare: bool = False  # only values and balances


def played_by_people(file: Path) -> list[Hand]:
    """The games of human_lists.jsonl, without Kontra and Bock."""
    said = (hand for line in file.read_text().splitlines() for hand in json.loads(line)["hands"])
    return [
        read_hand({name: value for name, value in hand.items() if name not in DOUBLINGS})
        for hand in said
        if "declarer" in hand
    ]


def paper_list(
    random: Random, hands: list[Hand], seats: int, games: int, slip: str = "", *, bare: bool = False
) -> PaperList:
    """Worked out here with plain arithmetic, and not by the code that is measured."""
    paper = PaperList(seats, is_bare=bare)
    played = [
        Hand(PASSED) if random.random() < _SHARE_PASSED else random.choice(hands)
        for _ in range(games)
    ]
    slips_at = random.choice([n for n, hand in enumerate(played, start=1) if hand.has_declarer])
    counting = "" if bare else random.choice(["figures", "figures", "figures", "x"])
    dashes, passed = random.random() < 0.4, 0
    right, balances, won, lost = ([0] * seats for _ in range(4))
    for number, hand in enumerate(played, start=1):
        playing = [at for at in range(seats) if seats == 3 or at != (number - 1) % seats]
        line = {cells.balance_cell(at): "-" for at in playing if dashes}
        paper.lines.append(line)
        if not hand.has_declarer:
            passed += 1
            line[cells.PASSED] = str(passed) if counting == "figures" else "x"
            paper.games.append((None, 0))
            continue
        at, value = random.choice(playing), hand.valuation.entry
        paper.games.append((at + 1, value))
        right[at] += value
        if (slip, number) == ("value", slips_at):
            paper.slips.append((slip, number, value))
            value = _wrong_value(random, hand)
        balances[at] += value
        if (slip, number) == ("addition", slips_at):
            paper.slips.append((slip, number, right[at]))
            balances[at] = _wrong_sum(random, balances[at], value)
        counts = won if value > 0 else lost
        counts[at] += 1
        line |= {} if bare else _details(hand)
        line[cells.PLUS if value > 0 else cells.MINUS] = str(abs(value))
        line[cells.balance_cell(at)] = str(balances[at])
        count = str(counts[at]) if counting == "figures" else counting
        line[cells.balance_cell(at) + (1 if value > 0 else 2)] = count

    slips_at = random.randrange(seats)
    for at in range(seats):
        bonuses = [50 * (won[at] - lost[at]), (40 if seats == 3 else 30) * (sum(lost) - lost[at])]
        paper.totals.append(right[at] + sum(bonuses))
        rows = [balances[at], *bonuses, balances[at] + sum(bonuses)]
        if (slip, at) == ("footer", slips_at):
            row = random.randrange(4)
            paper.slips.append((slip, at + 1, rows[row]))
            rows[row] = _wrong_sum(random, rows[row], 50)
            rows[3] = rows[3] if row == 3 else sum(rows[:3])
        paper.footer.append(rows)
    return paper


def _details(hand: Hand) -> dict[int, str]:
    line = {cells.BASE: str(hand.valuation.base if hand.matadors else 23)}
    if hand.matadors:
        line[cells.WITH if hand.matadors > 0 else cells.WITHOUT] = str(abs(hand.matadors))
    levels = enumerate(LEVELS, start=cells.FIRST_LEVEL)
    return line | {cell: "x" for cell, level in levels if getattr(hand, level)}


def _wrong_value(random: Random, hand: Hand) -> int:
    """A level too many or too few, a wrong product, or a loss that was not doubled."""
    value, step = hand.valuation.entry, hand.valuation.base * (1 if hand.won else 2)
    wrong = [value + step, value - step, value + random.choice([-10, -2, 2, 10])]
    wrong += [] if hand.won else [value // 2]
    return random.choice([each for each in wrong if each * value > 0])


def _wrong_sum(random: Random, right: int, added: int) -> int:
    """A lost carry, a miscount, or the wrong sign."""
    return right + random.choice([-100, -10, -10, -2, -1, 1, 2, 10, 10, 100, -2 * added])
