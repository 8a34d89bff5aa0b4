import json
from datetime import date

import pytest

from clubs.importing.models import ImportChange
from clubs.models import Member
from clubs.services.anonymising import person_anonymise
from clubs.services.members import member_create, member_update
from clubs.services.people import members_merge
from tests import factories
from tests.api_clients import API, ok
from tests.clubs.lists import send, upload
from tournaments.entrants.services.entrants import entrants_add

HEAD = "Nr.;Name;Vorname;Geburtsdatum\n"
BORN = date(1950, 3, 4)


@pytest.fixture
def bring(api, club):
    return lambda content, **more: ok(send(api, f"clubs/{club.pk}/members", content, **more))


@pytest.fixture
def undo(api, club):
    url = f"{API}/clubs/{club.pk}/members/import/"
    return lambda answer: api.delete(f"{url}?import_id={answer['import_id']}")


@pytest.fixture
def post(desk, club):
    url = f"/clubs/{club.pk}/members/import/"
    return lambda content, **fields: desk.post(url, {"file": upload(content), **fields})


@pytest.fixture
def hans(club):
    return member_create(
        club=club, first_name="Hans", last_name="Meier", birth_date=BORN, phone="0365 123456"
    )


def listed(club, *more):
    members = club.members.filter(user=None).order_by("pk")
    return list(members.values_list("person__first_name", "person__last_name", *more))


def confirming(preview):
    shown = preview.context
    return {"digest": shown["digest"], "fingerprint": shown["plan"].fingerprint, "confirm": "yes"}


@pytest.mark.parametrize("heading", ["Nr.", "Mitgliedsnummer"])
@pytest.mark.parametrize("above", ["1;Alt;Eva;1.1.1940\n", ""])
def test_ute_moves_up_and_hans_stays_hans(club, bring, heading, above):
    """Under the second heading the counters are stored, as 1.0.0 did under either."""
    rows = "1;Alt;Eva;1.1.1940\n2;Meier;Hans;4.3.1950\n3;Meier;Ute;7.8.1952"
    bring(HEAD.replace("Nr.", heading) + rows)
    before = listed(club, "person__birth_date", "member_number")
    assert [row[-1] for row in before] == (["", "", ""] if heading == "Nr." else ["1", "2", "3"])

    assert not bring(f"{HEAD}{above}2;Meier;Ute;7.8.1952")["questions"]
    after = listed(club, "person__birth_date", "member_number")
    assert [row[:3] for row in after] == [row[:3] for row in before]
    assert after[1] == before[1]


@pytest.mark.parametrize("name", ["Müller Jürgen", "Juergen Mueller", "Dr. Jürgen Müller"])
def test_another_spelling_is_the_same_member_and_keeps_the_name(club, bring, name):
    member_create(club=club, first_name="Jürgen", last_name="Müller", birth_date=BORN)
    assert bring(f"Name;Geburtstag\n{name};4.3.1950")["unchanged"] == 1
    assert listed(club) == [("Jürgen", "Müller")]


@pytest.mark.parametrize(
    ("row", "reason", "becomes"),
    [
        ("Hans Meier;4.3.1951;", "similar_birth_date", ("Hans", "Meier", date(1951, 3, 4))),
        ("Hans Meyer;;0365/123456", "similar_name", ("Hans", "Meyer", BORN)),
    ],
)
@pytest.mark.parametrize("at_once", [False, True])
def test_a_doubt_changes_nobody_until_it_is_answered(
    club, bring, hans, row, reason, becomes, at_once
):
    content = f"Name;Geburtstag;Telefon\nUdo Link;;\n{row}"
    answer = bring(content)
    (question,) = answer["questions"]
    assert (question["key"], question["reason"], question["answer"]) == ("3", reason, None)
    assert [each["person"] for each in question["candidates"]] == [hans.person_id]
    assert answer["rows"][0]["action"] == "perhaps"
    udo = ("Udo", "Link", None)
    assert listed(club, "person__birth_date") == [("Hans", "Meier", BORN), udo]

    said = {"for_all": "same"} if at_once else {"answers": json.dumps({"3": hans.person_id})}
    bring(content, **said)
    assert listed(club, "person__birth_date") == [becomes, udo]


def test_a_row_may_be_another_person_left_out_or_counted(club, bring, hans):
    content = "Name;Telefon\nHans Meyer;\nKönig;\nUdo Link;123\nEva Alt;456\nIda Berg;789"
    bring(content, answers='{"2": "skip"}', person_rows=[3], left_out_rows=[4, 5, 6])
    assert listed(club) == [("Hans", "Meier"), ("", "König")]
    bring("Name\nHans Meyer", answers='{"2": "new"}')
    assert listed(club)[2:] == [("Hans", "Meyer")]


def test_the_dead_come_in_as_former_members_or_are_left_out(club, post, bring, hans):
    content = "Name\nHans Meier †\nKarl Kiebitz †\nUdo Link (verstorben)\nEva Alt"
    page = post(content).text
    assert [row for row in range(2, 6) if f'id="left-out-row-{row}"' in page] == [2, 3, 4]
    bring(content, left_out_rows=[4])
    assert listed(club, "is_active") == [
        ("Hans", "Meier", False),
        ("Karl", "Kiebitz", False),
        ("Eva", "Alt", True),
    ]


def test_an_answer_cannot_name_a_member_of_another_club(club, bring, hans):
    stranger = member_create(club=factories.make_club("Pik Ass"), last_name="Ott")
    answer = bring("Name\nHans Meyer", answers=json.dumps({"2": stranger.person_id}))
    assert (answer["perhaps"], answer["import_id"]) == (1, None)
    assert "Ott" not in str(answer)


def test_the_page_imports_neither_with_a_question_open_nor_from_a_stale_preview(club, post, hans):
    content = "Name;Telefon\nHans Meyer;\nUdo Link;555"
    assert "Answer the questions" in post(content, **confirming(post(content))).text
    said = {"answer:2": hans.person_id}
    preview = post(content, digest=post(content).context["digest"], **said)
    member_create(club=club, first_name="Udo", last_name="Link")

    again = post(content, **confirming(preview), **said)
    assert "since the preview" in again.text
    assert listed(club, "phone") == [("Hans", "Meier", "0365 123456"), ("Udo", "Link", "")]
    assert post(content, **confirming(again), **said).status_code == 302
    assert listed(club, "phone") == [("Hans", "Meyer", "0365 123456"), ("Udo", "Link", "555")]


def test_numbers_may_be_exchanged_but_not_taken_from_anyone(club, bring, undo):
    head = "Mitgliedsnummer;Name;Geburtstag\n"
    bring(head + "11;Eva Alt;1.1.1940\n12;Udo Link;2.2.1950\n13;Ida Berg;")
    answer = bring(head + "12;Eva Alt;1.1.1940\n11;Udo Link;2.2.1950\n13;Otto Ott;")
    assert [row[-1] for row in listed(club, "member_number")] == ["12", "11", "13", ""]
    assert "Ida Berg already has" in answer["rows"][-1]["notes"][0]["reason"]

    assert undo(answer).status_code == 204
    assert [row[-1] for row in listed(club, "member_number")] == ["11", "12", "13"]


def test_undoing_removes_the_new_and_restores_what_was_not_changed_since(club, bring, undo, hans):
    content = "Name;Geburtstag;Telefon;Austritt\nHans Meyer;4.3.1950;777;1.1.2020\nUdo Link"
    answer = bring(content, for_all="same")
    member_update(member=Member.objects.get(pk=hans.pk), phone="888")

    assert undo(answer).status_code == 204
    assert listed(club, "phone", "left_on", "is_active") == [("Hans", "Meier", "888", None, True)]
    assert not ImportChange.objects.exists()
    assert "undone already" in ok(undo(answer), 400)["detail"]


@pytest.mark.parametrize("name", ["Meyer", "Link"])
def test_an_import_stays_once_its_people_are_entered(club, bring, undo, hans, name):
    answer = bring("Name\nHans Meyer\nUdo Link", for_all="same")
    member = club.members.get(person__last_name=name)
    entrants_add(tournament=factories.make_tournament(club, []), people=[{"member": member.pk}])

    assert name in ok(undo(answer), 400)["detail"]
    assert listed(club) == [("Hans", "Meyer"), ("Udo", "Link")]


@pytest.mark.parametrize("imported_stays", [True, False])
def test_undoing_spares_a_member_who_was_merged(club, bring, undo, hans, imported_stays):
    answer = bring("Name\nHans Meyer", for_all="new")
    both = [hans, club.members.get(person__last_name="Meyer")]
    members_merge(member=both[imported_stays], duplicate=both[not imported_stays])

    assert undo(answer).status_code == 204
    assert listed(club, "phone") == [("Hans", ("Meier", "Meyer")[imported_stays], "0365 123456")]


def test_anonymising_forgets_what_an_import_changed(club, bring, undo, hans):
    answer = bring("Name\nHans Meyer", for_all="same")
    person_anonymise(club=club, person=Member.objects.get(pk=hans.pk).person)

    assert ImportChange.objects.get().fields == {}
    assert undo(answer).status_code == 204
    assert listed(club) == [("", f"N. N. {hans.person_id}")]
