from io import BytesIO

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader
from rest_framework.test import APIClient

from tests.api_clients import API, everything_stored, ok, phone_at
from tests.tournaments.league.scenes import (
    entrant,
    lists_of,
    make_league,
    make_match,
    name,
    play,
    team,
)
from tournaments.events.services.tournaments import tournament_update
from tournaments.league.services.leagues import league_team_update, league_update


@pytest.fixture
def league(club):
    return make_league(club)


def text_of(response):
    return " ".join(PdfReader(BytesIO(response.content)).pages[0].extract_text().split())


def rows_of(response, tab=0):
    sheet = load_workbook(BytesIO(response.content)).worksheets[tab]
    return list(sheet.iter_rows(min_row=4, values_only=True))


def test_a_match_from_its_league_to_the_table(api, club):
    body = {"name": "Oberliga", "teams": ["Kreuz Bube II", "Pik Ass", "Herz Dame"]}
    league = f"{API}/leagues/{ok(api.post(f'{API}/clubs/{club.pk}/leagues/', body), 201)['id']}"
    teams = ok(api.get(f"{league}/teams/"))["results"]
    assert [each["is_own"] for each in teams] == [True, False, False]
    ids = [each["id"] for each in teams]
    match = ok(api.post(f"{league}/matches/", {"day": 1, "date": "2026-03-14", "teams": ids}), 201)
    named = [{"team": pk, "players": [f"{pk} {n}" for n in "abc"]} for pk in ids]
    line_ups = ok(api.put(f"{API}/matches/{match['id']}/line-ups/", {"teams": named}))["teams"]
    team_of = {who["entrant"]: each["team"] for each in line_ups for who in each["players"]}

    series = ok(api.post(f"{API}/tournaments/{match['tournament']}/series/", {"games": 3}), 201)
    assert series["seating"] == "league"
    ok(api.post(f"{API}/series/{series['id']}/start/"))
    values = dict(zip(ids, (24, 48, 18), strict=True))
    for table in series["tables"]:
        seats = [{"points": values[team_of[pk]], "won": 1, "lost": 0} for pk in table["seats"]]
        ok(api.put(f"{API}/tables/{table['id']}/totals/", {"seats": seats, "passed": 0}))

    rows = ok(api.get(f"{league}/table/"))["rows"]
    assert [(row["name"], row["match_points"], row["playing_points"]) for row in rows] == [
        ("Pik Ass", 3, 3 * 98),
        ("Kreuz Bube II", 2, 3 * 74),
        ("Herz Dame", 1, 3 * 68),
    ]
    winner = ok(api.get(f"{API}/matches/{match['id']}/report/"))["teams"][0]
    assert (winner["totals"], winner["series_points"]) == ([294], [3])
    assert [line["total"] for line in winner["players"]] == [98, 98, 98]


def test_totals_are_taken_only_for_a_match_elsewhere_and_protect_it(api, league):
    here = make_match(league, teams="AB")
    away = f"{API}/matches/{make_match(league, teams='CD', elsewhere=True).pk}/"
    c, a = ({"team": team(league, each).pk, "totals": [4100]} for each in "CA")

    ok(api.put(f"{API}/matches/{here.pk}/totals/", {"teams": [a]}), 400)
    ok(api.put(f"{away}line-ups/", {"teams": []}), 400)
    assert "teams" in ok(api.put(f"{away}totals/", {"teams": [c, a]}), 400)
    assert "teams" in ok(api.put(f"{away}totals/", {"teams": [c, c]}), 400)
    ok(api.put(f"{away}totals/", {"teams": [c]}), 204)
    assert [each["totals"] for each in ok(api.get(f"{away}report/"))["teams"]] == [[4100], [None]]

    ok(api.delete(away), 400)
    ok(api.put(f"{away}totals/", {"teams": []}), 204)
    ok(api.delete(away), 204)


def test_what_would_spoil_the_table_is_refused(api, club, league):
    match = make_match(league)
    play(match)
    second = make_match(league, day=2, elsewhere=True)
    a, b, foreign = team(league, "A").pk, team(league, "B").pk, make_league(club).teams.first().pk
    before = everything_stored()

    for day, teams, field in [
        (1, [a, b], "day"),
        (3, [a], "teams"),
        (3, [a, a], "teams"),
        (3, [a, foreign], "teams"),
    ]:
        body = {"day": day, "date": "2026-04-01", "teams": teams}
        assert field in ok(api.post(f"{API}/leagues/{league.pk}/matches/", body), 400)
    assert "day" in ok(api.patch(f"{API}/matches/{second.pk}/", {"day": 1}), 400)
    assert "name" in ok(api.patch(f"{API}/league-teams/{a}/", {"name": "b"}), 400)
    for path in (f"matches/{match.pk}", f"league-teams/{a}", f"leagues/{league.pk}"):
        ok(api.delete(f"{API}/{path}/"), 400)
    assert everything_stored() == before


def test_a_match_made_by_mistake_goes_with_its_tournament(api, club, league):
    match = make_match(league)
    ok(api.delete(f"{API}/matches/{match.pk}/"), 204)
    ok(api.delete(f"{API}/leagues/{league.pk}/"), 204)
    assert not club.tournaments.exists()


def test_the_tournament_follows_a_new_day_and_a_new_team_name(api, league):
    match = make_match(league)
    ok(api.patch(f"{API}/matches/{match.pk}/", {"day": 2, "date": "2026-05-09"}))
    ok(api.patch(f"{API}/league-teams/{team(league, 'A').pk}/", {"name": "Altenburg"}))

    tournament = ok(api.get(f"{API}/tournaments/{match.tournament_id}/"))
    assert (tournament["name"], tournament["date"]) == ("Oberliga, Match day 2", "2026-05-09")
    assert entrant(match, "A1").club_name == "Altenburg"


def test_the_files_hold_the_figures_and_names_stay_text(api, league):
    match = make_match(league, (4, 4, 4, 0))
    name(match, A=["Łukasz Dvořák", "=1+1", "A3"])
    play(match, A3=48, B1=48, C1=24)
    league_team_update(team=team(league, "C"), name="=C")
    table, report = f"{API}/leagues/{league.pk}/table", f"{API}/matches/{match.pk}/report"

    assert rows_of(api.get(f"{table}.xlsx")) == [
        (1, "A", 2.5, 1, 98, 2.5),
        (1, "B", 2.5, 1, 98, 2.5),
        (3, "=C", 1, 1, 74, 1),
        (4, "D", 0, 0, 0, 0),
    ]
    assert "1 A 2.5 1 98 2.5 1 B 2.5 1 98 2.5 3 =C 1 1 74 1 4 D 0 0" in text_of(
        api.get(f"{table}.pdf")
    )
    book = api.get(f"{report}.xlsx")
    assert rows_of(book)[2:] == [(3, "=C", 74, 74, 1, 1), (4, "D", None, 0, 0, 0)]
    assert rows_of(book, tab=1)[1:3] == [("A", "=1+1", 0, 0, 0, 0), ("A", "A3", 98, 1, 0, 98)]
    printed = text_of(api.get(f"{report}.pdf"))
    assert "Łukasz Dvořák 0 0 0 0 =1+1 0 0 0 0 A3 98 1 0 98 Playing points 98 98" in printed
    assert "Playing points absent 0" in printed


def test_who_sees_the_table_and_the_report(league):
    match = make_match(league)
    phone, stranger = phone_at(lists_of(play(match))[0]), APIClient()
    paths = [f"{API}/leagues/{league.pk}/table/", f"{API}/matches/{match.pk}/report/"]

    def statuses(client):
        return [client.get(path).status_code for path in paths]

    assert (statuses(stranger), statuses(phone)) == ([404, 404], [404, 200])
    league_update(league=league, is_public=True)
    assert statuses(stranger) == [200, 200]
    tournament_update(tournament=match.tournament, hide_standings=True)
    assert [statuses(client)[1] in (401, 403) for client in (stranger, phone)] == [True, True]


def test_an_assistant_names_the_players_of_their_own_match_only(league):
    match, other = make_match(league), make_match(league, day=2)
    helper = APIClient()
    helper.get(match.tournament.assistants.create(name="Helga").link_path)
    body = {"teams": [{"team": team(league, "A").pk, "players": []}]}

    assert ok(helper.put(f"{API}/matches/{match.pk}/line-ups/", body))["teams"][0]["players"] == []
    ok(helper.put(f"{API}/matches/{other.pk}/line-ups/", body), 404)
    ok(helper.delete(f"{API}/matches/{match.pk}/"), 404)
