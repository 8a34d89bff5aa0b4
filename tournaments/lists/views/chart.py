"""Runs of figures as the points of SVG lines."""

from collections.abc import Sequence
from dataclasses import dataclass

from tournaments.lists.selectors.sheets import Sheet


@dataclass(frozen=True)
class Chart:
    view_box: str  # one unit a step across, one a point up
    steps: int
    lowest: int
    highest: int
    curves: list[tuple[str, int, str]]  # name, last value, points


def chart_from(runs: Sequence[tuple[str, Sequence[int]]]) -> Chart | None:
    """Named runs of one length. Fewer than three figures show no trend."""
    steps = len(runs[0][1]) - 1
    if steps < 2:
        return None
    figures = [0, *(figure for _, run in runs for figure in run)]
    lowest, highest = min(figures), max(figures)
    margin = (highest - lowest) // 25 + 1
    curves = [
        (name, run[-1], " ".join(f"{step},{-figure}" for step, figure in enumerate(run)))
        for name, run in runs
    ]
    view_box = f"0 {-highest - margin} {steps} {highest - lowest + 2 * margin}"
    return Chart(view_box, steps, lowest, highest, curves)


def chart_of(sheet: Sheet) -> Chart | None:
    field = "points" if sheet.score_list.is_plain else "total"
    lines = [line for line in sheet.played_lines if not line.is_held]
    return chart_from(
        [
            (who.shown_name, [0, *(getattr(line.cells[index].running, field) for line in lines)])
            for index, who in enumerate(sheet.occupants)
        ]
    )
