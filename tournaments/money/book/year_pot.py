"""Who gets what of the year pot. A closed season's stored table is its record."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from clubs.models import Club
from skatcore.competition.prizes import PrizeMethod, PrizePlan, award, prize_list
from skatcore.errors import IllegalError
from support.money import amount_text
from tournaments.models import Season, SeasonPlace
from tournaments.money.book.selectors import cash_book, standing_entries


class Share(NamedTuple):
    place: SeasonPlace
    cents: int


def seasons_to_pay(club: Club) -> QuerySet[Season]:
    paid = standing_entries(club).filter(season__isnull=False).values("season")
    return club.seasons.filter(closed_at__isnull=False).exclude(pk__in=paid)


def year_pot_shares(
    *, season: Season, day: date, cents: int, shares: Sequence[float], whole_euros: bool
) -> list[Share]:
    """Among the ranked: guests and those below the season's minimum get none.

    `shares` are percentages by place. Without any, the pot is shared out by the turnout.
    """
    if not seasons_to_pay(season.club).filter(pk=season.pk).exists():
        raise IllegalError(
            "The year pot is paid out once for a season, after that is closed.", field="season"
        )
    years = {day.year, timezone.localdate().year}
    if cents > (pot := min(cash_book(season.club, year).closing.year_pot for year in years)):
        raise IllegalError(
            "The year pot holds only %(amount)s.", field="cents", amount=amount_text(pot)
        )
    places = list(season.places.filter(part=SeasonPlace.Part.RANKED).select_related("person"))
    if not places:
        raise IllegalError("Nobody is ranked in this season.", field="season")
    method = PrizeMethod.PERCENTAGES if shares else PrizeMethod.AUTOMATIC
    plan = PrizePlan(method, tuple(shares), whole_euros=whole_euros)
    listed = prize_list(plan, pot=cents, players=len(places))
    won = award(listed, {index: place.rank for index, place in enumerate(places)})
    return [Share(places[index], each.cents) for index, each in won.items()]
