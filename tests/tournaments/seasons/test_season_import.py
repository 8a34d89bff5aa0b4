import pytest
from django.urls import reverse

from clubs.models import Person
from clubs.selectors import guests_of
from clubs.services.anonymising import person_anonymise
from clubs.services.members import member_create
from clubs.services.people import guest_join
from skatcore.errors import IllegalError, UnreadableError
from tests.api_clients import API, everything_stored, ok
from tests.clubs.lists import send, upload
from tests.tournaments.seasons.scenes import (
    import_text,
    make_evening,
    make_members,
    make_season,
    run_tasks,
    scores,
    stored,
)
from tournaments.seasons.services.season_import import imported_evenings_remove
from tournaments.seasons.services.seasons import season_close, season_delete

SHEET = "Name;3.1.2025;10.1.2025\nALT, Anna;900;800\nBert Berg;;700\nGus Gast;500;600\n"


@pytest.fixture
def season(club):
    make_members(club)
    return make_season(club)


def actions(plan):
    return [evening.action for evening in plan.evenings]


def test_a_club_switches_in_mid_season(club, season):
    import_text(season, SHEET)
    make_evening(club, 3, [100, 200, 300], names=["Anna Alt", "Bert Berg", "Gus Gast"])
    run_tasks(club)
    assert stored(season) == {
        "ranked": [(1, "Anna Alt", 1800), (2, "Bert Berg", 900)],
        "guests": [(1, "Gus Gast", 1400)],
    }


def test_a_second_import_changes_only_what_was_mended(season):
    import_text(season, SHEET)
    before = everything_stored()
    assert actions(import_text(season, SHEET)) == ["unchanged", "unchanged"]
    assert everything_stored() == before

    assert actions(import_text(season, SHEET.replace("700", "750"))) == ["unchanged", "updated"]
    assert scores(season) == {"Anna": 1700, "Bert": 750}
    assert Person.objects.filter(last_name="Gast").count() == 1


def test_an_evening_that_was_played_here_is_not_counted_twice(club, season):
    make_evening(club, 2, [800, 700, 10])
    assert actions(import_text(season, SHEET)) == ["created", "skipped"]
    assert scores(season) == {"Anna": 1700, "Bert": 700, "Cora": 10}


@pytest.mark.parametrize(("zero", "average"), [("absent", 900), ("result", 450)])
def test_a_zero_is_never_guessed(club, zero, average):
    make_members(club)
    season, sheet = make_season(club, "average_with_deduction"), "Name;3.1.;10.1.\nAnna Alt;900;0"
    with pytest.raises(UnreadableError, match="Row 2 has a 0"):
        import_text(season, sheet)
    import_text(season, sheet, zero=zero)
    assert scores(season) == {"Anna": average}


def test_namesakes_are_told_apart_by_number_or_by_choice(club, season):
    twin = member_create(club=club, first_name="Anna", last_name="Alt", member_number="007")
    before = everything_stored()
    with pytest.raises(UnreadableError, match="Several people are called Anna ALT"):
        import_text(season, SHEET)
    with pytest.raises(UnreadableError, match=r"Row 3: Bert Berg already has a result .* in row 2"):
        import_text(season, "Name;3.1.2025\nBert Berg;900\nBert Berg;800")
    with pytest.raises(UnreadableError, match="has no member"):
        import_text(season, SHEET, members={"Anna ALT": twin.pk + 99})
    assert everything_stored() == before

    import_text(season, SHEET, members={"Anna ALT": twin.pk})
    import_text(season, "Name;Mitgl.-Nr.;17.1.2025\nAnna Alt;007;5")
    assert season.places.get(person=twin.person).score == 1705


def test_a_guest_who_joins_is_ranked_with_the_members(club, season):
    import_text(season, SHEET)
    guest_join(club=club, guest=guests_of(club).get())
    assert scores(season) == {"Anna": 1700, "Gus": 1100, "Bert": 700}


def test_a_closed_table_follows_merging_and_anonymising_with_its_sums_intact(club, season):
    import_text(season, SHEET)
    season_close(season=season)
    cora = club.members.get(person__first_name="Cora")
    guest_join(club=club, guest=guests_of(club).get(), member=cora)
    anna = Person.objects.get(first_name="Anna")
    person_anonymise(club=club, person=anna)
    assert stored(season) == {
        "ranked": [(1, f"N. N. {anna.pk}", 1700), (2, "Bert Berg", 700)],
        "guests": [(1, "Cora Christ", 1100)],
    }
    with pytest.raises(IllegalError, match="is closed"):
        import_text(season, SHEET)


def test_removing_the_evenings_leaves_no_guest_behind(season):
    people = set(Person.objects.all())
    import_text(season, SHEET)
    with pytest.raises(IllegalError, match="has imported evenings"):
        season_delete(season=season)
    imported_evenings_remove(season=season, evenings=season.imported_evenings.all())
    assert (stored(season), set(Person.objects.all())) == ({}, people)


def test_the_answer_has_the_notes_and_takes_columns(api, season):
    content = "Name;3.1.;10.1.;17.1.\nAnna Alt;krank;800;700"
    answer = ok(send(api, f"seasons/{season.pk}", content, columns="name,points,points,"))
    assert answer["notes"] == [
        {"row": 2, "heading": "3.1.", "text": "krank", "reason": "“krank” counts as absent."}
    ]
    assert answer["columns"] == ["name", "points", "points", ""]
    assert scores(season) == {"Anna": 800}
    assert "columns" in ok(send(api, f"seasons/{season.pk}", content, columns="role"), 400)


def test_the_page_shows_the_notes_and_takes_columns(desk, season):
    def post(**fields):
        file = upload(";;3.1.;10.1.\nAlt;Anna;x;800")
        return desk.post(
            reverse("season-import", args=[season.pk]),
            {"file": file, **fields},
            headers={"Accept-Language": "en"},
        )

    page = post()
    assert "No column with surnames" in page.text
    chosen = {"digest": page.context["digest"], "column": ["last_name", "first_name"]}
    chosen["column"] += ["points", "points"]
    assert "Row 2: “x” counts as absent." in post(**chosen).text
    assert post(**chosen, confirm="yes").status_code == 302
    assert scores(season) == {"Anna": 800}


def test_spellings_of_one_name_and_a_column_of_row_numbers_mislead_nobody(club, season):
    member_create(club=club, first_name="Jürgen", last_name="Müller", member_number="2")
    rows = "1;MUELLER Juergen;3.1.2025;900\n2;Anna Alt;3.1.2025;5\n3;Dr. Jürgen Müller;10.1.2025;80"
    import_text(season, f"Nr.;Name;Datum;Punkte\n{rows}")
    assert scores(season) == {"Jürgen": 980, "Anna": 5}


def test_through_the_api_an_open_question_changes_no_member_and_is_named(api, club, season):
    where, content = f"seasons/{season.pk}", "Name;3.1.2025\nCora Christl;900"
    answer = ok(send(api, where, content))
    assert [(each["name"], each["answer"]) for each in answer["questions"]] == [
        ("Cora Christl", None)
    ]
    assert stored(season) == {"guests": [(1, "Cora Christl", 900)]}

    ok(api.delete(f"{API}/{where}/import/?import_id={answer['import_id']}"), 204)
    assert not Person.objects.filter(last_name="Christl").exists()
    ok(send(api, where, content, for_all="same"))
    assert stored(season) == {"ranked": [(1, "Cora Christ", 900)]}


def test_the_page_waits_for_an_answer_and_undoing_restores_what_was_replaced(desk, season):
    import_text(season, SHEET)
    before, url = stored(season), reverse("season-import", args=[season.pk])

    def post(**fields):
        return desk.post(url, {"file": upload("Name;10.1.;17.1.\nCora Christl;1;2"), **fields})

    digest = post().context["digest"]
    assert post(digest=digest, confirm="yes").status_code == 200
    assert post(digest=digest, confirm="yes", for_all="same", fingerprint="old").status_code == 200
    assert stored(season) == before
    post(digest=digest, confirm="yes", for_all="same")
    assert scores(season) == {"Anna": 900, "Cora": 3}

    desk.post(url, {"undo": desk.get(url).context["last_import"].pk})
    assert stored(season) == before
    assert season.imported_evenings.count() == 2


def test_a_guest_whose_results_were_replaced_goes_once_nothing_can_bring_them_back(season):
    import_text(season, "Name;3.1.2025\nGus Gast;500")
    import_text(season, "Name;3.1.2025\nAnna Alt;500")
    imported_evenings_remove(season=season, evenings=season.imported_evenings.all())
    assert not Person.objects.filter(last_name="Gast").exists()
