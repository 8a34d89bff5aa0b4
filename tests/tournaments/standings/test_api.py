from rest_framework.test import APIClient

from tests.api_clients import API, ok, phone_at
from tests.factories import enter, game, list_at, make_list, make_series, make_tournament
from tournaments.standings.services.standings import standings_refresh


def rows(standings):
    return [(r["rank"], r["name"], r["total"], r["won"], r["lost"]) for r in standings["rows"]]


def test_standings_are_pending_until_the_task_has_run(api, club):
    tournament = make_tournament(club, ["Anna", "Ben", "Cem"])
    url = f"{API}/tournaments/{tournament.pk}/standings/"
    enter(list_at(make_series(tournament, [3])), game(2))
    enter(list_at(make_series(tournament, [3])), game(1, won=False))

    assert ok(api.get(url))["current"] is False
    standings_refresh(tournament_id=tournament.pk)
    overall = ok(api.get(url))
    assert overall["current"] is True
    assert rows(overall) == [(1, "Ben", 126, 1, 0), (2, "Cem", 40, 0, 0), (3, "Anna", -122, 0, 1)]
    assert rows(ok(api.get(f"{url}?series=1"))) == [
        (1, "Ben", 86, 1, 0),
        (2, "Anna", 0, 0, 0),
        (2, "Cem", 0, 0, 0),
    ]
    ok(api.get(f"{url}?series=3"), 404)
    ok(api.get(f"{url}?series=x"), 400)

    body = {"games": 12, "seating": "standings"}
    third = ok(api.post(f"{API}/tournaments/{tournament.pk}/series/", body), 201)
    assert third["tables"][0]["seats"] == [row["entrant"] for row in overall["rows"]]


def test_all_rows_come_at_once(api, club):
    tournament = make_tournament(club, 250)
    standings_refresh(tournament_id=tournament.pk)
    assert len(ok(api.get(f"{API}/tournaments/{tournament.pk}/standings/"))["rows"]) == 250


def test_the_organizer_decides_who_sees_them(api, club):
    score_list = make_list(club)
    url = f"{API}/tournaments/{score_list.table.series.tournament_id}/"
    viewers = [APIClient(), phone_at(score_list), api]

    def statuses(**settings):
        ok(api.patch(url, settings))
        return [viewer.get(f"{url}standings/").status_code for viewer in viewers]

    assert statuses() == [404, 200, 200]
    assert statuses(is_public=True) == [200, 200, 200]
    assert statuses(hide_standings=True) == [403, 403, 200]
