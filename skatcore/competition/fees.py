"""What players pay, and where it goes. Money is in cents; nothing is collected here."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from skatcore.competition.percentages import hundredths, require_whole
from skatcore.competition.prizes import apportion
from skatcore.competition.stored import StoredRules
from skatcore.errors import IllegalError

# Each is a field of `Fees`, and has its `…_to` and its `…_split` in `FeeRules`.
FEES = ("entry", "list_fee", "lost_games", "passed_deals")


class Destination(StrEnum):
    PRIZES = "prizes"
    CLUB = "club"
    YEAR_POT = "year_pot"


@dataclass(frozen=True)
class FeeRules(StoredRules):
    """`lost_games` is the fee for the first, second … lost game of a list; the last one goes on.

    So (50, 50, 50, 100) is 0.50 for each of the first three and 1.00 after that. Everyone at the
    table pays `passed_deal` for each deal that was passed.

    A fee's `…_split` holds the percentages for the prizes, the club and the year pot. Without one,
    all of the fee goes where `…_to` says. Who pays at check-in pays for `series_prepaid` series.
    """

    entry: int = 0
    lost_games: tuple[int, ...] = ()
    passed_deal: int = 0
    entry_to: Destination = Destination.PRIZES
    lost_games_to: Destination = Destination.CLUB
    passed_deals_to: Destination = Destination.CLUB
    entry_per_series: bool = False
    list_fee: int = 0
    list_fee_per_series: bool = True
    list_fee_to: Destination = Destination.CLUB
    series_prepaid: int = 1
    entry_split: tuple[float, ...] = ()
    list_fee_split: tuple[float, ...] = ()
    lost_games_split: tuple[float, ...] = ()
    passed_deals_split: tuple[float, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in (f"{fee}_split" for fee in FEES):
            if split := getattr(self, name):
                if len(split) != len(Destination):
                    raise IllegalError(
                        "Name three percentages: for the prizes, the club and the year pot.",
                        field=name,
                    )
                require_whole(split, field=name)

    @property
    def goes_by_series(self) -> bool:
        return bool(
            (self.entry and self.entry_per_series) or (self.list_fee and self.list_fee_per_series)
        )

    def weights(self, fee: str) -> list[int]:
        """In the order of `Destination`."""
        split, whole_to = getattr(self, f"{fee}_split"), getattr(self, f"{fee}_to")
        return hundredths(split) or [int(each == whole_to) for each in Destination]


@dataclass(frozen=True, slots=True)
class Fees:
    entry: int = 0
    lost_games: int = 0
    passed_deals: int = 0
    list_fee: int = 0
    outside_pot: bool = field(default=False, compare=False)  # so none of it goes to the prizes

    @property
    def to_take_part(self) -> int:
        return self.entry + self.list_fee

    @property
    def total(self) -> int:
        return self.to_take_part + self.lost_games + self.passed_deals


def lost_game_fee(rules: FeeRules, lost: int) -> int:
    """For the games that one player lost on one list."""
    steps = rules.lost_games
    return sum(steps[:lost]) + steps[-1] * max(lost - len(steps), 0) if steps else 0


def fees_owed(
    rules: FeeRules,
    *,
    lost_per_list: Iterable[int] = (),
    passed: int = 0,
    exempt: bool = False,
    outside_pot: bool = False,
    series: int = 1,
) -> Fees:
    """The exempt pay nothing. Outside the pot, a player pays nothing towards the prizes."""

    def owed(fee: str, cents: int) -> int:
        if exempt:
            return 0
        return cents - apportion(cents, rules.weights(fee))[0] if outside_pot else cents

    return Fees(
        owed("entry", rules.entry) * (series if rules.entry_per_series else 1),
        owed("lost_games", sum(lost_game_fee(rules, lost) for lost in lost_per_list)),
        owed("passed_deals", rules.passed_deal * passed),
        owed("list_fee", rules.list_fee) * (series if rules.list_fee_per_series else 1),
        outside_pot,
    )


def takings(rules: FeeRules, fees: Iterable[Fees]) -> dict[Destination, int]:
    """Everyone's fees by destination. What goes to the prizes is the pot.

    A fee's sum is split, and not each payment, so that odd cents do not pile up on one side.
    """
    payments = list(fees)
    sums = dict.fromkeys(Destination, 0)
    for fee in FEES:
        weights = rules.weights(fee)
        for outside_pot, own_weights in ((False, weights), (True, [0, *weights[1:]])):
            paid = sum(getattr(each, fee) for each in payments if each.outside_pot == outside_pot)
            if paid:
                for where, cents in zip(Destination, apportion(paid, own_weights), strict=True):
                    sums[where] += cents
    return sums
