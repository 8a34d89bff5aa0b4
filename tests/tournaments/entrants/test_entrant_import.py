from datetime import date

import pytest

from clubs.models import Person
from clubs.services.members import member_create
from tests import factories
from tests.api_clients import API, everything_stored, ok
from tests.clubs.lists import send, upload
from tournaments.entrants.services.registration import entrant_register

LIST = """Nr.;Name;Vorname;Verein;Geburtstag
1;Alt;Eva;SC Kreuz Bube e. V.;
2;Link;Udo;Pik Ass;
3;Graf Berg;Ida;;5.5.1950
4;Meier;Hans;;
5;Meier;Hans;;
"""


@pytest.fixture
def tournament(club):
    return factories.make_tournament(club, ["Hans Meier"])


def test_members_are_recognised_and_everyone_enters_once(api, club, tournament):
    eva = member_create(club=club, first_name="Eva", last_name="Alt", member_number="2")
    member_create(club=club, first_name="Udo", last_name="Link")
    path = f"tournaments/{tournament.pk}/entrants"

    assert ok(send(api, path, LIST, check_in=True))["created"] == 4
    entrants = list(tournament.entrants.all())
    assert [(e.person.last_name, e.club_name, e.status) for e in entrants] == [
        ("Meier", "", "present"),
        ("Alt", "Kreuz Bube", "registered"),
        ("Link", "Pik Ass", "registered"),
        ("Graf Berg", "", "registered"),
        ("Meier", "", "registered"),
    ]
    assert [e.person for e in entrants if e.person.memberships.exists()] == [eva.person]
    assert entrants[3].person.birth_date == date(1950, 5, 5)
    before = everything_stored()
    assert ok(send(api, path, LIST))["unchanged"] == 5
    assert everything_stored() == before


def test_a_name_that_two_members_bear_needs_a_number(api, club, tournament):
    member_create(club=club, first_name="Eva", last_name="Alt", member_number="01")
    second = member_create(club=club, first_name="Eva", last_name="Alt", member_number="02")
    path = f"tournaments/{tournament.pk}/entrants"

    (question,) = ok(send(api, path, "Name\nEva Alt"))["questions"]
    assert (question["reason"], len(question["candidates"])) == ("several", 2)
    assert tournament.entrants.count() == 1
    ok(send(api, path, "Name;Mitgliedsnummer\nEva Alt;2"))
    assert tournament.entrants.last().person == second.person


def test_headings_among_the_names_and_unusable_cells_stop_nobody(api, tournament):
    content = "Name;Verein;Geburtstag\nAlt, Eva;Pik Ass;1998\nNachmeldungen\nLink, Udo;Pik Ass\n"
    rows = ok(send(api, f"tournaments/{tournament.pk}/entrants", content))["rows"]
    assert [(row["name"], row["action"], len(row["notes"])) for row in rows] == [
        ("Nachmeldungen", "skipped", 0),
        ("Eva Alt", "created", 1),
        ("Udo Link", "created", 0),
    ]
    assert tournament.entrants.count() == 3


def undo(api, path, answer):
    return api.delete(f"{API}/{path}/import/?import_id={answer['import_id']}")


def test_a_member_who_registered_herself_is_not_entered_again_and_gets_her_salutation(api, club):
    tournament = factories.make_tournament(club, ["Eva Alt"])
    member_create(club=club, first_name="Eva", last_name="Alt", member_number="17")
    path = f"tournaments/{tournament.pk}/entrants"

    answer = ok(send(api, path, "Mitgliedsnummer;Anrede;Name;Verein\n17;Frau;Alt, Eva;Kreuzbube"))
    entrant = tournament.entrants.get()
    assert (answer["updated"], entrant.person.salutation) == (1, "ms")

    assert undo(api, path, answer).status_code == 204
    entrant = tournament.entrants.get()
    assert (entrant.person.salutation, entrant.club_name) == ("", "")


@pytest.mark.parametrize("typed_club", ["", "SC Kreuz-Bube e.V."])
def test_a_member_who_registers_by_the_link_enters_once_each_time(api, club, typed_club):
    member_create(club=club, first_name="Jürgen", last_name="Müller", member_number="17")
    for _time in range(3):
        tournament = factories.make_tournament(club, [], takes_registrations=True)
        entrant_register(tournament=tournament, name="Juergen Mueller", club_name=typed_club)
        path = f"tournaments/{tournament.pk}/entrants"
        answer = ok(send(api, path, "Mitgliedsnummer;Name\n17;Müller, Jürgen"))
        assert (answer["created"], answer["questions"]) == (0, [])
        assert "Has entered as a guest" in answer["rows"][0]["reason"]
        assert tournament.entrants.count() == 1


def test_pairs_are_matched_one_by_one_enter_once_and_can_be_undone(api, club):
    eva = member_create(club=club, first_name="Eva", last_name="Alt")
    tournament = factories.make_tournament(club, [], game="watten")
    path = f"tournaments/{tournament.pk}/entrants"
    content = "Name;Verein\nUdo Link / Eva Alt;\nIda von Berg & Max Roth;Pik Ass\n"

    answer = ok(send(api, path, content))
    first, second = tournament.entrants.all()
    assert (first.name, first.partner) == ("Udo Link / Eva Alt", eva.person)
    assert (second.name, second.club_name) == ("Ida von Berg / Max Roth", "Pik Ass")
    assert ok(send(api, path, "Name\nEva Alt und Udo Link"))["unchanged"] == 1
    ok(send(api, path, "Name\nMax Roth / Kai Wolf"), 400)

    assert undo(api, path, answer).status_code == 204
    assert not tournament.entrants.exists()
    assert not Person.objects.filter(last_name__in=["Link", "von Berg", "Roth"]).exists()


def test_a_returning_guest_is_one_person_and_a_namesake_another(api, club):
    first, second = (factories.make_tournament(club, []) for _ in range(2))
    ok(send(api, f"tournaments/{first.pk}/entrants", "Name;Verein\nDieter Becker;Pik As Gera"))
    content = "Name;Verein\nDieter Becker;Herz Ass Bonn\nBecker, Dieter;SC Pik As Gera e.V."
    path = f"tournaments/{second.pk}/entrants"

    answer = ok(send(api, path, content))
    other, returning = (each.person for each in second.entrants.order_by("start_number"))
    assert returning == first.entrants.get().person != other

    assert undo(api, path, answer).status_code == 204
    assert not second.entrants.exists()
    assert list(Person.objects.filter(last_name="Becker")) == [returning]


def test_an_import_stays_once_its_entrants_play(api, club):
    tournament = factories.make_tournament(club, [])
    path = f"tournaments/{tournament.pk}/entrants"
    content = "Name\nEva Alt\nUdo Link\nIda Berg"
    played = ok(send(api, path, content))
    series = ok(api.post(f"{API}/tournaments/{tournament.pk}/series/", {"games": 3}), 201)["id"]
    assert "Discard the draw" in ok(undo(api, path, played), 400)["detail"]

    assert api.post(f"{API}/series/{series}/start/").status_code < 300
    assert "has played" in ok(undo(api, path, played), 400)["detail"]
    assert tournament.entrants.count() == 3


def test_on_the_page_entrants_still_have_to_check_in(desk, tournament):
    def post(**fields):
        return desk.post(url, {"file": upload("Name\nEva Alt"), **fields})

    url = f"/tournaments/{tournament.pk}/entrants/import/"
    assert 'name="present">' in desk.get(url).text
    post(digest=post().context["digest"], confirm="yes")
    assert tournament.entrants.last().status == "registered"
