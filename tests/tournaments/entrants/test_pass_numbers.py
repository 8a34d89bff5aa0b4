import pytest

from clubs.services.members import member_create
from skatcore.errors import IllegalError
from tests import factories
from tests.api_clients import API, ok
from tests.clubs.lists import send
from tournaments.entrants.services.entrants import entrant_update

HEAD = "Name;Verein;Passnummer\n"


def entered(api, club, rows):
    tournament = factories.make_tournament(club, 0)
    ok(send(api, f"tournaments/{tournament.pk}/entrants", HEAD + rows))
    return list(tournament.entrants.all())


def test_a_pass_finds_its_holder_in_a_new_club_and_parts_namesakes(api, club):
    first = entered(api, club, "Hans Meier;Pik Ass;0711\nHans Meier;Pik Ass;0712\n")
    again = entered(api, club, "Hans Meier;Herz Dame;712\nHans Meier;Pik Ass;0900\n")

    assert [each.pass_number for each in again] == ["0712", "0900"]
    assert again[0].person == first[1].person
    assert again[1].person not in [each.person for each in first]


def test_a_member_is_found_whatever_their_member_number(api, club):
    eva = member_create(club=club, first_name="Eva", last_name="Alt", member_number="2")
    member_create(club=club, first_name="Udo", last_name="Link", member_number="3")
    udo = member_create(club=club, first_name="Udo", last_name="Link", member_number="4711")

    found = entered(api, club, "Eva Alt;;5001\nUdo Link;;4711\n")

    assert [(e.person, e.pass_number) for e in found] == [
        (eva.person, "5001"),
        (udo.person, "4711"),
    ]


def test_a_member_list_keeps_both_numbers(api, club):
    rows = "Name;Mitgliedsnummer;Passnummer\nEva Alt;2;5001\n"
    ok(send(api, f"clubs/{club.pk}/members", rows))
    ok(send(api, f"clubs/{club.pk}/members", "Name;Passnummer\nUdo Link;5002\n"))

    numbers = club.members.exclude(member_number="").order_by("pk")
    assert [(m.member_number, m.person.pass_number) for m in numbers] == [
        ("2", "5001"),
        ("5002", "5002"),
    ]


def test_the_desk_and_its_files_show_passes_and_the_public_does_not(api, desk, client, club):
    tournament = factories.make_tournament(club, 4, is_public=True)
    one, other = tournament.entrants.all()[:2]
    entrant_update(entrant=one, pass_number="0987654")
    factories.make_series(tournament, [4])

    assert b"0987654" in desk.get(f"/entrants/{one.pk}/").content
    assert b"0987654" in api.get(f"{API}/tournaments/{tournament.pk}/results.csv").content
    public = client.get(f"/tournaments/{tournament.pk}/standings/")
    assert public.status_code == 200 and b"0987654" not in public.content
    with pytest.raises(IllegalError, match="has entered with this pass number"):
        entrant_update(entrant=other, pass_number="987654")
