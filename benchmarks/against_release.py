"""Today's player against a release's: python -m benchmarks.against_release LOG [--deals 450]

Each deal is played twice, from the first bid: today's player in one seat against two released
ones, then the other way round. So each holds each hand once. The lone seat goes round, which makes
this the measure of `benchmarks.arena` at a third of the work for a deal.

LOG gains a line for each deal, and a run that was stopped goes on where it ends.
"""

import argparse
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from statistics import fmean, quantiles

from benchmarks.arena import GAMES_IN_A_SERIES, scores
from benchmarks.duels import interval_95
from benchmarks.released_player import Timed, released_player, timed_player
from skatcore.skat.cards import POINTS, card_points
from skatcore.skat.contract import Game
from skatcore.skat.deal import Deal, new_deal
from skatcore.skat.game import SKAT
from skatcore.skat.result import SCHNEIDER_POINTS, WINNING_POINTS
from skatcore.skat.tricks import SEATS

RELEASE = "61be298"  # 1.0.0
NEW, OLD = "today", "release"


def is_settled(deal: Deal) -> bool:
    """Whether play cannot change the score: one side has won, and neither is Schneider."""
    if not deal.contract or deal.contract.game is Game.NULL:
        return False
    declarer, defenders = card_points(deal.skat), 0
    for trick in deal.play.tricks:
        if trick.winner == deal.declarer:
            declarer += card_points(trick.cards)
        else:
            defenders += card_points(trick.cards)
    decided = declarer >= WINNING_POINTS or defenders >= WINNING_POINTS - 1
    return decided and min(declarer, defenders) > SCHNEIDER_POINTS


def play(name: str, sides: Sequence[str], players: Mapping[str, Timed]) -> dict:
    """`name` seeds the cards and every choice, alike for both players."""
    deal, seconds = new_deal(SKAT.shuffle(Random(name))), {NEW: [], OLD: []}
    while (seat := deal.to_act) is not None:
        cards = [action for action in deal.legal_actions(seat) if action in POINTS]
        if len(cards) == 1 or is_settled(deal):
            action = cards[0]
        else:
            action, *spent = players[sides[seat]](deal, f"{name} {len(deal.actions)}")
            seconds[sides[seat]].append([round(each, 4) for each in spent])
        deal = deal.apply(seat, action)
    valuation = deal.result.valuation
    return {
        "sides": sides,
        "scores": scores(deal),
        "declarer": deal.declarer,
        "won": bool(valuation and valuation.won),
        "record": SKAT.record(deal, name, sides),
        "seconds": seconds,
    }


def lead(games: Sequence[dict]) -> float:
    """Today's points less the release's, per seat and 36 games, on one deal."""
    seats = (pair for game in games for pair in zip(game["sides"], game["scores"], strict=True))
    difference = sum(score if side == NEW else -score for side, score in seats)
    return GAMES_IN_A_SERIES * difference / len(SEATS)


def summary(deals: Sequence[Sequence[dict]]) -> dict[str, object]:
    leads, games = [lead(pair) for pair in deals], [game for pair in deals for game in pair]
    figures = {
        "deals": len(deals),
        "lead_per_36_games": round(fmean(leads)),
        "interval_95": [round(end) for end in interval_95(leads)],
    }
    declared = [game for game in games if game["declarer"] is not None]
    for side in (NEW, OLD):
        won = [game["won"] for game in declared if game["sides"][game["declarer"]] == side]
        cpu, clock = zip(*(each for game in games for each in game["seconds"][side]), strict=True)
        figures[side] = {
            "declared_percent": round(100 * len(won) / (len(SEATS) * len(deals)), 1),
            "won_percent": round(100 * sum(won) / max(1, len(won)), 1),
            "decisions": len(cpu),
            "cpu_ms": _milliseconds(cpu),
            "clock_ms": _milliseconds(clock),
        }
    return figures


def _milliseconds(seconds: Sequence[float]) -> dict[str, int]:
    p95 = quantiles(seconds, n=20, method="inclusive")[-1]
    named = {"mean": fmean(seconds), "p95": p95, "max": max(seconds)}
    return {name: round(1000 * value) for name, value in named.items()}


def measure(log: Path, *, level: str, deals: int, seed: int, commit: str) -> dict[str, object]:
    run = {"level": level, "seed": seed, "commit": commit}
    lines = [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []
    if any(line["run"] != run for line in lines):
        raise SystemExit(f"{log} belongs to another run: {lines[0]['run']}")
    if len(lines) < deals:
        with released_player(commit, level) as released, log.open("a") as file:
            players = {NEW: timed_player(level), OLD: released}
            for number in range(len(lines), deals):
                seatings = [
                    [lone if seat == number % len(SEATS) else others for seat in SEATS]
                    for lone, others in ((NEW, OLD), (OLD, NEW))
                ]
                games = [play(f"{seed}-{number}", sides, players) for sides in seatings]
                lines.append({"run": run, "games": games})
                print(json.dumps(lines[-1]), file=file, flush=True)
    return summary([line["games"] for line in lines[:deals]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path)
    parser.add_argument("--level", choices=SKAT.levels, default="hard")
    parser.add_argument("--deals", type=int, default=450)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--commit", default=RELEASE)
    args = parser.parse_args()
    if args.deals < 2:
        parser.error("an interval needs at least 2 deals")
    print(json.dumps(measure(**vars(args)), indent=2))


if __name__ == "__main__":
    main()
