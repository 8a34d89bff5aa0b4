from io import BytesIO

import pytest
from openpyxl import load_workbook

from tests.factories import make_series, make_tournament
from tests.tournaments.divisions.scenes import entrant, make_championship, play
from tournaments.entrants.services.entrants import entrant_update
from tournaments.side_rankings.selectors.lots import ties_in
from tournaments.standings.selectors.standings import fresh_standings
from tournaments.standings.services.standings import standings_refresh
from tournaments.standings.services.verification import standings_differences


@pytest.fixture
def played(club):
    """A series gives 990 to start number 1, and 10 less to each next. The juniors play one."""
    tournament = make_championship(club, Herren=4, Junioren=3)
    tournament.divisions.filter(name="Junioren").update(planned_series=1)
    play(make_series(tournament))
    play(make_series(tournament))
    standings_refresh(tournament_id=tournament.pk)
    return tournament


def rows(api, tournament, **query):
    answer = api.get(f"/api/v1/tournaments/{tournament.pk}/standings/", query).json()
    return [(row["division"], row["rank"], row["total"]) for row in answer["rows"]]


def test_a_name_in_the_api_makes_a_division_however_it_is_spelt(club, api):
    tournament = make_tournament(club, 0)
    people = [
        {"name": "Anna Alt", "division": "Damen"},
        {"name": "Berta Braun", "division": " damen "},
        {"name": "Carl Claus"},
    ]
    answer = api.post(f"/api/v1/tournaments/{tournament.pk}/entrants/", people, format="json")
    assert [each["division"] for each in answer.json()] == ["Damen", "Damen", None]


def test_each_division_ranks_from_one(api, played):
    assert rows(api, played) == [
        *[("Herren", 1, 1980), ("Herren", 2, 1960), ("Herren", 3, 1940), ("Herren", 4, 1920)],
        *[("Junioren", 1, 950), ("Junioren", 2, 940), ("Junioren", 3, 930)],
    ]
    assert rows(api, played, division="junioren", series=1)[0] == ("Junioren", 1, 950)
    address = f"/api/v1/tournaments/{played.pk}/standings/"
    assert api.get(address, {"division": "Damen"}).status_code == 400


def test_results_go_along_to_another_division(api, played):
    entrant_update(entrant=entrant(played, "Junioren 1"), division="Herren")
    standings_refresh(tournament_id=played.pk)
    assert rows(api, played, series=1)[4:6] == [("Herren", 5, 950), ("Junioren", 1, 940)]
    assert list(standings_differences()) == []


def test_the_page_heads_each_division_and_can_show_one(desk, played):
    address = f"/tournaments/{played.pk}/standings/"
    assert desk.get(address).text.count('<tr class="division">') == 2
    page = desk.get(address, {"division": "Junioren"}).text
    assert "Junioren 3" in page
    assert "Herren 1" not in page
    assert "standings.pdf?division=Junioren" in page


def test_the_workbook_has_a_tab_for_each_with_its_own_series(api, played):
    book = load_workbook(
        BytesIO(api.get(f"/api/v1/tournaments/{played.pk}/standings.xlsx").content)
    )
    assert book.sheetnames == ["1 Herren", "2 Junioren"]
    has_second = [any("Series 2" in row for row in sheet.values) for sheet in book]
    assert has_second == [True, False]


def test_the_shared_top_is_that_of_each_division(api, played):
    text = api.get(f"/api/v1/tournaments/{played.pk}/standings.txt", {"top": 1}).text
    assert "Herren 1" in text
    assert "Junioren 1" in text
    assert "Herren 2" not in text


def test_equal_totals_in_two_divisions_are_no_tie(club):
    tournament = make_championship(club, Herren=3, Damen=3)
    totals = [900, 800, 700, 700, 600, 600]
    play(make_series(tournament), lambda who: totals[who.start_number - 1])
    ties = ties_in(fresh_standings(tournament))
    assert [[row.name for row in tie.rows] for tie in ties] == [["Damen 2", "Damen 3"]]
