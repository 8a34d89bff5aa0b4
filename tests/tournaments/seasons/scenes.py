"""Seasons and their evenings, played on paper so that each total is known beforehand."""

from datetime import date, timedelta

from clubs.services.members import member_create
from skatcore.competition.seasons import PRESETS
from tests import factories
from tournaments.entrants.services.entrants import entrants_add, entrants_named
from tournaments.events.services.tournaments import tournament_create, tournament_finish
from tournaments.paper.services import totals_enter
from tournaments.seasons.importing.sheet import find_totals
from tournaments.seasons.importing.totals import read_totals
from tournaments.seasons.selectors.seasons import season_table
from tournaments.seasons.services.season_import import season_import
from tournaments.seasons.services.season_tables import season_refresh
from tournaments.seasons.services.seasons import season_create
from tournaments.standings.services.standings import standings_refresh

MEMBERS = ("Anna Alt", "Bert Berg", "Cora Christ")


def make_members(club, names=MEMBERS):
    parts = (name.split() for name in names)
    return [member_create(club=club, first_name=first, last_name=last) for first, last in parts]


def make_season(club, rules="sum", **settings):
    year = {"name": "Meisterschaft", "starts_on": date(2025, 1, 1), "ends_on": date(2025, 12, 31)}
    return season_create(club=club, rules=PRESETS.get(rules, rules), **year | settings)


def friday(week):
    return date(2025, 1, 3) + timedelta(weeks=week - 1)


def make_evening(club, week, *series, names=MEMBERS, finish=True, **settings):
    """Each of `series` lists the players' Seeger-Fabian totals. Whoever is no member is a guest."""
    settings = {"name": "Skatabend", "is_evening": True, "date": friday(week), **settings}
    evening = tournament_create(club=club, **settings)
    entrants_add(tournament=evening, people=entrants_named(tournament=evening, names=names))
    for totals in series:
        write_totals(factories.list_at(factories.make_series(evening, [len(names)])), totals)
    if finish:
        tournament_finish(tournament=evening)
    return evening


def write_totals(score_list, totals):
    """One game won and none lost: the total is the points and 50."""
    seats = [{"points": total - 50, "won": 1, "lost": 0} for total in totals]
    passed = score_list.games - len(seats)
    totals_enter(
        score_list=score_list, seats=seats, passed=passed, author=factories.DESK, note="As written"
    )


def run_tasks(club):
    for tournament in club.tournaments.all():
        standings_refresh(tournament_id=tournament.pk)
    for season in club.seasons.all():
        season_refresh(season_id=season.pk)


def stored(season):
    """By part: rank, name and score."""
    season.refresh_from_db()
    return {
        part.key: [(row.place.rank, row.place.person.name, row.score) for row in part.rows]
        for part in season_table(season).parts
    }


def scores(season):
    """Of the ranked players, by first name, once the tasks have run."""
    run_tasks(season.club)
    return {name.split()[0]: score for _, name, score in stored(season).get("ranked", [])}


def import_text(season, text, **decisions):
    totals = read_totals(find_totals(text.encode(), season), season)
    return season_import(season=season, totals=totals, **decisions)


def season_ids(club):
    """An id for each name that a season's routes can hold."""
    season = make_season(club)
    import_text(season, "Name;03.01.2025\nGus Gast;900")
    return {"season_id": season.pk, "evening_id": season.imported_evenings.get().pk}
