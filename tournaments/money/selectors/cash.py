"""The cash sheet: who pays and who gets what. It ranks afresh each time."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from operator import attrgetter

from django.utils.translation import gettext as _

from skatcore.competition.fees import Destination, Fees, takings
from tournaments.divisions.selectors import series_open_to
from tournaments.entrants.selectors.entrants import entrants_of
from tournaments.models import CashAccount, Entrant, MoneyPlan, Table, Tournament
from tournaments.money.selectors.division_pots import pools_by_division
from tournaments.money.selectors.fees import (
    Terms,
    accounts_of,
    due_at_check_in,
    fees_of,
    money_plan_of,
    series_played,
    uncounted_seats,
)
from tournaments.money.selectors.prizes import Pool, side_pool
from tournaments.side_rankings.selectors.side_rankings import side_rows
from tournaments.standings.selectors.standings import StandingsTable, fresh_standings


@dataclass(frozen=True)
class CashRow:
    """In cents. Where there is a sign, plus is what the entrant gets."""

    entrant: Entrant
    account: CashAccount
    fees: Fees
    side_stakes: int
    prize: int
    goods: list[str]
    lacks_counts: bool = False  # a paper list did not give them, so more may be owed
    prepaid: int = 0  # at check-in

    @property
    def game_fees(self) -> int:
        return self.fees.lost_games + self.fees.passed_deals

    @property
    def net(self) -> int:
        return self.prize - self.fees.total - self.side_stakes

    @property
    def is_prepaid(self) -> bool:
        """Not if more or fewer series were played than paid for."""
        return 0 < self.prepaid == self.fees.to_take_part

    @property
    def balance(self) -> int:
        """What changes hands at the end."""
        return self.net + self.prepaid

    @property
    def open(self) -> int:
        settled = self.account.settled_net
        return self.balance if settled is None else self.net - settled

    @property
    def is_settled(self) -> bool:
        return self.account.settled_net == self.net

    @property
    def has_changed(self) -> bool:
        """Since the entrant settled."""
        return self.account.settled_net not in (None, self.net)


@dataclass(frozen=True)
class CashSheet:
    plan: MoneyPlan
    standings: StandingsTable
    rows: list[CashRow]  # by start number
    pools: list[Pool]
    takings: dict[Destination, int]
    players: int  # who play for the pot
    uncounted: list[Table]  # whose paper lists lack a count that a fee goes by

    def sum_of(self, figure: str) -> int:
        return sum(map(attrgetter(figure), self.rows))

    @property
    def has_money(self) -> bool:
        return not self.plan._state.adding or bool(self.pools)

    @property
    def entry_heading(self) -> str:
        return _("Entry and list fee") if self.plan.fee_rules.list_fee else _("Entry fee")

    @property
    def game_fees_heading(self) -> str:
        return _("Lost and passed") if self.plan.fee_rules.passed_deal else _("Lost games")

    @property
    def sums(self) -> list[int]:
        """Of the sheet's columns."""
        figures = ("fees.to_take_part", "side_stakes", "game_fees", "prize", "balance")
        return list(map(self.sum_of, figures))

    @property
    def has_side_stakes(self) -> bool:
        return any(row.side_stakes for row in self.rows)

    @property
    def has_game_fees(self) -> bool:
        return bool(self.plan.fee_rules.lost_games or self.plan.fee_rules.passed_deal)

    @property
    def pot_for_goods(self) -> int:
        return sum(pool.pot for pool in self.pools if pool.buys_goods)

    @property
    def spent_on_goods(self) -> int:
        return self.pot_for_goods if self.plan.goods_cost is None else self.plan.goods_cost

    @property
    def to_club(self) -> int:
        """The event's profit. The club keeps what the goods did not cost, and bears any more."""
        return self.takings[Destination.CLUB] + self.pot_for_goods - self.spent_on_goods

    @property
    def _to_club_label(self) -> str:
        if self.plan.goods_cost is None:
            return _("To the club")
        return _("Loss for the club") if self.to_club < 0 else _("Profit for the club")

    @property
    def to_year_pot(self) -> int:
        return self.takings[Destination.YEAR_POT]

    @property
    def in_the_box(self) -> int:
        return self.plan.top_up + sum(row.open - row.net for row in self.rows)

    @property
    def income(self) -> list[tuple[str, int]]:
        return _with_sum(
            (_("Entry fees"), self.sum_of("fees.entry")),
            (_("List fees"), self.sum_of("fees.list_fee")),
            (_("Side rankings"), self.sum_of("side_stakes")),
            (_("Lost games"), self.sum_of("fees.lost_games")),
            (_("Passed deals"), self.sum_of("fees.passed_deals")),
            (_("Added to the pot"), self.plan.top_up),
            total=_("Total in"),
        )

    @property
    def outgo(self) -> list[tuple[str, int]]:
        return _with_sum(
            (_("Prizes"), self.sum_of("prize")),
            (_("Prizes not yet won"), sum(pool.unawarded for pool in self.pools)),
            (_("Spent on goods"), self.spent_on_goods),
            (self._to_club_label, self.to_club),
            (_("To the year pot"), self.to_year_pot),
            total=_("Total out"),
        )

    @property
    def cash_box(self) -> list[tuple[str, int]]:
        return _with_sum(
            (_("In the box now"), self.in_the_box),
            (_("Still to collect"), -sum(min(row.open, 0) for row in self.rows)),
            (_("Still to pay out"), -sum(max(row.open, 0) for row in self.rows)),
            total=_("Left in the box"),
        )

    @property
    def summaries(self) -> list[list[tuple[str, int]]]:
        return [self.income, self.outgo, self.cash_box]


def _with_sum(*lines: tuple[str, int], total: str) -> list[tuple[str, int]]:
    return [*(line for line in lines if line[1]), (total, sum(line[1] for line in lines))]


def cash_sheet(tournament: Tournament) -> CashSheet:
    """Of everyone in the standings, and of those who paid and did not come."""
    plan, accounts = money_plan_of(tournament), accounts_of(tournament)
    standings = fresh_standings(tournament)
    ranked = {row.entrant.pk for row in standings.rows}
    entrants = [
        entrant
        for entrant in entrants_of(tournament)
        if entrant.pk in ranked or entrant.has_paid or accounts[entrant.pk].settled_net
    ]
    terms = {
        each.pk: accounts[each.pk].terms if each.pk in ranked or each.has_paid else Terms.EXEMPT
        for each in entrants
    }
    in_pot = {e.pk: e for e in entrants if e.pk in ranked and terms[e.pk] != Terms.OUTSIDE_POT}
    rules = plan.fee_rules
    if rules.goes_by_series and standings.series_numbers:
        series = series_played(tournament)
    else:  # so that the prizes can be printed before play
        planned = tournament.planned_series
        series = Counter({e.pk: series_open_to(e, planned) for e in entrants if e.pk in ranked})
    fees = fees_of(tournament, rules, terms, series)
    taken = takings(rules, fees.values())
    pools = pools_by_division(plan, fees, entrants, standings, in_pot)

    side_stakes: Counter[int] = Counter()
    for ranking in tournament.side_rankings.filter(stake__gt=0):
        side = side_rows(ranking, standings)
        players = (pk for row in side for pk in row.entrant_ids)
        stakes = {pk: ranking.stake for pk in players if pk in in_pot and terms[pk] == Terms.USUAL}
        side_stakes.update(stakes)
        pools.append(side_pool(plan, ranking, sum(stakes.values()), side, in_pot))

    prizes, goods = _winnings(pools)
    seats = uncounted_seats(tournament, rules)
    seats = [who for who in seats if terms.get(who.entrant_id or 0) != Terms.EXEMPT]
    lacking = {who.entrant_id for who in seats}
    rows = [
        CashRow(
            e,
            accounts[e.pk],
            fees[e.pk],
            side_stakes[e.pk],
            prizes[e.pk],
            goods[e.pk],
            e.pk in lacking,
            due_at_check_in(e, terms[e.pk], rules) if e.has_paid else 0,
        )
        for e in entrants
    ]
    played_for = [pool for pool in pools if pool.pot or pool.prizes]
    uncounted = list(dict.fromkeys(who.score_list.table for who in seats))
    return CashSheet(plan, standings, rows, played_for, taken, len(in_pot), uncounted)


def _winnings(pools: list[Pool]) -> tuple[Counter[int], defaultdict[int, list[str]]]:
    prizes: Counter[int] = Counter()
    goods = defaultdict(list)
    for win in (win for pool in pools for win in pool.wins):
        prizes.update(win.cents_by_entrant)
        if win.goods:
            goods[win.contender.entrant_ids[0]].append(win.goods)
    return prizes, goods
