"""Pots, their prize lists, and who would win them on the results so far."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from skatcore.competition.percentages import hundredths
from skatcore.competition.prizes import (
    EURO,
    Award,
    Prize,
    PrizeMethod,
    PrizePlan,
    apportion,
    award,
    plans_by_ranking,
    prize_list,
    shortfall,
)
from tournaments.games.place import Place
from tournaments.models import Entrant, MoneyPlan, SideRanking
from tournaments.money.selectors.fees import series_played
from tournaments.side_rankings.selectors.side_rankings import SideRow
from tournaments.standings.selectors.ranking import OVERALL, rankings_of
from tournaments.standings.selectors.standings import StandingsTable


class Contender(NamedTuple):
    """A player or a team, with those of its players who play for the pot."""

    rank: int
    name: str
    entrant_ids: list[int]


class Win(NamedTuple):
    place: int  # among those who play for the pot
    contender: Contender
    award: Award

    @property
    def goods(self) -> str:
        text = " / ".join(self.award.goods)
        return _("%(goods)s (shared)") % {"goods": text} if text and self.award.shared else text

    @property
    def cents_by_entrant(self) -> dict[int, int]:
        players = self.contender.entrant_ids
        return dict(zip(players, apportion(self.award.cents, [1] * len(players)), strict=True))


class Line(NamedTuple):
    place: int
    cents: int
    goods: str
    winner: str = ""


@dataclass(frozen=True)
class Pool:
    """One pot, played for in one ranking."""

    title: str
    pot: int
    prizes: list[Prize]
    wins: list[Win]  # none before the first result
    buys_goods: bool
    players: set[int]  # who contend alone; teams draw no lot
    shortfall: int
    scope: str = OVERALL  # or the number of a series

    @property
    def unawarded(self) -> int:
        return 0 if self.buys_goods else self.pot - sum(win.award.cents for win in self.wins)

    def hangs_on(self, tied: set[int]) -> bool:
        """Whether the order of these entrants decides one of its prizes."""
        return len(tied & self.players) > 1 and not tied.isdisjoint(self._winners)

    @cached_property
    def _winners(self) -> set[int]:
        return {pk for win in self.wins for pk in win.contender.entrant_ids}

    @property
    def lines(self) -> list[Line]:
        """The winners, or the prizes alone as long as there are none."""
        if self.wins:
            return [Line(w.place, w.award.cents, w.goods, w.contender.name) for w in self.wins]
        return [Line(prize.place, prize.cents, prize.goods) for prize in self.prizes]


def main_pools(
    plan: MoneyPlan,
    pot: int,
    overall: StandingsTable,
    in_pot: Mapping[int, Entrant],
    goods: Sequence[str],
) -> list[Pool]:
    """The overall prizes, and those of each series."""
    # A division may have no goods, though a plan of goods only must name one.
    no_goods = [""] * (plan.prize_plan.method == PrizeMethod.GOODS and bool(plan.prize_plan.goods))
    prize_plan = replace(plan.prize_plan, goods=tuple(goods or no_goods))
    stake = plan.fee_rules.entry
    places = [row.place for row in overall.rows]
    divisions = {place.division for place in places}

    def pool(title: str, own_plan: PrizePlan, cents: int, ranked: Sequence[Place]) -> Pool:
        contenders = [
            Contender(place.rank, in_pot[place.entrant].name, [place.entrant])
            for place in ranked or places
            if place.entrant in in_pot
        ]
        decided = any(place.total for place in ranked if place.division in divisions)
        last = _last_to_stay(overall, contenders, in_pot) if own_plan.consolation else None
        return _pool(title, own_plan, cents, contenders, decided, stake, last)

    overall_plan, series_plan = plans_by_ranking(prize_plan, plan.series_percent)
    if series_plan is None:
        return [pool(_("Overall"), overall_plan or prize_plan, pot, places)]
    percent = plan.series_percent if overall_plan else 100
    unit = EURO if prize_plan.whole_euros else 1
    for_series, for_overall = 0, pot
    if percent:
        for_series, for_overall = apportion(pot, hundredths([percent, 100 - percent]), unit=unit)
    pools = [pool(_("Overall"), overall_plan, for_overall, places)] if overall_plan else []
    rankings, numbers = rankings_of(overall.tournament.pk), _series_with_prizes(overall)
    parts = apportion(for_series, [1] * len(numbers), unit=unit)
    for number, cents in zip(numbers, parts, strict=True):
        title = _("Series %(number)s") % {"number": number}
        scope = str(number)
        pools.append(replace(pool(title, series_plan, cents, rankings.get(scope, [])), scope=scope))
    return pools


def _last_to_stay(
    overall: StandingsTable, contenders: Sequence[Contender], in_pot: Mapping[int, Entrant]
) -> int | None:
    """The lowest place of someone who has played every series and has not left."""
    played = series_played(overall.tournament)
    most = max(played.values(), default=0)
    places = (
        place
        for place, contender in enumerate(contenders, start=1)
        for pk in contender.entrant_ids
        if played[pk] == most and in_pot[pk].status != Entrant.Status.LEFT
    )
    return max(places, default=None)


def _series_with_prizes(overall: StandingsTable) -> Sequence[int]:
    """The share of a series that was planned but never played goes to the others."""
    tournament, started = overall.tournament, overall.series_numbers
    if tournament.finished_at and started:
        return started
    planned = range(1, max(tournament.planned_series, *started, 1) + 1)
    return [n for n in planned if overall.division is None or overall.division.plays(n)]


def side_pool(
    plan: MoneyPlan,
    ranking: SideRanking,
    pot: int,
    rows: Sequence[SideRow],
    in_pot: Mapping[int, Entrant],
) -> Pool:
    contenders = [
        Contender(row.rank, row.name, players)
        for row in rows
        if (players := [pk for pk in row.entrant_ids if pk in in_pot])
    ]
    main = plan.prize_plan
    automatic = PrizePlan(players_per_prize=main.players_per_prize, whole_euros=main.whole_euros)
    return _pool(str(ranking), automatic, pot, contenders, any(row.total for row in rows))


def _pool(
    title: str,
    plan: PrizePlan,
    pot: int,
    contenders: list[Contender],
    decided: bool,
    stake: int = 0,
    last_place: int | None = None,
) -> Pool:
    prizes = prize_list(plan, pot=pot, players=len(contenders), stake=stake, last_place=last_place)
    ranks = {index: contender.rank for index, contender in enumerate(contenders)}
    awards = award(prizes, ranks) if decided else {}
    in_order = sorted(ranks.values())
    wins = [
        Win(bisect_left(in_order, ranks[index]) + 1, contenders[index], won)
        for index, won in awards.items()
    ]
    alone = {each.entrant_ids[0] for each in contenders if len(each.entrant_ids) == 1}
    lacking = shortfall(plan, pot=pot, players=len(contenders), stake=stake)
    return Pool(title, pot, prizes, wins, plan.method == PrizeMethod.GOODS, alone, lacking)
