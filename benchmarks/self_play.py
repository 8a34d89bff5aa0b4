"""A computer player against itself, as ISS records: python -m benchmarks.self_play LEVEL DEALS"""

import argparse
from random import Random

from benchmarks.duels import skat_player
from skatcore.skat.game import SKAT


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=SKAT.levels)
    parser.add_argument("deals", type=int)
    parser.add_argument("--effort", type=float, default=1.0, help="scales Hard's budget")
    args = parser.parse_args()
    player, rng = skat_player(args.level, args.effort), Random(f"self play {args.level}")
    for number in range(args.deals):
        deal = SKAT.deal(SKAT.shuffle(rng), {}, (0, 0, 0))
        while (seat := deal.to_act) is not None:
            deal = deal.apply(seat, player(deal.view(seat), rng))
        print(SKAT.record(deal, str(number), [args.level] * 3))


if __name__ == "__main__":
    main()
