"""Book-keeping only: no payment is processed."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

from django.db import transaction

from clubs.models import NAME_LENGTH
from skatcore.competition.fees import FEES, FeeRules
from skatcore.competition.percentages import require_two_decimals
from skatcore.competition.prizes import PrizePlan, prize_list
from skatcore.errors import IllegalError
from support.bounds import Bounds, require_bounds, require_within
from support.money import AMOUNTS, CENTS
from support.refusals import ConflictError
from tournaments.events.services.locking import lock_tournament
from tournaments.lists.services.author import Author
from tournaments.lists.services.ledger import open_ledger
from tournaments.models import CashAccount, Entrant, MoneyPlan, ScoreList, Tournament
from tournaments.money.selectors.cash import cash_sheet
from tournaments.money.selectors.fees import money_plan_of
from tournaments.standings.services.standings import results_changed

PLAYERS_PER_PRIZE = Bounds(min_value=1, max_value=1000)
SERIES_PREPAID = Bounds(min_value=1, max_value=99)
PERCENT = Bounds(min_value=0, max_value=100)
GOOD = Bounds(max_length=NAME_LENGTH)


@transaction.atomic
def money_plan_update(
    *,
    tournament: Tournament,
    fees: Mapping[str, Any] | None = None,
    prizes: Mapping[str, Any] | None = None,
    division_goods: Sequence[Mapping[str, Any]] = (),
    **settings: Any,
) -> MoneyPlan:
    """`fees` and `prizes` hold fields of `FeeRules` and `PrizePlan`. What is left out stays.

    A fee that is given a destination and no split goes there as a whole.
    Each of `division_goods` has the id of a `division`, and its `goods`.
    """
    require_bounds(MoneyPlan, **settings)
    lock_tournament(tournament.pk)
    plan = money_plan_of(tournament)
    for name, value in settings.items():
        setattr(plan, name, value)
    require_two_decimals([plan.series_percent], field="series_percent")
    fees = fees or {}
    unsplit: dict[str, list[float]] = {f"{fee}_split": [] for fee in FEES if f"{fee}_to" in fees}
    plan.fees, plan.prizes = {**plan.fees, **unsplit, **fees}, {**plan.prizes, **(prizes or {})}
    if division_goods:
        _division_goods_set(tournament, plan, division_goods)
    _require_rules_within_bounds(plan.fee_rules, plan.prize_plan)
    # A trial, so that a plan which cannot pay out is refused now and not at the prize-giving.
    prize_list(plan.prize_plan, pot=1, players=1, stake=plan.fee_rules.entry)
    plan.save()
    results_changed(tournament_id=tournament.pk)
    return plan


def _division_goods_set(
    tournament: Tournament, plan: MoneyPlan, said: Sequence[Mapping[str, Any]]
) -> None:
    """The plan keeps the first list, which holds again if the divisions are removed."""
    divisions = {each.pk: each for each in tournament.divisions.all()}
    for each in said:
        if (division := divisions.get(each.get("division", 0))) is None:
            raise IllegalError("The tournament has no such division.", field="division_goods")
        division.goods = list(each.get("goods", ()))
        require_within(AMOUNTS, division.goods, field="division_goods")
        require_within(GOOD, *division.goods, field="division_goods")
        division.save(update_fields=["goods"])
    plan.prizes["goods"] = next((each.goods for each in divisions.values() if each.goods), [])


def _require_rules_within_bounds(fees: FeeRules, prizes: PrizePlan) -> None:
    require_within(CENTS, fees.entry, field="entry")
    require_within(CENTS, fees.list_fee, field="list_fee")
    require_within(SERIES_PREPAID, fees.series_prepaid, field="series_prepaid")
    require_within(GOOD, prizes.consolation, field="consolation")
    require_within(CENTS, fees.passed_deal, field="passed_deal")
    require_within(PLAYERS_PER_PRIZE, prizes.players_per_prize, field="players_per_prize")
    for field, items, each in [
        ("lost_games", fees.lost_games, CENTS),
        ("shares", prizes.shares, CENTS),
        ("goods", prizes.goods, GOOD),
        ("series_goods", prizes.series_goods or (), GOOD),
    ]:
        require_within(AMOUNTS, items, field=field)
        require_within(each, *items, field=field)


def money_take_over(evening: Tournament) -> None:
    """The fees and prizes of the evening before, but not its top-up or what its goods cost."""
    for plan in MoneyPlan.objects.filter(tournament=evening.based_on_id):
        plan.pk, plan.tournament_id, plan.top_up, plan.goods_cost = None, evening.pk, 0, None
        plan.save(force_insert=True)


@transaction.atomic
def account_set_terms(*, entrant: Entrant, terms: str) -> None:
    lock_tournament(entrant.tournament_id)
    CashAccount.objects.update_or_create(entrant=entrant, defaults={"terms": terms})
    results_changed(tournament_id=entrant.tournament_id)


@transaction.atomic
def account_settle(*, entrant: Entrant, seen: int | None = None) -> bool:
    """`seen` is the open amount that the desk was shown, and so the one that changed hands.

    Returns whether the account was still open.
    """
    sheet = cash_sheet(lock_tournament(entrant.tournament_id))
    row = next((row for row in sheet.rows if row.entrant == entrant), None)
    if row is None:
        raise IllegalError("%(name)s has nothing to settle.", name=entrant.name)
    if not row.is_settled and seen not in (None, row.open):
        raise ConflictError(
            "The amount for %(name)s has just changed. Check it, and settle again.",
            name=entrant.name,
        )
    CashAccount.objects.update_or_create(entrant=entrant, defaults={"settled_net": row.net})
    results_changed(tournament_id=entrant.tournament_id)
    return not row.is_settled


@transaction.atomic
def account_reopen(*, entrant: Entrant) -> None:
    CashAccount.objects.filter(entrant=entrant).update(settled_net=None)
    results_changed(tournament_id=entrant.tournament_id)


def list_set_rate(
    *, score_list: ScoreList, cents_per_point: Decimal | None, author: Author
) -> None:
    if score_list.series_table:
        raise IllegalError("Only a private list is settled by points.", field="cents_per_point")
    require_bounds(ScoreList, cents_per_point=cents_per_point)
    with open_ledger(score_list, author) as ledger:
        ledger.update_list(cents_per_point=cents_per_point)
    score_list.cents_per_point = cents_per_point
