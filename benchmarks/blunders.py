"""Losing cards in recorded games: python -m benchmarks.blunders FILE --level normal|hard

A decision is a card at which, with open cards, some legal cards win for that side and some lose:
61 points, whatever was announced. Our player gets the seat's view, and the record plays on.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from statistics import fmean, quantiles
from time import thread_time

from benchmarks.duels import skat_player
from skatcore.skat.cards import POINTS
from skatcore.skat.contract import Game
from skatcore.skat.deal import Deal, new_deal
from skatcore.skat.game import SKAT
from skatcore.skat.records import read_record
from skatcore.skat.solver import Position, Solver, warm_up
from skatcore.skat.view import View


def trump_games(file: Path) -> Iterator[Deal]:
    for line in filter(str.strip, file.read_text().splitlines()):
        deal = read_record(line).deal
        if deal.contract and deal.contract.game is not Game.NULL:
            yield deal


def decisions(recorded: Deal) -> Iterator[tuple[View, set[str], str]]:
    """The view of the seat to act, the cards that lose, and the card that was played."""
    solver, deal = Solver(), new_deal(recorded.cards, recorded.options)
    for seat, action in recorded.actions:
        if action in POINTS:
            position = Position(deal.play, deal.declarer, deal.skat)
            legal, declares = deal.play.legal, seat == deal.declarer
            losing = {card for card in legal if solver.wins(position.after(card)) != declares}
            if 0 < len(losing) < len(legal):
                yield deal.view(seat), losing, action
        deal = deal.apply(seat, action)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--level", choices=SKAT.levels, required=True)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--skip", type=int, default=0, help="games to leave out first")
    parser.add_argument("--effort", type=float, default=1.0, help="scales Hard's budget")
    args = parser.parse_args()
    warm_up()
    player = skat_player(args.level, args.effort)

    sides = {side: {"decisions": 0, "recorded": 0, "ours": 0} for side in ("declarer", "defenders")}
    seconds = []
    for deal in islice(trump_games(args.file), args.skip, args.skip + args.games):
        for view, losing, played in decisions(deal):
            started = thread_time()
            ours = player(view, Random(len(seconds)))
            seconds.append(thread_time() - started)
            counts = sides["declarer" if view.seat == view.declarer else "defenders"]
            counts["decisions"] += 1
            counts["recorded"] += played in losing
            counts["ours"] += ours in losing

    if len(seconds) > 1:
        p95 = quantiles(seconds, n=20, method="inclusive")[-1]
        print(f"CPU seconds: mean {fmean(seconds):.3f}, 95% {p95:.3f}, most {max(seconds):.3f}")
    for side, counts in sides.items():
        print(f"{side}: {counts}")
    print(json.dumps({name: sum(side[name] for side in sides.values()) for name in counts}))


if __name__ == "__main__":
    main()
