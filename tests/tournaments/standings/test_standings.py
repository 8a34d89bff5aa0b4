from datetime import timedelta
from functools import partial

import pytest
from celery import current_app
from django.utils import timezone
from kombu.exceptions import OperationalError

from tests.factories import enter, game, list_at, make_series, make_tournament, totals
from tournaments.models import Ranking, Standings
from tournaments.standings.selectors.ranking import overall_ranking, results_of
from tournaments.standings.selectors.standings import stored_standings
from tournaments.standings.services import standings
from tournaments.standings.services.standings import (
    RANK_TASK,
    standings_refresh,
    standings_refresh_in_turn,
    standings_sweep,
)


@pytest.fixture
def tournament(club):
    made = make_tournament(club, ["Anna", "Berta", "Carl"])
    make_series(made, [3])
    standings_refresh(tournament_id=made.pk)
    return made


@pytest.fixture
def score_list(tournament):
    return list_at(tournament.series.get())


@pytest.fixture
def queued_by(monkeypatch, django_capture_on_commit_callbacks):
    """The tasks that reach the broker when the work is committed."""

    def run(work):
        sent = []
        monkeypatch.setattr(current_app, "send_task", lambda *task, **_: sent.append(task))
        with django_capture_on_commit_callbacks(execute=True):
            work()
        return sent

    return run


def shown(tournament):
    tournament.refresh_from_db()
    table = stored_standings(tournament)
    return table.is_current, [(row.place.rank, row.name, row.place.total) for row in table.rows]


def test_a_burst_of_hands_queues_one_run_and_a_later_hand_another(
    tournament, score_list, queued_by
):
    run = [(RANK_TASK, (tournament.pk,))]
    assert queued_by(lambda: enter(score_list, *[game(2)] * 5)) == run
    assert shown(tournament) == (False, [(1, "Anna", 0), (1, "Berta", 0), (1, "Carl", 0)])
    standings_refresh(tournament_id=tournament.pk)
    assert shown(tournament) == (True, [(1, "Berta", 430), (2, "Anna", 0), (2, "Carl", 0)])
    assert queued_by(lambda: enter(score_list, game(2), start=6)) == run


def test_a_slow_run_never_overwrites_a_newer_one(tournament, score_list, monkeypatch):
    def overtaken(tournament_id):
        monkeypatch.undo()
        outdated = standings.results_of(tournament_id)
        enter(score_list, game(3, "grand"), start=2)
        standings_refresh(tournament_id=tournament_id)
        return outdated

    enter(score_list, game(2))
    monkeypatch.setattr(standings, "results_of", overtaken)
    standings_refresh(tournament_id=tournament.pk)
    assert shown(tournament) == (True, [(1, "Carl", 122), (2, "Berta", 86), (3, "Anna", 0)])


def test_a_hand_is_kept_while_the_broker_is_down_and_the_sweep_makes_up_for_it(
    tournament, score_list, queued_by, monkeypatch, django_capture_on_commit_callbacks
):
    def down(*task, **options):
        raise OperationalError("Connection refused")

    assert queued_by(standings_sweep) == []
    monkeypatch.setattr(current_app, "send_task", down)
    with django_capture_on_commit_callbacks(execute=True):
        enter(score_list, game(2))
    assert totals(score_list) == [0, 86, 0]
    assert queued_by(standings_sweep) == [(RANK_TASK, (tournament.pk,))]


def test_a_hand_during_a_run_gets_the_next_run_and_the_sweep_adds_none(
    tournament, score_list, queued_by, monkeypatch
):
    def interrupted(tournament_id):
        results = results_of(tournament_id)
        enter(score_list, game(3, "grand"), start=2)
        return results

    enter(score_list, game(2))
    with monkeypatch.context() as patch:
        patch.setattr(standings, "results_of", interrupted)
        patch.setattr(standings, "GATHER_SECONDS", standings.LONGEST_REST_SECONDS)
        now = timezone.now()
        patch.setattr(timezone, "now", lambda: now)
        run = partial(standings_refresh_in_turn, tournament_id=tournament.pk)
        assert queued_by(run) == [(RANK_TASK, (tournament.pk,))]
        assert queued_by(run) == []
        assert shown(tournament) == (False, [(1, "Berta", 86), (2, "Anna", 0), (2, "Carl", 0)])
    monkeypatch.setattr(timezone, "now", lambda: now + timedelta(seconds=2))
    assert queued_by(run) == []
    assert shown(tournament) == (True, [(1, "Carl", 122), (2, "Berta", 86), (3, "Anna", 0)])


def test_a_series_is_ranked_again_only_when_its_own_results_change(tournament, score_list):
    def stored():
        standings_refresh(tournament_id=tournament.pk)
        rankings = Ranking.objects.values_list("scope", "places")
        return {scope: [place[2] for place in places] for scope, places in rankings}

    second = list_at(make_series(tournament, [3]))
    stored()
    Ranking.objects.filter(scope="1").update(places=[[0, 0, "untouched"]])
    enter(second, game(2))
    assert stored() == {"all": [86, 0, 0], "1": ["untouched"], "2": [86, 0, 0]}
    enter(score_list, game(2, "grand"))
    assert stored() == {"all": [208, 0, 0], "1": [122, 0, 0], "2": [86, 0, 0]}


def test_each_series_counts_by_its_own_scoring(tournament, score_list):
    enter(score_list, game(1, won=False))
    enter(list_at(make_series(tournament, [3], scoring="plain")), game(2))
    places = [(p.total, p.plain, p.seeger_fabian) for p in overall_ranking(tournament.pk)]
    assert places == [(76, 36, 126), (40, 0, 40), (-122, -72, -122)]


def test_a_run_for_a_deleted_tournament_does_nothing(db):
    standings_refresh(tournament_id=404)
    assert not Standings.objects.exists()
