from datetime import date

import pytest

from clubs.services.members import member_create
from tests import factories
from tests.api_clients import everything_stored, ok
from tests.clubs.lists import send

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

    assert "Row 3: Several members" in ok(send(api, path, "Name\nUdo Link\nEva Alt"), 400)["detail"]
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
