import pytest

from skatcore.errors import IllegalError
from tests.api_clients import API, ok
from tests.clubs.lists import send
from tests.factories import make_series, make_tournament
from tests.tournaments.divisions.scenes import entrant, hall, make_championship
from tournaments.divisions.services import division_delete, division_update
from tournaments.entrants.services.entrants import entrants_add
from tournaments.events.services.tournaments import tournament_update

LIST = """Name;Verein;Konkurrenz
Alt, Eva;Pik Ass;Damen
Link, Udo;Pik Ass;Herren
Berg, Ida;Herz Dame;DAMEN
Meier, Hans;;Senioren
"""


def entered(tournament):
    return {each.name: each.division and each.division.name for each in tournament.entrants.all()}


def test_a_column_makes_the_divisions_and_undoing_takes_them_back(api, club):
    tournament = make_tournament(club, ["Hans Meier"])
    path = f"tournaments/{tournament.pk}/entrants"
    done = ok(send(api, path, LIST))
    assert entered(tournament) == {
        "Hans Meier": "Senioren",
        "Eva Alt": "Damen",
        "Udo Link": "Herren",
        "Ida Berg": "Damen",
    }
    assert ok(send(api, path, LIST.replace("Senioren", "Herren")))["unchanged"] == 4
    assert entered(tournament)["Hans Meier"] == "Senioren"
    assert api.delete(f"{API}/{path}/import/?import_id={done['import_id']}").status_code < 300
    assert entered(tournament) == {"Hans Meier": None}
    assert not tournament.divisions.exists()


def test_the_desk_asks_a_newcomer_for_a_division_and_keeps_that_of_an_entrant(desk, club):
    tournament = make_championship(club, Herren=1, Damen=1)
    address = f"/tournaments/{tournament.pk}/entrants/"
    assert "Choose a division." in desk.post(address, {"name": "Eva Alt"}).text
    assert tournament.entrants.count() == 2
    desk.post(address, {"name": "Eva Alt", "division": "Damen"})
    desk.post(address, {"name": "1", "division": "Damen"})
    assert entered(tournament) == {"Herren 1": "Herren", "Damen 1": "Damen", "Eva Alt": "Damen"}


def test_a_registration_chooses_a_division_and_cannot_make_one(api, club):
    tournament = make_championship(club, Damen=1)
    tournament_update(tournament=tournament, takes_registrations=True)

    def register(**said):
        said |= {"token": tournament.registration_token, "name": "Eva Alt"}
        return api.post(f"{API}/registrations/", said, format="json").status_code

    assert [register(), register(division="Neu"), register(division="Damen")] == [400, 400, 201]
    assert tournament.divisions.count() == 1


def test_without_divisions_an_evening_shows_no_word_of_them(desk, club):
    tournament = make_tournament(club, 4, kind="evening")
    make_series(tournament), make_series(tournament, start=False)
    for page in ("", "entrants/", "entrants/pick/", "standings/", "money/prizes/"):
        answer = desk.get(f"/tournaments/{tournament.pk}/{page}")
        assert answer.status_code == 200
        assert "ivision" not in answer.text


def test_jass_has_no_divisions(club):
    tournament = make_tournament(club, 0, game="jass")
    with pytest.raises(IllegalError, match="no divisions"):
        entrants_add(tournament=tournament, people=[{"name": "Ueli / Res", "division": "A"}])


def test_the_page_sets_up_a_division_and_fills_it(desk, club):
    tournament = make_tournament(club, 7, kind="championship")
    series = make_series(tournament, start=False)
    address = f"/tournaments/{tournament.pk}/divisions/"
    desk.post(address, {"name": "Junioren"})
    assert "already" in desk.post(address, {"name": "junioren"}).text
    three = list(tournament.entrants.values_list("pk", flat=True)[:3])
    said = {"name": "Jugend", "order": 1, "planned_series": 1, "entrants": three}
    desk.post(f"/divisions/{tournament.divisions.get().pk}/", said)
    assert sorted(hall(series)) == ["JJJ", "NNNN"]
    assert "ranked apart from all others: 4" in desk.get(tournament.get_absolute_url()).text


def test_what_has_been_played_cannot_be_taken_from_a_division(club):
    tournament = make_championship(club, Herren=3)
    make_series(tournament), make_series(tournament)
    division = entrant(tournament, "Herren 1").division
    for count, refusal in (1, "has begun series 2"), (3, "only 2 series"):
        with pytest.raises(IllegalError, match=refusal):
            division_update(division=division, planned_series=count)
    with pytest.raises(IllegalError, match="has played"):
        division_delete(division=division)


def test_fewer_series_take_a_division_out_of_those_drawn_ahead(api, club):
    tournament = make_championship(club, Junioren=3, Herren=4)
    make_series(tournament)
    second = make_series(tournament, start=False)
    juniors, men = ok(api.get(f"{API}/tournaments/{tournament.pk}/divisions/"))["results"]
    ok(api.patch(f"{API}/divisions/{juniors['id']}/", {"planned_series": 1}, format="json"))
    assert hall(second) == ["HHHH"]
    ok(api.patch(f"{API}/divisions/{men['id']}/", {"planned_series": 1}, format="json"))
    assert tournament.series.count() == 1
