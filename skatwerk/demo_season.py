"""The demo's championship: imported earlier evenings, and what the club has played since."""

from datetime import timedelta
from random import Random

from django.utils import timezone

from clubs.models import Club
from clubs.selectors import members_of
from skatcore.competition.seasons import PRESETS
from tournaments.seasons.importing.rows import Player
from tournaments.seasons.importing.totals import Total
from tournaments.seasons.services.season_import import season_import
from tournaments.seasons.services.seasons import season_create

WEEKS_AGO = range(9, 2, -1)
GUEST = Player("Zita", "Zaungast", "")


def demo_season_create(club: Club, rng: Random) -> None:
    today = timezone.localdate()
    first = (today - timedelta(weeks=WEEKS_AGO[0])).replace(day=1)
    season = season_create(
        club=club,
        name="Vereinsmeisterschaft (erfunden)",
        starts_on=first,
        ends_on=first.replace(year=first.year + 1) - timedelta(days=1),
        rules=PRESETS["best_series"],
        counts_tournaments=True,
        is_public=True,
    )
    members = [
        Player(each.person.first_name, each.person.last_name, "") for each in members_of(club)
    ]
    totals = []
    for weeks in WEEKS_AGO:
        came = rng.sample(members, 12) if weeks % 3 else [*rng.sample(members, 11), GUEST]
        day = today - timedelta(weeks=weeks)
        totals += [
            Total(0, player, day, number, round(rng.gauss(680, 260)))
            for number in (1, 2)
            for player in came
        ]
    season_import(season=season, totals=totals, zero="result")
