"""Each division plays for what its own entrants pay in."""

from collections.abc import Mapping
from dataclasses import replace

from skatcore.competition.fees import Destination, Fees, takings
from skatcore.competition.prizes import EURO, apportion
from tournaments.models import Division, Entrant, MoneyPlan
from tournaments.money.selectors.prizes import Pool, main_pools
from tournaments.standings.selectors.standings import StandingsTable


def goods_by_division(plan: MoneyPlan) -> dict[Division, list[str]]:
    """Until a division has goods of its own, the first has those of the plan."""
    own = {each: each.goods for each in Division.objects.filter(tournament=plan.tournament_id)}
    if own and not any(own.values()):
        own[next(iter(own))] = list(plan.prize_plan.goods)
    return own


def pools_by_division(
    plan: MoneyPlan,
    fees: Mapping[int, Fees],
    entrants: list[Entrant],
    overall: StandingsTable,
    in_pot: Mapping[int, Entrant],
) -> list[Pool]:
    """A top-up is shared by the numbers who play for the pot."""
    rules = plan.fee_rules
    from_fees = takings(rules, fees.values())[Destination.PRIZES]
    goods = {each.pk: own for each, own in goods_by_division(plan).items()}
    if not (overall.spans_divisions and in_pot):
        only = next((each.division_id for each in in_pot.values()), None)
        listed = goods.get(only or 0, plan.prize_plan.goods)
        return main_pools(plan, from_fees + plan.top_up, overall, in_pot, listed)
    parts = [part for part in overall.parts if any(row.entrant.pk in in_pot for row in part.rows)]
    own = [[each for each in entrants if each.division == part.division] for part in parts]
    paid = [takings(rules, [fees[e.pk] for e in each])[Destination.PRIZES] for each in own]
    players = [{e.pk: e for e in each if e.pk in in_pot} for each in own]
    heads = [len(each) for each in players]
    pots = apportion(from_fees, paid if any(paid) else heads)
    top_ups = apportion(plan.top_up, heads, unit=EURO if plan.prize_plan.whole_euros else 1)
    return [
        replace(pool, title=f"{part.division_name} · {pool.title}")
        for part, pot, top_up, playing in zip(parts, pots, top_ups, players, strict=True)
        for pool in main_pools(
            plan, pot + top_up, part, playing, goods[part.division.pk] if part.division else ()
        )
    ]
