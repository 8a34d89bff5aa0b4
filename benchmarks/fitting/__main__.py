"""Fits the Skat computer players: python -m benchmarks.fitting [--seed 1] [--only PART]

It reads no games and no earlier weights. It writes the weights into `skatcore`, and their inputs,
checksums and held-out losses into `record.json` beside this file.
"""

import argparse
import json
from hashlib import sha256
from pathlib import Path
from time import process_time

import numba
import numpy as np

from benchmarks.fitting import networks
from skatcore.skat import bots
from skatcore.skat.solver.guessing import network

RECORD = Path(__file__).with_name("record.json")
FILES = {
    "networks": Path(network.__file__).with_name(network.WEIGHTS_FILE),
    "normal": Path(bots.__file__).with_name("weights.json"),
}
# Batches of deals, but for the habits: single deals.
_AMOUNTS = {
    "networks": {"playing": 12_000, "declaring": 4_000, "held_out": 200},
    "normal": {"strength": 1_000, "habits": 3_000},
}


def fit_networks(amounts: dict[str, int], fitted, held_out) -> dict[str, object]:
    learner = networks.fit(amounts["playing"], amounts["declaring"], fitted, _say)
    learner.weights[:] = stored = learner.as_stored()
    np.savez_compressed(FILES["networks"], weights=stored)
    return networks.held_out(learner, amounts["held_out"], held_out)


def fit_normal(amounts: dict[str, int], fitted, held_out) -> dict[str, object]:
    from benchmarks.fitting import normal

    weights, losses = normal.fit(network.load_weights(), **amounts, rngs=(fitted, held_out))
    _write(FILES["normal"], weights)
    return losses


def checksum(part: str) -> str:
    """Of the numbers, not of the file, which depends on the compressor and on line ends."""
    if part == "networks":
        return sha256(np.load(FILES[part])["weights"].tobytes()).hexdigest()
    return sha256(json.dumps(json.loads(FILES[part].read_bytes())).encode()).hexdigest()


def _say(text: str) -> None:
    print(f"{process_time():4.0f} s: {text}", flush=True)


def _write(file: Path, data: object) -> None:
    file.write_text(json.dumps(data, indent=2, ensure_ascii=False) + "\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=FILES, help="Normal learns from the stored networks")
    parser.add_argument("--share", type=float, default=1.0, help="scales the number of deals")
    args = parser.parse_args()
    record = json.loads(RECORD.read_text("utf-8")) if args.only and RECORD.exists() else {}
    for index, (part, fit) in enumerate({"networks": fit_networks, "normal": fit_normal}.items()):
        if args.only not in (None, part):
            continue
        amounts = {name: max(1, round(args.share * n)) for name, n in _AMOUNTS[part].items()}
        seeds = {"fitted": [args.seed, index, 0], "held_out": [args.seed, index, 1]}
        started = process_time()
        losses = fit(amounts, *map(np.random.default_rng, seeds.values()))
        record[part] = {
            "seeds": seeds,
            "amounts": amounts,
            "deals_in_a_batch": networks.BATCH,
            "learned_from": "its own play" if part == "networks" else checksum("networks"),
            "versions": {"numpy": np.__version__, "numba": numba.__version__},
            "cpu_seconds": round(process_time() - started),
            "sha256": checksum(part),
            "held_out": losses,
        }
        _write(RECORD, record)
        _say(f"{part} written")


if __name__ == "__main__":
    main()
