"""Measures the reader of photos: python -m benchmarks.photos CORPUS

CORPUS is the folder of outside test data. `--development` takes other handwriting and other
seeds: tune on those, and keep the rest unseen.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import cv2
import django
import numpy as np

FIRST_SEED, FIRST_DEVELOPMENT_SEED = 2_000_000, 0


def measure(corpus: Path, count: int, *, development: bool) -> None:
    from benchmarks.photos import handwriting, lists, photos, scoring
    from skatcore.errors import RuleError
    from skatcore.skat.scan import most_likely_list
    from tournaments.paper.reading.page import scan_page

    runs = handwriting.DEVELOPMENT if development else handwriting.HELD_OUT
    stocks = [handwriting.from_skat_lists(corpus / "paper/characters.npz", run) for run in runs]
    hands = lists.played_by_people(corpus / "human_lists.jsonl")
    first = FIRST_DEVELOPMENT_SEED if development else FIRST_SEED
    groups: dict[str, Counter] = {"all": Counter()}
    seconds = []
    for done, seed in enumerate(range(first, first + count), start=1):
        photo = photos.photo(seed, hands, stocks)
        start = time.process_time()
        try:
            evidence = scan_page(photo.jpeg).evidence
            reading = most_likely_list(evidence)
        except RuleError as error:
            evidence = reading = None
            print(f"Seed {seed}: {error}", file=sys.stderr)
        seconds.append(time.process_time() - start)
        counts = scoring.counts_of(photo.paper, evidence, reading)
        filling = "only values" if photo.paper.is_bare else "all columns"
        for name in ("all", f"{photo.form} form", f"{photo.longer_side} pixels", filling):
            groups.setdefault(name, Counter()).update(counts)
        if done % 25 == 0:
            print(f"{done}: {dict(groups['all'])}", file=sys.stderr)
    report(groups, seconds)


def report(groups: dict[str, Counter], seconds: list[float]) -> None:
    def share(counts, part, whole):
        return f"{counts[part] / max(1, counts[whole]):.2%} ({counts[part]} of {counts[whole]})"

    for name, counts in sorted(groups.items()):
        print(f"\n{name}: {counts['lists']} photos, {counts['refused']} refused")
        for label, part, whole in (
            ("games right (target 99%)", "right", "games"),
            ("  each cell alone", "alone_right", "games"),
            ("lines put to a person (target 3%)", "asked", "honest_lines"),
            ("  each cell alone", "alone_asked", "honest_lines"),
            ("clean, but a wrong total (target none)", "clean_but_wrong", "lists"),
            ("slips flagged (target 98%)", "flagged", "slips"),
            ("  named with the right figure", "named", "slips"),
            ("games wrong and not asked about", "wrong_unasked", "games"),
            ("lists with a wrong total before help", "wrong_totals", "lists"),
            ("lists without a slip that look clean", "clean", "honest_lists"),
        ):
            print(f"  {label:42}{share(counts, part, whole)}")
    print(f"\nCPU seconds a page: median {np.median(seconds):.2f}, most {max(seconds):.2f}")


def real_photo(corpus: Path) -> None:
    """As a command of its own, so that starting up and memory count."""
    command = [sys.executable, "-m", "skatwerk", "scan", str(corpus / "paper/club_list.png")]
    read = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    truth = json.loads((corpus / "paper/club_list.json").read_text())
    right = sum(
        (ours["declarer"], ours["value"]) == (true["hand"].get("declarer"), true["value"])
        for ours, true in zip(read["games"], truth["games"], strict=False)
    )
    print(f"The real photo: {right} of {len(truth['games'])} games, totals {read['totals']},")
    print(f"  doubtful {read['doubtful']}, slips {read['slips']};")
    print(f"  {used.ru_utime + used.ru_stime:.1f} CPU seconds, {used.ru_maxrss // 1024} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--photos", type=int, default=500)
    parser.add_argument("--development", action="store_true")
    options = parser.parse_args()
    cv2.setNumThreads(1)
    with tempfile.TemporaryDirectory() as data:
        os.environ.update(DJANGO_SETTINGS_MODULE="skatwerk.settings", SKATWERK_DATA=data)
        django.setup()
        if not options.development:
            real_photo(options.corpus)
        measure(options.corpus, options.photos, development=options.development)


if __name__ == "__main__":
    main()
