from datetime import date, timedelta
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from openpyxl import load_workbook
from pypdf import PdfReader
from rest_framework.test import APIClient

from clubs.models import Person
from skatcore.competition.seasons import PRESETS, SeasonRules
from tests.api_clients import API, ok
from tests.tournaments.seasons.scenes import (
    import_text,
    make_evening,
    make_members,
    make_season,
    run_tasks,
    stored,
)

ENGLISH = {"Accept-Language": "en"}
YEAR = {"name": "Meisterschaft", "starts_on": "2025-01-01", "ends_on": "2025-12-31"}


def upload(api, season_id, content, status=200, **options):
    body = {"file": SimpleUploadedFile("saison", content), **options}
    return ok(api.post(f"{API}/seasons/{season_id}/import/", body, format="multipart"), status)


# The worked examples under "Seasons": what Anna played of `held` series, and what comes of it.
@pytest.mark.parametrize(
    ("preset", "held", "played", "expected"),
    [
        ("best_series", 12, [300, *[1000] * 10, -40], {"score": 10_000, "dropped": [300, -40]}),
        ("average", 24, [900] * 24, {"score": 900, "part": "ranked"}),
        ("average", 24, [900] * 23, {"score": 900, "part": "below_minimum"}),
        ("average_padded", 24, [1200] * 18, {"score": 900, "zeros": 6, "part": "ranked"}),
        ("average_with_drops", 40, [1, 2, 3, *[900] * 26], {"dropped": []}),
        ("average_with_drops", 40, [1, 2, 3, *[900] * 27], {"dropped": [1]}),
        ("average_with_drops", 40, [1, 2, 3, *[900] * 32], {"dropped": [1, 2]}),
        ("average_with_drops", 40, [1, 2, 3, *[900] * 37], {"dropped": [1, 2, 3], "score": 900}),
        ("average_with_deduction", 50, [1000] * 29, {"missed": 21, "deduction": 25, "score": 975}),
    ],
)
def test_the_rules_examples_from_a_sheet_to_the_table(api, club, preset, held, played, expected):
    make_members(club, ["Anna Alt"])
    season = ok(api.post(f"{API}/clubs/{club.pk}/seasons/", YEAR | {"preset": preset}), 201)
    dates = [date(2025, 1, 3) + timedelta(weeks=week) for week in range(held)]
    lines = [["Name", *dates], ["Anna Alt", *played], ["Gus Gast", *[500] * held]]
    upload(api, season["id"], "\n".join(";".join(map(str, line)) for line in lines).encode())

    anna, gus = ok(api.get(f"{API}/seasons/{season['id']}/table/"))["rows"]
    anna["dropped"] = [each["points"] for each in anna["results"] if each and not each["counted"]]
    assert {name: anna[name] for name in expected} == expected
    assert (anna["rank"], gus["rank"], gus["part"]) == (1, 1, "guests")


def test_every_preset_has_a_name_and_says_its_numbers(api):
    presets = {
        each["preset"]: each for each in ok(api.get(f"{API}/season-presets/", headers=ENGLISH))
    }
    assert list(presets) == list(PRESETS)
    assert presets["best_evenings"]["summary"] == "The sum of the best 10 evenings counts."
    assert presets["average_with_drops"]["summary"] == (
        "The average of all series played counts."
        " Whoever has played fewer than 24 series is listed apart."
        " Playing 30, 35 and 40 series drops one more of the worst results each time."
    )


def test_rules_change_one_by_one_and_senseless_ones_name_their_field(api, club):
    url = f"{API}/seasons/{make_season(club, 'average').pk}/"
    rules = ok(api.patch(url, {"rules": {"best": 30}}))["rules"]
    assert rules == SeasonRules(scoring="average", minimum=24, best=30).to_data()
    assert ok(api.patch(url, {"name": "Pokal"}))["rules"] == rules

    assert "best" in ok(api.patch(url, {"rules": {"best": 0}}), 400)
    assert "ends_on" in ok(api.patch(url, {"ends_on": "2024-12-31"}), 400)
    assert "game" in ok(api.patch(url, {"game": "poker"}), 400)
    assert ok(api.post(f"{url}close/"))["closed_at"]
    ok(api.patch(url, {"preset": "sum"}), 400)
    assert ok(api.post(f"{url}reopen/"))["closed_at"] is None
    ok(api.delete(url), 204)


def test_series_are_chosen_and_imported_evenings_previewed_and_removed(api, club):
    make_members(club)
    season, evening = make_season(club), make_evening(club, 2, [900, 800, 700], [1, 2, 3])
    url, sheet = f"{API}/seasons/{season.pk}/", b"Name;Punkte;Ort\nA. Alt;50;Au\nGus Gast;5;Au"
    ok(api.put(f"{url}tournaments/{evening.pk}/", {"series": [2]}), 204)
    anna = club.members.get(person__first_name="Anna")
    options = {"date": "2025-01-03", "members": f'{{"A. Alt": {anna.pk}}}'}

    assert "date" in upload(api, season.pk, sheet, 400)
    assert upload(api, season.pk, sheet, preview=True, **options) == {
        "evenings": [
            {"date": "2025-01-03", "action": "created", "series_count": 1, "player_count": 2}
        ],
        "guests": ["Gus Gast"],
        "questions": [],
        "import_id": None,
        "unread_columns": ["Ort"],
        "skipped_rows": [],
        "notes": [],
        "columns": ["name", "points", ""],
    }
    assert stored(season)["ranked"][0] == (1, "Cora Christ", 3)
    upload(api, season.pk, sheet, **options)
    assert stored(season)["ranked"][0] == (1, "Anna Alt", 51)

    listed = ok(api.get(f"{url}evenings/"))
    assert [(each["tournament"], each["series"]) for each in listed["tournaments"]] == [
        (evening.pk, [2])
    ]
    ok(api.delete(f"{url}imported/{listed['imported'][0]['id']}/"), 204)
    assert stored(season)["ranked"][0] == (1, "Cora Christ", 3)


def test_a_series_is_seated_by_season_rank(api, club):
    make_members(club)
    make_season(club)
    make_evening(club, 1, [700, 900, 800])
    evening = make_evening(club, 2, finish=False)
    anna, bert, cora = evening.entrants.values_list("pk", flat=True)
    body = {"games": 12, "seating": "season"}
    series = ok(api.post(f"{API}/tournaments/{evening.pk}/series/", body), 201)
    assert (series["seating"], series["tables"][0]["seats"]) == ("season", [bert, cora, anna])


def test_the_files_are_ranked_afresh_mark_dropped_results_and_import_again(api, club):
    make_members(club)
    season = make_season(club, SeasonRules(best=2))
    import_text(season, "Name;3.1.2025\nAnna Alt;-40\n=Gus;77")
    make_evening(club, 2, [900, 800, 700], [1000, 300, 200])
    url = f"{API}/seasons/{season.pk}/table"

    file = api.get(f"{url}.xlsx", headers={"Accept-Language": "de"}).content
    table, results = load_workbook(BytesIO(file)).worksheets
    assert [cell.value for cell in table[4]] == [1, "Anna Alt", 3, 1, 1900]
    assert [cell.value for cell in results[4]] == [1, "Anna Alt", -40, 900, 1000, 1900]
    assert ["[" in cell.number_format for cell in results[4][2:5]] == [True, False, False]
    assert (results["B9"].value, results["B9"].data_type) == ("=Gus", "s")
    pages = PdfReader(BytesIO(api.get(f"{url}.pdf", headers=ENGLISH).content)).pages
    assert "The sum of the best 2 series counts." in pages[0].extract_text()
    assert "1 Anna Alt [−40] 900 1000 1900" in pages[1].extract_text()

    twin = make_season(club, SeasonRules(best=2), counts_evenings=False)
    upload(api, twin.pk, file)
    run_tasks(club)
    assert stored(twin) == stored(season)


def test_a_stranger_sees_only_a_public_table_and_there_initials(api, client, club):
    make_members(club)
    Person.objects.filter(first_name="Anna").update(by_initials=True)
    make_evening(club, 1, [900, 800, 700])
    season, stranger = make_season(club), APIClient()
    url = f"{API}/seasons/{season.pk}/"

    def shown(viewer):
        pdf = PdfReader(BytesIO(viewer.get(f"{url}table.pdf").content))
        book = load_workbook(BytesIO(viewer.get(f"{url}table.xlsx").content))
        cells = [str(list(sheet.values)) for sheet in book]
        return [
            viewer.get(f"{url}table/").text,
            *cells,
            *(page.extract_text() for page in pdf.pages),
        ]

    assert client.get(season.get_absolute_url()).status_code == 404
    ok(api.patch(url, {"is_public": True}))
    for text in [*shown(stranger), client.get(season.get_absolute_url()).text]:
        assert ("A. A." in text, "Anna" in text, "Bert Berg" in text) == (True, False, True)
    assert all("Anna Alt" in text for text in shown(api))
    ok(stranger.get(f"{url}evenings/"), 401)
