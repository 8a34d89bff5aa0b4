"""A league's fixtures: who meets whom on which day, and who hosts. It knows no dates or places."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from math import comb, exp
from random import Random

from skatcore.errors import IllegalError

GROUP, FEWEST_TEAMS, MOST_TEAMS, MOST_DAYS = 4, 4, 64, 50
# The search tries this many swaps, and takes worse ones ever more rarely.
SWAPS, HOT, COLD = 120_000, 0.45, 0.12
# A short group has no last place, so an unfair share of them weighs more than a repeat.
SHORT_WEIGHT = 4
_TIMES_IN_GF4 = ((0, 0, 0, 0), (0, 1, 2, 3), (0, 2, 3, 1), (0, 3, 1, 2))

Day = list[list[int]]


@dataclass(frozen=True, slots=True)
class Fixture:
    day: int  # from 1
    teams: tuple[int, ...]
    host: int


def draw_fixtures(team_ids: Sequence[int], days: int, random: Random) -> list[Fixture]:
    """Groups of four, with up to three groups of three. Of five teams, one rests each day."""
    if not FEWEST_TEAMS <= len(team_ids) <= MOST_TEAMS:
        raise IllegalError(
            "Fixtures need %(least)s to %(most)s teams.", least=FEWEST_TEAMS, most=MOST_TEAMS
        )
    if not 1 <= days <= MOST_DAYS:
        raise IllegalError("A league has 1 to %(most)s match days.", field="days", most=MOST_DAYS)
    count, ids = len(team_ids), random.sample(team_ids, len(team_ids))
    exact = _affine_days(count)
    if exact:
        plan = [exact[day % len(exact)] for day in range(days)]
    else:
        plan = _evened([_shifted_day(count, day) for day in range(days)], count, random)
    matches = [(number, g) for number, day in enumerate(plan, start=1) for g in day if g[1:]]
    hosts = _hosts([group for _, group in matches])
    return [
        Fixture(number, tuple(sorted(ids[team] for team in group)), ids[host])
        for (number, group), host in zip(matches, hosts, strict=True)
    ]


def group_sizes(teams: int) -> list[int]:
    if teams == GROUP + 1:
        return [GROUP, 1]
    short = -teams % GROUP
    return [GROUP] * ((teams + short) // GROUP - short) + [GROUP - 1] * short


def meetings(team_ids: Iterable[int], groups: Iterable[Iterable[int]]) -> list[int]:
    """How often each pair of teams meets."""
    met = Counter(pair for group in groups for pair in combinations(sorted(group), 2))
    return [met[pair] for pair in combinations(sorted(team_ids), 2)]


def repeats(counts: Iterable[int]) -> int:
    """Meeting twice counts 1, three times 3, four times 6: the more even, the fewer."""
    return sum(comb(count, 2) for count in counts)


def fewest_repeats(teams: int, days: int) -> int:
    """A lower bound, which not every size can reach.

    The meetings cannot be spread better than equally over the pairs. And where a day has fewer
    groups than a group has teams, any two days share some pairs.
    """
    sizes = group_sizes(teams)
    spread = _spread(days * repeats(sizes), comb(teams, 2))
    return max(spread, comb(days, 2) * sum(_spread(size, len(sizes)) for size in sizes))


def _spread(things: int, boxes: int) -> int:
    each, more = divmod(things, boxes)
    return more * comb(each + 1, 2) + (boxes - more) * comb(each, 2)


def _affine_days(count: int) -> list[Day]:
    """For 4, 16 or 64 teams: the parallel lines of a space over GF(4) join each pair once."""
    dimension = {4: 1, 16: 2, 64: 3}.get(count, 0)
    days = []
    for direction in product(range(GROUP), repeat=dimension):
        if next(filter(None, direction), 0) == 1:
            steps = [
                sum(times[part] * GROUP**at for at, part in enumerate(direction))
                for times in _TIMES_IN_GF4
            ]
            lines = {tuple(sorted(team ^ step for step in steps)) for team in range(count)}
            days.append([list(line) for line in sorted(lines)])
    return days


def _shifted_day(count: int, day: int) -> Day:
    """Four rows of teams, each moving on at its own pace: where the search begins."""
    sizes = group_sizes(count)
    width = len(sizes)
    order = [
        team
        for column in range(width)
        for row in range(GROUP)
        if (team := row * width + (column + row * day) % width) < count
    ]
    teams = iter(order)
    return [[next(teams) for _ in range(size)] for size in sizes]


def _evened(plan: list[Day], count: int, random: Random) -> list[Day]:
    """Simulated annealing over swaps within a day. It stops early at the lower bound."""
    met, short = [[0] * count for _ in range(count)], [0] * count
    for group in (group for day in plan for group in day):
        for team in group:
            short[team] += len(group) < GROUP
        for a, b in combinations(group, 2):
            met[a][b] = met[b][a] = met[a][b] + 1
    cost = repeats(met[a][b] for a, b in combinations(range(count), 2))
    cost += SHORT_WEIGHT * repeats(short)
    bound = fewest_repeats(count, len(plan)) + SHORT_WEIGHT * _spread(sum(short), count)
    pairs = [pair for day in plan for pair in combinations(day, 2)]
    best, least = _copy(plan), cost
    for step in range(SWAPS):
        if least == bound:
            break
        one, other = random.choice(pairs)
        i, j = int(random.random() * len(one)), int(random.random() * len(other))
        a, b = one[i], other[j]
        moves = [(a, b, x) for x in one if x != a] + [(b, a, x) for x in other if x != b]
        change = sum(met[comes][x] - met[goes][x] + 1 for goes, comes, x in moves)
        shift = (len(one) < GROUP) - (len(other) < GROUP)  # 1: a leaves a short group for a full
        change += SHORT_WEIGHT * shift * (short[b] - short[a] + shift)
        heat = HOT + (COLD - HOT) * step / SWAPS
        if change > 0 and random.random() >= exp(-change / heat):
            continue
        for goes, comes, x in moves:
            met[goes][x] = met[x][goes] = met[goes][x] - 1
            met[comes][x] = met[x][comes] = met[comes][x] + 1
        short[a], short[b] = short[a] - shift, short[b] + shift
        one[i], other[j], cost = b, a, cost + change
        if cost < least:
            best, least = _copy(plan), cost
    return best


def _copy(plan: list[Day]) -> list[Day]:
    return [[group[:] for group in day] for day in plan]


def _hosts(groups: Sequence[Sequence[int]]) -> list[int]:
    """Each match goes to the least busy team that it can reach by handing other matches on."""
    hosted: dict[int, list[int]] = {team: [] for group in groups for team in group}
    hosts = [0] * len(groups)
    for new, group in enumerate(groups):
        would_take, reached = dict.fromkeys(group, new), list(group)
        for team in reached:
            for match in hosted[team]:
                further = [each for each in groups[match] if each not in would_take]
                would_take |= dict.fromkeys(further, match)
                reached += further
        team = min(reached, key=lambda each: len(hosted[each]))
        while True:
            match = would_take[team]
            hosted[team].append(match)
            team, hosts[match] = hosts[match], team
            if match == new:
                break
            hosted[team].remove(match)
    return hosts
