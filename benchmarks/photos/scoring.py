"""Sets a reading against what was played, and against reading each cell alone."""

from collections import Counter

from benchmarks.photos.lists import PaperList
from skatcore.skat.scan import Evidence, Reading
from skatcore.skat.scan import evidence as cells
from skatcore.skat.scan.evidence import figures, likeliest


def counts_of(paper: PaperList, evidence: Evidence | None, reading: Reading | None) -> Counter:
    """A refused photo has no game right, all its lines go to a person, and no slip is flagged."""
    games, honest = len(paper.games), not paper.slips
    counts = Counter(lists=1, games=games, slips=len(paper.slips))
    counts.update(honest_lists=honest, honest_lines=games * honest)
    if evidence is None or reading is None:
        return counts + Counter(refused=1, asked=games * honest)

    read = [(line.declarer, line.value) for line in reading.lines]
    asked = {*reading.doubtful, *reading.mistakes}
    wrong = [n for n, game in enumerate(paper.games, start=1) if read[n - 1 : n] != [game]]
    counts.update(
        right=games - len(wrong),
        wrong_unasked=len(set(wrong) - asked),
        asked=len(asked) * honest,
        clean=reading.is_clean and honest,
        wrong_totals=reading.totals != paper.totals,
        clean_but_wrong=reading.is_clean and reading.totals != paper.totals,
    )
    for kind, place, right in paper.slips:
        if kind == "footer":
            named = [slip for slip in reading.slips if (slip.number, slip.seat) == (None, place)]
            flagged = bool(named) or place in reading.doubtful_footers
        else:
            named = [slip for slip in reading.slips if (slip.number, slip.kind) == (place, kind)]
            flagged = place in asked
        counts.update(flagged=flagged, named=any(slip.right == right for slip in named))
    return counts + _alone(paper, evidence)


def _alone(paper: PaperList, evidence: Evidence) -> Counter:
    """Each cell's likeliest text. It is told the length, and asks where a line does not add up."""
    read, asked, balances = [], set(), [0] * paper.seats
    for number, line in enumerate(evidence.lines[: len(paper.games)], start=1):
        plus, minus = (abs(_figure(line[at]) or 0) for at in (cells.PLUS, cells.MINUS))
        written = [_figure(line[cells.balance_cell(at)]) for at in range(paper.seats)]
        moved = [at for at, figure in enumerate(written) if figure is not None]
        value = plus or -minus
        read.append((moved[0] + 1, value) if moved and value else (None, 0))
        if len(moved) != bool(value) or any(written[at] != balances[at] + value for at in moved):
            asked.add(number)
        for at in moved:
            balances[at] = written[at]
    right = sum(ours == true for ours, true in zip(read, paper.games, strict=False))
    return Counter(alone_right=right, alone_asked=len(asked) * (not paper.slips))


def _figure(cell) -> int | None:
    return next((n for _, n in figures(cell, 1) if str(n) == likeliest(cell)), None)
