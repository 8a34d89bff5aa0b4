"""The desk after a series has ended too soon: short lists, and games that come late."""

import re

import pytest
from django.test import Client
from django.utils.html import strip_tags

from support.refusals import ConflictError, LockedError
from tests import factories
from tests.factories import PASSED, PHONE, enter, game
from tests.tournaments.games.conftest import Event
from tournaments.lists.services.closing import list_close
from tournaments.models import Series
from tournaments.series.services.series import series_finish


def words(client, tournament):
    return " ".join(strip_tags(client.get(tournament.get_absolute_url()).text).split())


def come_late(score_list, *hands, start):
    for number, hand in enumerate(hands, start=start):
        with pytest.raises((LockedError, ConflictError)):
            enter(score_list, hand, start=number)


def form_at(client, score_list):
    """As the desk shows it."""
    page = client.get(score_list.table.series.tournament.get_absolute_url()).text
    version = re.search(r'name="version" value="(\d+)"', page)[1]
    return {"version": version, "event": re.findall(r'name="event" value="(\d+)" checked', page)}


def take_over(client, score_list, form):
    return client.post(f"/lists/{score_list.pk}/take-over/", form)


@pytest.fixture
def ended(club):
    """Finished after one passed game. Clubs with 2 is 36, and 50 for the win."""
    score_list = factories.make_list(club)
    enter(score_list, PASSED)
    series_finish(series=score_list.table.series, despite_missing=True)
    return score_list


def test_the_desk_names_the_short_lists(desk, club):
    tournament = factories.make_tournament(club, 11)
    series = factories.make_series(tournament, [3, 4, 4])
    enter(factories.list_at(series, 1), *[PASSED] * 2)
    enter(factories.list_at(series, 2), *[PASSED] * 7)
    factories.pass_the_rest(factories.list_at(series, 3))
    assert "Short lists" not in words(desk, tournament)
    series_finish(series=series, despite_missing=True)
    said = words(desk, tournament)
    assert "Series 1: Table 1 (2 of 12 games), Table 2 (7 of 16 games) " in said
    assert "All lists are complete" not in said


def test_a_list_that_was_closed_early_is_not_called_complete(desk, club):
    score_list = factories.make_list(club)
    enter(score_list, PASSED, PASSED)
    list_close(score_list=score_list, author=PHONE)
    said = words(desk, score_list.table.series.tournament)
    assert "Table 1 (closed after game 2)" in said
    assert not re.search(r"\bcomplete\b", said)


def test_three_late_games_are_all_shown_and_taken_over_at_once(desk, ended):
    hands = [game(3), game(4), game(1)]
    come_late(ended, *hands, start=2)
    tournament = ended.table.series.tournament
    assert re.findall(r"Game (\d): ", words(desk, tournament)) == ["2", "3", "4"]
    take_over(desk, ended, form_at(desk, ended))
    assert factories.totals(ended) == [86, 0, 86, 86]
    assert "not on the list" not in words(desk, tournament)
    enter(ended, *hands, start=2)  # the phone's retry is now confirmed
    assert ended.entries.count() == 4


def test_a_game_that_contradicts_the_list_is_replaced_only_by_choice(desk, api, ended):
    come_late(ended, game(2), game(3), start=1)
    assert "Would replace" in words(desk, ended.table.series.tournament)
    assert api.post(f"/api/v1/lists/{ended.pk}/conflict/").status_code == 409
    take_over(desk, ended, form_at(desk, ended))
    assert factories.totals(ended) == [0, 0, 86, 0]


def test_a_ticked_game_replaces_the_one_on_the_list(desk, ended):
    come_late(ended, game(2), start=1)
    take_over(desk, ended, form_at(desk, ended) | {"event": ended.events.get().pk})
    assert factories.totals(ended) == [0, 86, 0, 0]


@pytest.mark.parametrize("action", ["take-over", "settle"])
def test_a_stale_desk_decides_nothing_about_a_game_it_has_not_seen(desk, ended, action):
    come_late(ended, game(3), start=2)
    form = form_at(desk, ended)
    come_late(ended, game(4), start=3)
    assert desk.post(f"/lists/{ended.pk}/{action}/", form).status_code == 400
    assert len(form_at(desk, ended)["event"]) == 2


def test_an_assistant_takes_nothing_over_into_a_finished_series(desk, ended):
    come_late(ended, game(3), start=2)
    helper = Client()
    helper.get(ended.table.series.tournament.assistants.create(name="Helga").link_path)
    assert take_over(helper, ended, form_at(helper, ended)).status_code == 400
    assert factories.totals(ended) == [0, 0, 0, 0]


def test_a_list_that_was_closed_early_grows_by_the_games_taken_over(api, club):
    score_list = factories.make_list(club)
    enter(score_list, PASSED)
    list_close(score_list=score_list, author=PHONE)
    come_late(score_list, game(3), game(4), start=2)
    assert api.post(f"/api/v1/lists/{score_list.pk}/conflict/").status_code == 200
    score_list.refresh_from_db()
    assert (score_list.played, score_list.games, score_list.in_conflict) == (3, 3, False)


@pytest.mark.parametrize(
    ("name", "hand"), [("jass", {"points": [100, 57]}), ("watten", {"team": 1, "points": 2})]
)
def test_late_hands_of_jass_and_watten_are_taken_over(desk, api, club, name, hand):
    cup = Event(api, club, name, ["Anna / Bert", "Cora / Dirk"] if name == "watten" else "ABCD")
    series = Series.objects.get(pk=cup.series(8 if name == "jass" else 3)["id"])
    tournament = series.tournament
    series_finish(series=series, despite_missing=True)
    score_list = factories.list_at(series)
    come_late(score_list, hand, hand, hand, start=1)
    assert "Short lists in Series 1: Table 1" in words(desk, tournament)
    take_over(desk, score_list, form_at(desk, score_list))
    score_list.refresh_from_db()
    assert score_list.played == 3
