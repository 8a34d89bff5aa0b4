from datetime import date

import pytest

from clubs.services.members import member_create
from tests import factories
from tests.api_clients import API, everything_stored, ok
from tests.tournaments.prize_day import ids_of, played_day, url
from tournaments.entrants.services.entrants import entrants_add
from tournaments.series.selectors.seating import seating_of
from tournaments.series.selectors.series import next_series_settings
from tournaments.series.services.series import series_create
from tournaments.standings.services.standings import standings_refresh


def add_ranking(api, tournament, kind, **settings):
    made = ok(api.post(url(tournament, "rankings/"), {"kind": kind, **settings}), 201)
    return f"{API}/rankings/{made['id']}/"


def tables(api, tournament):
    standings_refresh(tournament_id=tournament.pk)
    rankings = ok(api.get(url(tournament, "standings/side/")))["rankings"]
    return {
        ranking["kind"]: [(row["rank"], row["name"], row["total"]) for row in ranking["rows"]]
        for ranking in rankings
    }


def describe(api, entrant_id, **details):
    return api.patch(f"{API}/entrants/{entrant_id}/details/", details)


def test_categories_added_after_play_go_by_the_age_on_new_years_day(api, club):
    tournament = played_day(club, date=date(2024, 11, 9))
    ids = ids_of(tournament)
    for name, salutation, born in [
        ("Anna", "ms", "1964-01-01"),
        ("Cora", "ms", "1964-01-02"),
        ("Bert", "mr", "2003-01-02"),
        ("Finn", "mr", "2003-01-01"),
    ]:
        ok(describe(api, ids[name], salutation=salutation, birth_date=born))
    seniors, *_ = (add_ranking(api, tournament, kind) for kind in ("seniors", "women", "juniors"))

    assert tables(api, tournament) == {
        "seniors": [(1, "Anna", 212)],
        "women": [(1, "Anna", 212), (2, "Cora", 40)],
        "juniors": [(1, "Bert", -122)],
    }
    ok(api.patch(seniors, {"age": 59}))
    assert tables(api, tournament)["seniors"] == [(1, "Anna", 212), (2, "Cora", 40)]
    ok(api.post(url(tournament, "rankings/"), {"kind": "women"}), 400)
    ok(api.delete(seniors), 204)
    assert list(tables(api, tournament)) == ["women", "juniors"]


def test_only_a_guests_details_are_changed_at_the_desk(api, club):
    tournament = factories.make_tournament(club, 1)
    member = member_create(club=club, last_name="Dvořák")
    (entrant,) = entrants_add(tournament=tournament, people=[{"member": member.pk}])
    ok(describe(api, entrant.pk, salutation="ms"), 400)
    ok(describe(api, tournament.entrants.first().pk, birth_date="0064-01-01"), 400)


def test_teams_add_up_their_players_totals(api, club):
    tournament = played_day(club)
    ids, teams = ids_of(tournament), add_ranking(api, tournament, "tandem") + "teams/"
    ok(api.post(teams, {"members": [ids["Dirk"], ids["Finn"]]}), 201)
    made = ok(api.post(teams, {"members": [ids["Anna"], ids["Bert"]], "name": "Asse"}), 201)
    assert tables(api, tournament)["tandem"] == [(1, "Asse", 90), (2, "Dirk / Finn", -242)]

    ok(api.patch(f"{API}/teams/{made['id']}/", {"members": [ids["Anna"], ids["Eva"]]}))
    assert tables(api, tournament)["tandem"][0] == (1, "Asse", 458)
    ok(api.delete(f"{API}/teams/{made['id']}/"), 204)
    assert tables(api, tournament)["tandem"] == [(1, "Dirk / Finn", -242)]


@pytest.mark.parametrize(
    "names", [["Anna"], ["Eva", "Eva"], ["Anna", "Cora"], ["Eva", "Finn"], ["Eva", "Stranger"]]
)
def test_an_impossible_mixed_pair_is_refused(api, club, names):
    tournament = factories.make_tournament(club, ["Anna", "Cora", "Dirk", "Eva", "Finn"])
    ids = ids_of(tournament) | ids_of(factories.make_tournament(club, ["Stranger"]))
    for name in ("Anna", "Cora"):
        ok(describe(api, ids[name], salutation="ms"))
    teams = add_ranking(api, tournament, "mixed") + "teams/"
    ok(api.post(teams, {"members": [ids["Dirk"], ids["Finn"]]}), 201)
    before = everything_stored()

    assert "members" in ok(api.post(teams, {"members": [ids[name] for name in names]}), 400)
    assert everything_stored() == before


def test_the_desks_draw_keeps_team_mates_apart(api, club):
    tournament = factories.make_tournament(club, 16)
    ids, teams = list(ids_of(tournament).values()), add_ranking(api, tournament, "team") + "teams/"
    for start in range(0, 16, 4):
        ok(api.post(teams, {"members": ids[start : start + 4]}), 201)
    series = series_create(tournament=tournament, **next_series_settings(tournament))

    for table in seating_of(series):
        assert sorted(ids.index(entrant) // 4 for entrant in table) == [0, 1, 2, 3]
