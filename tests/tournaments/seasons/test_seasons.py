from datetime import date
from unittest.mock import patch

import pytest

from skatcore.competition.seasons import PRESETS, SeasonRules, Unit
from skatcore.errors import IllegalError
from tests import factories
from tests.tournaments.seasons.scenes import (
    MEMBERS,
    make_evening,
    make_members,
    make_season,
    run_tasks,
    scores,
    stored,
    write_totals,
)
from tournaments.events.services.tournaments import tournament_finish, tournament_update
from tournaments.models import Season
from tournaments.seasons.selectors.season_ranking import season_ranking
from tournaments.seasons.selectors.seasons import season_table
from tournaments.seasons.services import season_tables
from tournaments.seasons.services.seasons import (
    season_choose,
    season_close,
    season_delete,
    season_reopen,
    season_update,
)
from tournaments.series.selectors.seating import seating_of
from tournaments.series.services.series import series_finish
from tournaments.standings.services.standings import standings_refresh


@pytest.fixture
def season(club):
    make_members(club)
    return make_season(club)


@pytest.fixture
def queued(django_capture_on_commit_callbacks):
    """The season tasks that an action sends to Celery."""

    def sent_by(action):
        with patch("support.queue.current_app.send_task") as send:
            with django_capture_on_commit_callbacks(execute=True):
                action()
            return [c.args[1] for c in send.mock_calls if c.args[0] == season_tables.SEASON_TASK]

    return sent_by


def test_only_the_clubs_evenings_of_its_game_and_its_dates_count_by_themselves(club, season):
    make_evening(club, 1, [900, 800, 700], [100, 300, 200])
    make_evening(club, 0, [5000] * 3)
    make_evening(club, 54, [5000] * 3)
    make_evening(club, 2, [5000] * 3, is_evening=False)
    make_evening(factories.make_club("Pik Ass"), 1, [5000] * 3)

    assert scores(season) == {"Bert": 1100, "Anna": 1000, "Cora": 900}
    assert list(stored(season)) == ["ranked"]
    assert stored(make_season(club, game="jass", counts_tournaments=True)) == {}
    season_update(season=season, counts_tournaments=True)
    assert stored(season)["ranked"][0] == (1, "Bert Berg", 6100)


def test_one_series_counts_for_several_competitions(club, season):
    cup = make_season(club, name="Pokal", counts_evenings=False)
    first = make_evening(club, 1, [900, 800, 700], [100, 300, 200])
    late = make_evening(club, 55, [1000, 0, 0])

    season_choose(season=cup, tournament=first, numbers=[2])
    season_choose(season=cup, tournament=late, numbers=None)
    assert (scores(season)["Anna"], scores(cup)["Anna"]) == (1000, 1100)

    season_choose(season=season, tournament=first, numbers=[])
    assert (scores(season), scores(cup)["Anna"]) == ({}, 1100)


def test_a_series_counts_once_its_lists_are_complete(club, season):
    evening = make_evening(club, 1, finish=False)
    score_list = factories.list_at(factories.make_series(evening, [3]))
    factories.enter(score_list, factories.game(1))
    assert scores(season) == {}
    with pytest.raises(IllegalError, match="is not finished"):
        season_close(season=season)

    factories.pass_the_rest(score_list)
    assert scores(season) == {"Anna": 36 + 50, "Bert": 0, "Cora": 0}


def test_a_plain_series_brings_its_plain_points_and_a_missing_list_nothing(club, season):
    make_members(club, others := ["Dirk Dorn", "Eva Ernst", "Finn Falk"])
    evening = make_evening(club, 1, names=[*MEMBERS, *others], finish=False)
    series = factories.make_series(evening, [3, 3], scoring="plain")
    write_totals(factories.list_at(series), [550, 450, 350])
    series_finish(series=series, despite_missing=True)
    assert scores(season) == {"Anna": 500, "Bert": 400, "Cora": 300}


def test_hidden_standings_stay_out_until_the_evening_is_finished(club, season):
    evening = make_evening(club, 1, [900, 800, 700], hide_standings=True, finish=False)
    assert scores(season) == {}
    tournament_finish(tournament=evening)
    assert scores(season)["Anna"] == 900


def test_an_evening_is_dropped_as_a_whole(club):
    make_members(club)
    season = make_season(club, SeasonRules(Unit.EVENING, best=1))
    make_evening(club, 2, [900, 0, 0], [900, 0, 0])
    make_evening(club, 1, [1500, 0, 0], [100, 0, 0])
    assert scores(season)["Anna"] == 1800
    results = season_table(season).rows[0].results
    assert [(each.unit.date.day, *each[1:3]) for each in results] == [
        (3, 1600, False),
        (10, 1800, True),
    ]


def test_guests_rank_apart_and_a_visit_that_fits_two_is_given_to_neither(club, season):
    make_evening(club, 1, [900, 1500, 100], names=["Anna Alt", "Gus Gast", "Gus Gast"])
    make_evening(club, 2, [900, 800, 500], names=["Anna Alt", "Bert Berg", "gus gast"])
    run_tasks(club)
    assert stored(season) == {
        "ranked": [(1, "Anna Alt", 1800), (2, "Bert Berg", 800)],
        "guests": [(1, "Gus Gast", 1500), (2, "gus gast", 500), (3, "Gus Gast", 100)],
    }


def test_corrections_queue_one_task_which_recomputes_the_table(club, season, queued):
    evening = make_evening(club, 1, [900, 800, 700])
    run_tasks(club)

    def correct_twice():
        for points in (1800, 1900):
            write_totals(factories.list_at(evening.series.get()), [900, 800, points])
            assert not season_table(season).is_current
            standings_refresh(tournament_id=evening.pk)

    assert queued(correct_twice) == [(season.pk,)]
    assert stored(season)["ranked"][0] == (1, "Anna Alt", 900)
    assert not season_table(season).is_current
    assert queued(season_tables.seasons_sweep) == [(season.pk,)]

    season_tables.season_refresh(season_id=season.pk)
    assert stored(season)["ranked"][0] == (1, "Cora Christ", 1900)
    assert season_table(season).is_current
    assert queued(season_tables.seasons_sweep) == []


def test_moving_an_evening_out_of_the_dates_takes_it_out(club, season):
    evening = make_evening(club, 1, [900, 800, 700])
    assert scores(season)
    tournament_update(tournament=evening, date=date(2024, 12, 31))
    assert scores(season) == {}


def test_a_slow_run_does_not_overwrite_a_newer_one(club, season):
    evening = make_evening(club, 1, [900, 800, 700])
    standings_refresh(tournament_id=evening.pk)

    def overtaken(season):
        ranking = season_ranking(season)
        with patch.object(season_tables, "season_ranking", season_ranking):
            write_totals(factories.list_at(evening.series.get()), [999, 800, 700])
            run_tasks(club)
        return ranking

    with patch.object(season_tables, "season_ranking", overtaken):
        season_tables.season_refresh(season_id=season.pk)
    assert stored(season)["ranked"][0] == (1, "Anna Alt", 999)


def test_a_closed_season_keeps_its_table_until_it_is_reopened(club, season):
    evening = make_evening(club, 1, [900, 800, 700])
    season_close(season=season)
    write_totals(factories.list_at(evening.series.get()), [100, 800, 700])
    make_evening(club, 2, [10, 10, 10])
    season_update(season=season, name="Final", rules=PRESETS["sum"])
    assert scores(season) == {"Anna": 900, "Bert": 800, "Cora": 700}

    for change in (
        lambda: season_update(season=season, rules=PRESETS["average"]),
        lambda: season_choose(season=season, tournament=evening, numbers=[]),
        lambda: season_delete(season=season),
    ):
        with pytest.raises(IllegalError, match="is closed"):
            change()

    season_reopen(season=season)
    assert scores(season) == {"Bert": 810, "Cora": 710, "Anna": 110}
    season_delete(season=season)
    assert (Season.objects.count(), club.tournaments.count()) == (0, 2)


def seated_by_season(evening):
    names = {entrant.pk: entrant.name.split()[0] for entrant in evening.entrants.all()}
    series = factories.make_series(evening, seating="season", start=False)
    return [[names[pk] for pk in table] for table in seating_of(series)]


def test_seating_ranks_afresh_with_guests_and_then_newcomers_last(club):
    make_members(club, [*MEMBERS, "Dirk Dorn", "Neo Neu"])
    make_season(club, name="Pokal", ends_on=date(2025, 3, 1), rules=SeasonRules(best=1))
    make_season(club, SeasonRules(minimum=2))
    make_evening(club, 1, [950, 800, 700, 3000], names=[*MEMBERS, "Dirk Dorn"])
    make_evening(club, 2, [100, 500, 900, 4000], names=[*MEMBERS, "Gus Gast"])

    tonight = make_evening(
        club, 3, names=["Neo Neu", "Gus Gast", "Dirk Dorn", *MEMBERS], finish=False
    )
    assert seated_by_season(tonight) == [["Cora", "Bert", "Anna"], ["Dirk", "Gus", "Neo"]]


def test_between_seasons_the_last_one_seats_and_before_the_first_none_can(club, season):
    make_evening(club, 1, [700, 900, 800])
    season_close(season=season)
    assert seated_by_season(make_evening(club, 60, finish=False)) == [["Bert", "Cora", "Anna"]]
    with pytest.raises(IllegalError, match="No season has begun"):
        seated_by_season(make_evening(club, 0, finish=False))
