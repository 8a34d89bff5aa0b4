"""What each entrant owes, from the lists."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from django.db.models import F

from skatcore.competition.fees import FeeRules, Fees, fees_owed
from skatcore.competition.tally import Unknown
from tournaments.divisions.selectors import series_open_to
from tournaments.lists.selectors.sheets import sheets_of
from tournaments.models import (
    Bye,
    CashAccount,
    Entrant,
    MoneyPlan,
    Occupant,
    ScoreList,
    Tournament,
)

Terms = CashAccount.Terms


def money_plan_of(tournament: Tournament) -> MoneyPlan:
    """An unsaved one, with no fees, until the organizer has set any."""
    stored = MoneyPlan.objects.filter(tournament=tournament).first()
    return stored or MoneyPlan(tournament_id=tournament.pk)


def accounts_of(tournament: Tournament) -> defaultdict[int, CashAccount]:
    stored = CashAccount.objects.filter(entrant__tournament=tournament)
    return defaultdict(CashAccount, {account.pk: account for account in stored})


def owed_on(
    terms: str, rules: FeeRules, lost: Iterable[int] = (), passed: int = 0, series: int = 1
) -> Fees:
    return fees_owed(
        rules,
        lost_per_list=lost,
        passed=passed,
        series=series,
        exempt=terms == Terms.EXEMPT,
        outside_pot=terms == Terms.OUTSIDE_POT,
    )


def due_at_check_in(entrant: Entrant, terms: str, rules: FeeRules) -> int:
    """In cents. Of someone who has paid, what it was at that time."""
    count, paid_through = rules.series_prepaid, entrant.paid_through
    series = min(paid_through, count) if paid_through else series_open_to(entrant, count)
    return owed_on(terms, rules, series=series).total


def series_played(tournament: Tournament) -> Counter[int]:
    """By entrant. A bye counts, since it earns points. A draft does not."""
    started = tournament.series.started()
    seats = Occupant.objects.filter(series__in=started, entrant__isnull=False)
    byes = Bye.objects.filter(series__in=started)
    played = {*seats.values_list("entrant", "series"), *byes.values_list("entrant", "series")}
    return Counter(entrant for entrant, _series in played)


def fees_of(
    tournament: Tournament, rules: FeeRules, terms: dict[int, str], series: Counter[int]
) -> dict[int, Fees]:
    """For each entrant in `terms`."""
    seated = Occupant.objects.filter(series__tournament=tournament, entrant__isnull=False)
    occupants = list(seated.select_related("score_list"))
    lost = defaultdict(list)
    for occupant in occupants:
        lost[occupant.entrant_id].append(occupant.lost)
    passed = _passed_deals(occupants) if rules.passed_deal else Counter()
    return {pk: owed_on(own, rules, lost[pk], passed[pk], series[pk]) for pk, own in terms.items()}


def uncounted_seats(tournament: Tournament, rules: FeeRules) -> list[Occupant]:
    """Those whose paper list lacks a count that a fee goes by."""
    needed = Unknown.LOST * any(rules.lost_games) | Unknown.PASSED * bool(rules.passed_deal)
    if not needed:
        return []
    seated = Occupant.objects.filter(series__tournament=tournament, entrant__isnull=False)
    lacking = seated.alias(lacks=F("unknown").bitand(needed)).filter(lacks__gt=0)
    in_order = lacking.order_by("series__number", "score_list__table__number")
    return list(in_order.select_related("score_list__table__series"))


def _passed_deals(occupants: list[Occupant]) -> Counter[int | None]:
    """Who came late or left early pays for the deals of their stay, where the list tells."""
    part_time = [
        who
        for who in occupants
        if (who.first_game > 1 or who.last_game is not None) and not who.score_list.is_paper
    ]
    lists: list[ScoreList] = list({who.score_list for who in part_time})
    sheets = {sheet.score_list.pk: sheet for sheet in sheets_of(lists)}
    passed: Counter[int | None] = Counter()
    for who in occupants:
        if sheet := sheets.get(who.score_list_id):
            lines = (line for line in sheet.played_lines if who.span.covers(line.turn.number))
            count = sum(1 for line in lines if line.hand and not line.hand.has_declarer)
        else:
            count = who.score_list.passed
        passed[who.entrant_id] += count
    return passed
