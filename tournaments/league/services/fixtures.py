"""Drawing up a league's matches, and the links of their hosts."""

from collections.abc import Sequence
from datetime import date, time
from random import Random

from django.db import transaction

from skatcore.competition.fixtures import draw_fixtures
from skatcore.errors import IllegalError
from support.tokens import new_token
from tournaments.league.selectors.fixtures import has_begun
from tournaments.league.services.locking import lock_league
from tournaments.models import League, Match, MatchTeam


@transaction.atomic
def fixtures_draw(
    *, league: League, days: int, dates: Sequence[date] = (), time: time | None = None
) -> None:
    """Days beyond the `dates` get theirs later. Whoever draws up the fixtures leads the league."""
    lock_league(league.pk)
    if league.matches.exists():
        raise IllegalError("This league already has matches.")
    if len(dates) > days:
        raise IllegalError("There are more dates than match days.", field="dates")
    if list(dates) != sorted(dates):
        raise IllegalError("The dates are not in order. Check their years.", field="dates")
    fixtures = draw_fixtures(list(league.teams.values_list("pk", flat=True)), days, Random())
    date_of = dict(enumerate(dates, start=1))
    matches = Match.objects.bulk_create(
        Match(
            league=league,
            day=each.day,
            date_elsewhere=date_of.get(each.day),
            time=time,
            host_id=each.host,
            host_token=new_token(),
        )
        for each in fixtures
    )
    MatchTeam.objects.bulk_create(
        MatchTeam(match=match, team_id=team)
        for match, fixture in zip(matches, fixtures, strict=True)
        for team in fixture.teams
    )
    league.is_led = True
    league.save(update_fields=["is_led"])


@transaction.atomic
def fixtures_delete(*, league: League) -> None:
    lock_league(league.pk)
    if has_begun(league):
        raise IllegalError("A match has results or a desk, so the fixtures cannot be deleted.")
    league.matches.all().delete()


def host_link_renew(*, match: Match) -> None:
    """The earlier link stops working."""
    if match.tournament_id:
        raise IllegalError("This match is played here, so its totals come from the lists.")
    match.host_token = new_token()
    match.save(update_fields=["host_token"])
