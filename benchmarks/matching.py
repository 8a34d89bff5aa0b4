"""Matches long lists against as many known people, beside comparing every pair.

Run `python -m benchmarks.matching`. It exits with 1 if a target is missed.
"""

import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from itertools import product
from random import Random
from time import process_time

from skatcore.matching import Identity, Matcher
from skatcore.matching.clubs import read_club
from skatcore.matching.comparison import compare_profiles
from skatcore.matching.identity import profiles_of
from skatcore.matching.sounds import sound_of

SMALL, LARGE = 5_000, 50_000
MAX_SECONDS, MAX_FACTOR = 1, 11
RUNS, BASELINE_ROWS = 3, 20
Lists = tuple[list[Identity], list[Identity]]

COMMON = """Müller Schmidt Schneider Fischer Weber Meyer Wagner Becker Schulz Hoffmann Schäfer Koch
    Bauer Richter Klein Wolf Schröder Neumann Schwarz Braun Schmitt Hofmann Schmitz Meier Schmid
    Schulze Maier Köhler Mayer Huber""".split()  # noqa: SIM905
STEMS = """Alt Birk Dorn Eich Feld Grün Hag Kirch Lind Mühl Neu Ober Rot Sand Tann Unter Wald Ziegl
    Brück Stein Rosen Winter Sommer Hasel Kalt Lang Moos Ried Schön Wies""".split()  # noqa: SIM905
ENDINGS = "bach berg brink dorf egger feld hardt hof huber kamp ke ler ling mann ner stedt"
GIVEN = """Peter Michael Wolfgang Thomas Klaus Hans Jürgen Manfred Werner Dieter Andreas Günter Uwe
    Bernd Horst Helmut Frank Gerhard Heinz Stefan Ursula Monika Karl-Heinz Rolf Walter Rainer Josef
    Renate Petra Helga Norbert Herbert Jörg Sabine Harald Karin Martin Ralf Brigitte Ingrid Kurt
    Erika Otto Volker Gisela Lothar Hans-Peter Ute Erwin Christa Holger Udo Elke Alfred Jens Anna
    Detlef Bärbel Egon Rudolf""".split()  # noqa: SIM905


def invented(count: int, random: Random) -> list[Identity]:
    """Names follow Zipf's law: one in 75 is a Müller, and one in 15 a Peter."""
    rare = ["".join(p) for p in product(STEMS, ["", "en", "s", "el", "er"], ENDINGS.split())]
    Random(0).shuffle(rare)
    surnames = COMMON + rare
    last = random.choices(surnames, [1 / (n + 15) for n in range(len(surnames))], k=count)
    first = random.choices(GIVEN, [1 / (n + 6) for n in range(len(GIVEN))], k=count)
    return [
        Identity(
            f"{given} {surname}",
            born=date(1935, 1, 1) + timedelta(random.randrange(25_000)),
            number=str(random.randrange(10**8)),
            club=f"SC {random.choice(STEMS)}{random.choice(ENDINGS.split())} e.V.",
            phone=f"0171 {random.randrange(10**7):07}",
        )
        for given, surname in zip(first, last, strict=True)
    ]


def a_year_later(count: int) -> Lists:
    """Of ten rows, one is new, one has a typo and no number, and two have the surname first."""
    random = Random(count)
    known, rows = invented(count, random), invented(count, random)
    for at, person in enumerate(known):
        if at % 10 == 1:
            rows[at] = replace(person, name=person.name[:-1], number="")
        elif at % 10 in (2, 3):
            rows[at] = replace(person, name=" ".join(reversed(person.name.upper().split())))
        elif at % 10:
            rows[at] = person
    random.shuffle(rows)
    return known, rows


def names_only(count: int) -> Lists:
    known, rows = a_year_later(count)
    return [Identity(each.name) for each in known], [Identity(each.name) for each in rows]


def strangers(count: int) -> Lists:
    random = Random(count)
    return invented(count, random), invented(count, random)


def one_name(count: int) -> Lists:
    known, rows = a_year_later(count)
    known, rows = ([replace(p, name="Hans Müller") for p in people] for people in (known, rows))
    return known, rows


def all_alike(count: int) -> Lists:
    people = [Identity("Hans Müller", born=date(1900, 1, 1), phone="0365 123456")] * count
    return people, people


def measure(lists: Lists) -> tuple[float, Counter[str]]:
    known, rows = dict(enumerate(lists[0])), lists[1]
    sound_of.cache_clear()
    read_club.cache_clear()
    start = process_time()
    matches = Matcher(known).match_all(rows)
    return process_time() - start, Counter(match.verdict.value for match in matches)


def meets_targets(make: Callable[[int], Lists]) -> bool:
    seconds = []
    for count in (SMALL, LARGE):
        lists = make(count)
        best, verdicts = min((measure(lists) for _ in range(RUNS)), key=lambda run: run[0])
        print(f"{make.__name__:<14}{count:>7,}{best:7.2f} s  {dict(verdicts)}", flush=True)
        seconds.append(best)
    small, large = seconds
    print(f"  {LARGE:,} take {large / small:.1f} times as long")
    return small < MAX_SECONDS and large < MAX_FACTOR * small


def every_pair() -> float:
    known, rows = map(profiles_of, a_year_later(SMALL))
    start = process_time()
    for row, person in product(rows[:BASELINE_ROWS], known):
        compare_profiles(row, person)
    return (process_time() - start) * SMALL / BASELINE_ROWS


def main() -> int:
    print(f"Targets: {SMALL:,} in {MAX_SECONDS} s of CPU, {LARGE:,} in {MAX_FACTOR} times as long")
    met = [meets_targets(m) for m in (a_year_later, names_only, strangers, one_name, all_alike)]
    print(f"baseline: every pair of {SMALL:,}, from {BASELINE_ROWS} rows: {every_pair():.0f} s")
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
