"""Drawing and starting a duplicate series, and its comparison."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from rest_framework.test import APIClient

from clubs.models import Person, Role
from tests import factories
from tests.api_clients import API, client_of, ok
from tests.play.duplicate.scenes import (
    all_pass,
    duplicate_rooms,
    forehand_gives_up,
    play,
    player_at,
    turn_on,
)
from tournaments.entrants.services.entrants import entrants_add
from tournaments.events.services.tournaments import tournament_update


def draw(api, tournament, **settings):
    body = {"games": 12, "duplicate": True, **settings}
    return api.post(f"{API}/tournaments/{tournament.pk}/series/", body)


def test_it_is_offered_only_to_a_club_that_has_turned_it_on(api, desk, club):
    tournament = factories.make_tournament(club, 6)
    forms = [f"/tournaments/{tournament.pk}/series/1/new/", f"/clubs/{club.pk}/evenings/new/"]
    assert not any('name="duplicate"' in desk.get(url).text for url in forms)
    assert "club’s settings" in str(ok(draw(api, tournament), 400))

    turn_on(club)
    assert all('name="duplicate"' in desk.get(url).text for url in forms)
    assert ok(draw(api, tournament), 201)["duplicate"] is True


def test_the_next_evening_shows_that_it_would_be_duplicate_again(desk, club):
    turn_on(club)
    url, unfolded = f"/clubs/{club.pk}/evenings/new/", '<details id="more" open>'
    assert unfolded not in desk.get(url).text
    evening = factories.make_tournament(club, 6, is_evening=True)
    factories.make_series(evening, [3, 3], start=False, duplicate=True)
    assert unfolded in desk.get(url).text


def test_the_desk_asks_only_for_what_is_left_to_do(api, desk, club):
    def next_step():
        page = desk.get(tournament.get_absolute_url()).text
        return page.partition('id="next-step"')[2].partition("</form>")[0]

    turn_on(club)
    tournament = factories.make_tournament(club, 6)
    series = ok(draw(api, tournament), 201)["id"]
    assert "Put the tables online" in next_step()

    desk.post(f"/series/{series}/online/", {"numbers": [1, 2], "pace": "normal"})
    step = next_step()
    assert "Start series 1" in step and "Seat links" in step
    assert "Put the tables online" not in step and "Print the lists" not in step


@pytest.mark.parametrize(("players", "sizes"), [(8, [4, 4]), (12, [4] * 3), (15, [3] * 5)])
def test_the_draw_makes_tables_of_one_size(api, club, players, sizes):
    turn_on(club)
    series = ok(draw(api, factories.make_tournament(club, players)), 201)
    assert [len(table["seats"]) for table in series["tables"]] == sizes


@pytest.mark.parametrize(
    ("players", "settings", "reason"),
    [(7, {}, "not 7"), (4, {}, "not 4"), (6, {"house_rules": ["bock"]}, "no Bock")],
)
def test_a_draw_that_cannot_be_played_is_refused(api, club, players, settings, reason):
    turn_on(club)
    tournament = factories.make_tournament(club, players)
    assert reason in str(ok(draw(api, tournament, **settings), 400))
    assert not tournament.series.exists()


def test_it_starts_only_online_and_with_tables_that_are_still_of_one_size(api, club):
    turn_on(club)
    tournament = factories.make_tournament(club, 6)
    url = f"{API}/series/{ok(draw(api, tournament), 201)['id']}/"
    ok(api.put(f"{url}tables/1/online/", {}))
    assert "every table online" in str(ok(api.post(f"{url}start/"), 400))

    ok(api.put(f"{url}tables/2/online/", {}))
    entrants_add(tournament=tournament, people=[{"name": "Late"}])
    assert "not 7" in str(ok(api.post(f"{url}start/"), 400))
    entrants_add(tournament=tournament, people=[{"name": "Later"}])
    assert ok(api.post(f"{url}start/"))["state"] == "running"


def test_players_are_ranked_against_those_with_the_same_cards(api, club):
    series, (one, two, three) = duplicate_rooms(club, [4] * 3)
    play(one, forehand_gives_up, forehand_gives_up)
    play(two, all_pass)
    play(three, all_pass)
    url = f"{API}/series/{series.pk}/duplicate/"

    shown = ok(api.get(url))
    assert (shown["deals"], shown["waiting_for"]) == ([1], [2, 3])
    columns = ("rank", "points", "lead", "seeger_fabian")
    rows = {row["name"]: [row[column] for column in columns] for row in shown["rows"]}
    assert rows["Player 3"] == rows["Player 4"] == [1, 2, 30 + 30, 30]
    assert rows["Player 6"] == rows["Player 10"] == [3, 1, 120, 0]
    assert rows["Player 1"] == [5, 0, 0, 30]  # the dealer had no cards
    assert rows["Player 7"] == [8, -1, -30, 0]
    assert rows["Player 2"] == [12, -2, -120 - 120, -120]

    first = ok(api.get(f"{url}1/"))
    assert set(first["cards"][0]) == set(one.deals.first().cards[:10])
    assert [outcome["value"] for outcome in first["outcomes"]] == [-70, 0, 0]
    assert [score["seat"] for score in first["outcomes"][0]["scores"]] == [2, 3, 4]
    ok(api.get(f"{url}2/"), 404)


def test_the_comparison_is_open_to_those_who_see_the_standings(club):
    series, rooms = duplicate_rooms(club)
    for room in rooms:
        play(room, all_pass)
    Person.objects.update(by_initials=True)
    player, stranger = player_at(rooms[0]), APIClient()
    page = f"/series/{series.pk}/duplicate/"

    def answers(client):
        got = [client.get(base + page + part) for base in ("", API) for part in ("", "1/")]
        return {(each.status_code, "Player 2" in each.text) for each in got}

    assert (answers(player), answers(stranger)) == ({(200, True)}, {(404, False)})
    tournament_update(tournament=series.tournament, is_public=True)
    assert answers(stranger) == {(200, False)}
    tournament_update(tournament=series.tournament, hide_standings=True)
    assert answers(player) == {(403, False)}


def test_an_ordinary_series_has_no_comparison(club):
    series = factories.make_series(factories.make_tournament(club, 6))
    member = client_of(factories.make_account(club, Role.MEMBER))
    ok(member.get(f"{API}/series/{series.pk}/duplicate/"), 404)


def test_the_comparison_takes_as_many_queries_for_more_tables(desk, club):
    def queries(tables):
        series, rooms = duplicate_rooms(club, [3] * tables)
        for room in rooms:
            play(room, all_pass)
        with CaptureQueriesContext(connection) as made:
            for page in ("", "1/"):
                assert desk.get(f"/series/{series.pk}/duplicate/{page}").status_code == 200
        return len(made)

    assert queries(2) == queries(3)
