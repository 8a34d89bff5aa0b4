"""One club with one of everything that an address can name, and every route there is."""

import re
from dataclasses import dataclass
from random import Random

from django.urls import URLResolver

from clubs.services.members import member_create
from play.models import Pace
from play.services.tables import table_go_online
from tests import factories
from tests.play import scenes as online
from tests.tournaments.league.scenes import league_ids
from tests.tournaments.seasons.scenes import season_ids
from tournaments.money.services import money_plan_update
from tournaments.series.services.duplicate import deals_release
from tournaments.side_rankings.services.side_rankings import side_ranking_create, team_create
from tournaments.standings.services.standings import standings_refresh

PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")
PHOTO = {"state": "accepted", "picture": b"JPEG", "expires_at": "2999-01-01T00:00Z"}


@dataclass(frozen=True)
class Route:
    path: str  # such as /lists/<list_id>/
    view: object

    def filled(self, ids):
        return PARAMETER.sub(lambda found: str(ids[found[1]]), self.path)


def routes_of(patterns, prefix="/"):
    for each in patterns:
        path = prefix + PARAMETER.sub(r"<\1>", str(each.pattern))
        if isinstance(each, URLResolver):
            yield from routes_of(each.url_patterns, path)
        else:
            yield Route(path, each.callback)


def make_scene(club, entrants=8, start=True):
    """The list of the first table, and an id for each name that a path can hold."""
    tournament = factories.make_tournament(club, entrants)
    series = factories.make_series(tournament, [4] * (entrants // 4), start, house_rules=["bock"])
    score_list = factories.list_at(series)
    if start:
        factories.enter(score_list, *[factories.PASSED] * min(entrants, 16), author=factories.DESK)
    money_plan_update(tournament=tournament, fees={"entry": 500, "lost_games": [50]})
    ranking = side_ranking_create(tournament=tournament, kind="tandem", stake=100)
    ids = list(tournament.entrants.values_list("pk", flat=True))
    teams = [team_create(ranking=ranking, members=ids[n : n + 2]) for n in range(0, entrants, 2)]
    standings_refresh(tournament_id=tournament.pk)
    entering = tournament.entering_clubs.create(name="Pik Ass")
    return score_list, {
        "cut_id": tournament.cuts.create(after=1, keep=entrants).pk,
        "entering_id": entering.pk,
        "reported_id": entering.players.create(entrant_id=ids[0], name="Player 1").pk,
        "reported_team_id": entering.teams.create(team=teams[0]).pk,
        "date_id": club.dates.create(title="Skat", date=tournament.date).pk,
        "assistant_id": tournament.assistants.create(name="Helga").pk,
        "cash_entry_id": club.cash_entries.create(kind="income", day=tournament.date, cents=1).pk,
        "club_id": club.pk,
        "member_id": member_create(club=club, last_name="Dvořák").pk,
        "person_id": tournament.entrants.first().person_id,
        "year": 2025,
        "tournament_id": tournament.pk,
        "division_id": tournament.divisions.create(name="Damen").pk,
        "entrant_id": tournament.entrants.first().pk,
        "ranking_id": ranking.pk,
        **season_ids(club),
        "team_id": teams[0].pk,
        "series_id": series.pk,
        "table_id": score_list.table.pk,
        "list_id": score_list.pk,
        "photo_id": tournament.photos.create(score_list=score_list, **PHOTO).pk,
        "number": 1,
        **league_ids(club, teams=entrants // 2),
    }


def rooms_after_one_deal(series):
    """Starts the series, with every table online."""
    rooms = [table_go_online(table=table, pace=Pace.INSTANT) for table in series.tables.all()]
    factories.series_start(series=series)
    for room in rooms:
        seats = online.seats_of(room)
        for seat in seats:
            online.arrive(seat)
        online.advance(room)
        online.finish_deal(room, Random(264))
        for seat in seats:
            online.leave(seat)
    deals_release(series_id=series.pk)
    return rooms
