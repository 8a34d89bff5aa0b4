"""From a pot to a prize list, and from that list to the winners. Money is in cents."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import zip_longest

from skatcore.competition.percentages import hundredths, require_whole
from skatcore.competition.stored import StoredRules
from skatcore.errors import IllegalError

EURO = 100


class PrizeMethod(StrEnum):
    AUTOMATIC = "automatic"
    PERCENTAGES = "percentages"
    AMOUNTS = "amounts"
    STAKES = "stakes"
    GOODS = "goods"


_NEED_SHARES = (PrizeMethod.PERCENTAGES, PrizeMethod.AMOUNTS, PrizeMethod.STAKES)


@dataclass(frozen=True)
class PrizePlan(StoredRules):
    """`shares` go by place and are, as `method` says, percentages, cents or numbers of stakes.

    The last amount or number of stakes is paid again until the pot is empty. `goods` go by place
    too, on top of any money; with the method GOODS the pot has bought them and no money is paid.
    `consolation` is a good for last place. `series_goods` go by place in each series; for None,
    see `plans_by_ranking`.
    """

    method: PrizeMethod = PrizeMethod.AUTOMATIC
    shares: tuple[float, ...] = ()
    goods: tuple[str, ...] = ()
    players_per_prize: int = 4
    whole_euros: bool = False
    consolation: str = ""
    series_goods: tuple[str, ...] | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.players_per_prize < 1:
            raise IllegalError("At most every player can win a prize.", field="players_per_prize")
        if self.method == PrizeMethod.GOODS and not self.has_goods:
            raise IllegalError("Name at least one prize.", field="goods")
        if self.method in _NEED_SHARES and not self.shares:
            raise IllegalError("Name at least one prize.", field="shares")
        if 0 in self.shares:
            raise IllegalError("Each prize must be more than zero.", field="shares")
        if list(self.shares) != sorted(self.shares, reverse=True):
            raise IllegalError("A lower place cannot win more than a higher one.", field="shares")
        if self.method == PrizeMethod.PERCENTAGES:
            require_whole(self.shares, field="shares")
        elif any(share % 1 for share in self.shares):
            raise IllegalError("Only percentages can have decimals.", field="shares")

    @property
    def has_goods(self) -> bool:
        return bool(self.goods or self.consolation or self.series_goods)


@dataclass(frozen=True, slots=True)
class Prize:
    place: int
    cents: int
    goods: str = ""


@dataclass(frozen=True, slots=True)
class Award:
    """With `shared`, others hold the same rank and the same `goods`: they choose or draw lots."""

    cents: int
    goods: tuple[str, ...] = ()
    shared: bool = False


def plans_by_ranking(
    plan: PrizePlan, series_percent: float
) -> tuple[PrizePlan | None, PrizePlan | None]:
    """The plan of the overall ranking, and that of each series. None where nothing is to be won.

    Without `series_goods`, each series has the `goods` if its part of the pot buys goods, or if
    the series share all of the pot.
    """
    buys_goods = plan.method == PrizeMethod.GOODS
    goods, series_goods = plan.goods, plan.series_goods
    if series_goods is None:
        series_goods = goods if series_percent == 100 or (series_percent and buys_goods) else ()
        goods = () if series_percent == 100 else goods

    def part(percent: float, goods: tuple[str, ...], consolation: str = "") -> PrizePlan | None:
        if goods or consolation or (percent and not buys_goods):
            return replace(plan, goods=goods, consolation=consolation, series_goods=None)
        return None

    return part(100 - series_percent, goods, plan.consolation), part(series_percent, series_goods)


def prize_list(
    plan: PrizePlan, *, pot: int, players: int, stake: int = 0, last_place: int | None = None
) -> list[Prize]:
    """The prizes for `players` who play for the pot. Their money adds up to it exactly.

    `last_place` gets the consolation prize, if those below it have no claim to that.
    """
    if pot < 0:
        raise IllegalError("The pot cannot be negative.", field="pot")
    money = _money(plan, pot, players, stake) if pot and players else []
    all_goods = list(plan.goods[:players])
    if plan.consolation and players:
        all_goods += [""] * (players - len(all_goods))
        last = (last_place or players) - 1
        all_goods[last] = " + ".join(filter(None, [all_goods[last], plan.consolation]))
    return [
        Prize(place, cents or 0, goods or "")
        for place, (cents, goods) in enumerate(zip_longest(money, all_goods), start=1)
        if cents or goods
    ]


def shortfall(plan: PrizePlan, *, pot: int, players: int, stake: int = 0) -> int:
    """What the pot lacks for the amounts or stakes that the plan names, each paid once."""
    worth = {PrizeMethod.AMOUNTS: 1, PrizeMethod.STAKES: stake}.get(plan.method, 0)
    return max(int(sum(plan.shares[:players])) * worth - pot, 0)


def award(prizes: Sequence[Prize], ranks: Mapping[int, int]) -> dict[int, Award]:
    """Who wins what, from the rank of each player. Leave out those who play outside the pot.

    Players who share a rank split the prizes of their places; the first named get the odd cents.
    """
    if any(prize.cents and prize.place > len(ranks) for prize in prizes):
        raise IllegalError("There are more prizes than players to win them.", field="prizes")
    by_place = {prize.place: prize for prize in prizes}
    holders = defaultdict(list)
    for player_id, rank in ranks.items():
        holders[rank].append(player_id)
    awards = {}
    place = 1
    for _, tied in sorted(holders.items()):
        won = [by_place[p] for p in range(place, place + len(tied)) if p in by_place]
        goods = tuple(prize.goods for prize in won if prize.goods)
        parts = apportion(sum(prize.cents for prize in won), [1] * len(tied))
        for player_id, cents in zip(tied, parts, strict=True):
            if cents or goods:
                awards[player_id] = Award(cents, goods, shared=len(tied) > 1)
        place += len(tied)
    return awards


def apportion(cents: int, weights: Sequence[int], *, unit: int = 1) -> list[int]:
    """Split by the largest remainders, in multiples of `unit`; the first part takes what is left.

    This also divides a pot between the overall prizes and those of each series.
    """
    units, odd_cents = divmod(cents, unit)
    whole = sum(weights)
    parts = [units * weight // whole for weight in weights]
    by_remainder = sorted(range(len(weights)), key=lambda i: -(units * weights[i] % whole))
    for index in by_remainder[: units - sum(parts)]:
        parts[index] += 1
    return [part * unit + (odd_cents if index == 0 else 0) for index, part in enumerate(parts)]


def _money(plan: PrizePlan, pot: int, players: int, stake: int) -> list[int]:
    unit = EURO if plan.whole_euros else 1
    match plan.method:
        case PrizeMethod.AUTOMATIC:
            return apportion(pot, _automatic_weights(players, plan.players_per_prize), unit=unit)
        case PrizeMethod.PERCENTAGES:
            return apportion(pot, hundredths(plan.shares[:players]), unit=unit)
        case PrizeMethod.AMOUNTS:
            return _pay_until_empty([int(share) for share in plan.shares], pot, players, unit)
        case PrizeMethod.STAKES:
            if stake <= 0:
                raise IllegalError("Prizes counted in stakes need an entry fee.", field="method")
            return _pay_until_empty(
                [int(share) * stake for share in plan.shares], pot, players, unit
            )
        case PrizeMethod.GOODS:
            return []


def _automatic_weights(players: int, players_per_prize: int) -> list[int]:
    """Every winner gets the stake back; the other stakes are shared as 1 : 1/2 : 1/3 and so on."""
    count = max((players + players_per_prize // 2) // players_per_prize, 1)
    curve = [10**12 // place for place in range(1, count + 1)]
    one_stake = sum(curve)
    return [one_stake + (players - count) * share for share in curve]


def _pay_until_empty(amounts: Sequence[int], pot: int, players: int, unit: int) -> list[int]:
    """If the pot outlasts the players, the rest is shared in proportion."""
    paid: list[int] = []
    left = pot
    while left and len(paid) < players:
        amount = amounts[min(len(paid), len(amounts) - 1)]
        paid.append(min(max(amount - amount % unit, unit), left))
        left -= paid[-1]
    return apportion(pot, paid, unit=unit) if left else paid
