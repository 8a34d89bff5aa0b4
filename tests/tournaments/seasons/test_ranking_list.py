from datetime import date
from io import BytesIO
from itertools import product

import pytest
from django.urls import reverse
from django.utils import translation
from openpyxl import Workbook, load_workbook

from clubs.models import Feature, Person
from clubs.services.import_undo import import_undo
from skatcore.competition.seasons import SeasonRules
from skatcore.errors import UnreadableError
from tests import factories
from tests.api_clients import API, everything_stored, ok
from tests.clubs.lists import upload
from tests.tournaments.prize_day import played_day
from tests.tournaments.seasons.scenes import make_evening, make_season, run_tasks
from tournaments.seasons.importing.sheet import find_totals
from tournaments.seasons.importing.totals import read_totals
from tournaments.seasons.selectors.seasons import season_table
from tournaments.seasons.services.merging import places_merge
from tournaments.seasons.services.season_import import season_import, season_target
from tournaments.seasons.services.seasons import season_close

HEAD = "Platz;Name;Verein;Pass-Nr.;Konkurrenz;Serie 1;Serie 2;Gesamt\n"
MARCH = f"""Frühjahrsturnier am 8. März 2025

{HEAD}1;Hans Meier;Pik Ass;0417;Herren;1.200;1.000;2.200
2;Ute Koch;Herz Dame;0533;Damen;900;1.100;2.000
3;Otto Brandt;Herz Dame;;Herren;601;;601
"""
ELSEWHERE = f"Stadtpokal 08.03.2025\n{HEAD}1;Ida Lang;Null;77;D;700;800;1500\n"


@pytest.fixture
def ranking_list(club):
    return make_season(club, is_ranking_list=True, counts_evenings=False)


def read(season, data, day=None):
    sheet = find_totals(data.encode() if isinstance(data, str) else data, season)
    totals = read_totals(sheet, season, day=day)
    return season_import(season=season, totals=totals, name=sheet.title)


def rows(season):
    season.refresh_from_db()
    (part,) = season_table(season).parts
    assert part.key == "ranked"
    return [
        (
            row.name(public=False),
            row.place.club_name,
            row.place.division,
            row.division_rank,
            row.score,
        )
        for row in part.rows
    ]


def totals(season):
    return {name.split()[0]: score for name, *_rest, score in rows(season)}


def test_everybody_ranks_with_club_and_division(ranking_list):
    read(ranking_list, MARCH)
    assert rows(ranking_list) == [
        ("Hans Meier", "Pik Ass", "Herren", 1, 2200),
        ("Ute Koch", "Herz Dame", "Damen", 1, 2000),
        ("Otto Brandt", "Herz Dame", "Herren", 2, 601),
    ]
    evening = ranking_list.imported_evenings.get()
    assert (evening.date, evening.name) == (date(2025, 3, 8), "Frühjahrsturnier am 8. März 2025")


def test_68_known_players_ask_nothing(ranking_list):
    first = ["Hans", "Jürgen", "Ute", "Josef"]
    last = "Meier Meyer Maier Schmidt Schmitt Müller Möller Koch Bauer Baur Wolf Wolff Lang Lange"
    names = [*product(first, [*last.split(), "Kern"]), *product(first, ["Koch", "Lang"])]
    players = [
        (*name, f"Verein {'ABCDEFG'[at % 7] * 5}", 1000 + at) for at, name in enumerate(names)
    ]
    assert len(players) == 68
    lines = (
        f"{a} {b};{club};{number};{at * 7 + 500}" for at, (a, b, club, number) in enumerate(players)
    )
    read(ranking_list, "Name;Verein;Pass-Nr.;Punkte\n" + "\n".join(lines), date(2025, 3, 8))

    # The next host turns the names, has no umlauts, and lacks every third number or club.
    lines = (
        f"{b}, {a};{club * (at % 3 != 1)};{f'00{number}' * (at % 3 != 2)};{at * 3 + 100}"
        for at, (a, b, club, number) in enumerate(players)
    )
    second = "Spieler;Club;Spielerpass;Ergebnis\n" + "\n".join(lines).replace("ü", "ue")
    plan = read(ranking_list, second, date(2025, 4, 5))

    assert plan.questions == []
    assert [score for *_rest, score in rows(ranking_list)] == [
        at * 10 + 600 for at in reversed(range(68))
    ]


def test_a_pass_outweighs_club_and_surname_but_not_anothers_name(ranking_list):
    read(ranking_list, MARCH)
    april = "Name;Verein;Pass;Punkte\nUte Sommer;Null;533;500\nKarl Kurz;Pik Ass;417;300\n"
    plan = read(ranking_list, april, date(2025, 4, 5))

    assert [match.doubt for match in plan.matches.values()] == ["", "someone else has this number"]
    assert rows(ranking_list)[0] == ("Ute Koch", "Null", "Damen", 1, 2500)
    assert totals(ranking_list) == {"Ute": 2500, "Hans": 2200, "Otto": 601, "Karl": 300}
    assert Person.objects.get(last_name="Kurz").pass_number == ""


def test_a_file_counts_once_and_a_corrected_one_replaces_it(ranking_list):
    read(ranking_list, MARCH)
    read(ranking_list, ELSEWHERE)
    first, before = rows(ranking_list), everything_stored()
    assert totals(ranking_list) == {"Hans": 2200, "Ute": 2000, "Ida": 1500, "Otto": 601}
    assert len(season_table(ranking_list).units) == 2
    assert read(ranking_list, MARCH).evenings[0].action == "unchanged"
    assert read(ranking_list, MARCH, date(2025, 3, 9)).evenings[0].action == "skipped"
    assert everything_stored() == before

    done = read(ranking_list, MARCH.replace(";;Herren;601;;601", ";88;Senioren;601;99;700"))
    assert rows(ranking_list)[3] == ("Otto Brandt", "Herz Dame", "Senioren", 1, 700)
    assert totals(ranking_list)["Ida"] == 1500
    assert Person.objects.get(last_name="Brandt").pass_number == "88"
    import_undo(target=season_target(ranking_list), import_id=done.import_id)
    assert rows(ranking_list) == first
    assert Person.objects.get(last_name="Brandt").pass_number == ""


def test_one_file_replaces_two_of_its_day_and_that_can_be_undone(ranking_list):
    read(ranking_list, MARCH)
    read(ranking_list, ELSEWHERE)
    done = read(ranking_list, MARCH + "4;Ida Lang;Null;77;D;700;900;1600\n")
    assert (totals(ranking_list)["Ida"], ranking_list.imported_evenings.count()) == (1600, 1)
    import_undo(target=season_target(ranking_list), import_id=done.import_id)
    assert (totals(ranking_list)["Ida"], ranking_list.imported_evenings.count()) == (1500, 2)


def test_lines_between_the_rows_name_the_divisions(ranking_list):
    text = "Herren\nName;Punkte\nHans Meier;900\nOtto Brandt;650\n\nDamen\nUte Koch;800\n"
    read(ranking_list, text, date(2025, 3, 8))
    assert [row[2:4] for row in rows(ranking_list)] == [("Herren", 1), ("Damen", 1), ("Herren", 2)]


def test_the_sheets_of_a_days_divisions_are_read_together(ranking_list):
    workbook, file = Workbook(), BytesIO()
    sheets = {"Herren": ["Kim Lang", "Pik Ass", 900], "Damen": ["Kim Lang", "Null", 800]}
    for name, row in (sheets | {"Serie 1": sheets["Herren"]}).items():
        sheet = workbook.create_sheet(name)
        for cells in (["Pokal 8.3.2025"], ["Name", "Verein", "Punkte"], row):
            sheet.append(cells)
    workbook.save(file)
    read(ranking_list, file.getvalue())
    assert [row[1:] for row in rows(ranking_list)] == [
        ("Pik Ass", "Herren", 1, 900),
        ("Null", "Damen", 1, 800),
    ]


def test_another_hosts_tournament_counts_beside_our_own(club):
    season = make_season(club, is_ranking_list=True)
    make_evening(club, 1, [100, 200, 300], date=date(2025, 3, 8))
    read(season, ELSEWHERE)
    ours = "Name;Punkte\nAnna Alt;100\nBert Berg;200\nCora Christ;300"
    assert read(season, ours, date(2025, 3, 8)).evenings[0].action == "skipped"
    run_tasks(club)
    assert totals(season) == {"Ida": 1500, "Cora": 300, "Bert": 200, "Anna": 100}


@pytest.mark.parametrize(("language", "divided"), [("de", True), ("en", False)])
def test_our_own_results_file_is_read_as_it_is(api, club, ranking_list, language, divided):
    day = played_day(club, date=date(2025, 1, 11))
    club.tournaments.update(qualifying=2, standing_by=1)  # for a column of remarks
    for entrant in day.entrants.all():
        Person.objects.filter(pk=entrant.person_id).update(pass_number=f"0{entrant.start_number}")
    for name, numbers in [("Damen", [1, 3, 5]), ("Herren", [2, 4, 6])] if divided else ():
        division = day.divisions.create(name=name)
        day.entrants.filter(start_number__in=numbers).update(division=division)
    with translation.override(language):
        file = api.get(f"{API}/tournaments/{day.pk}/results.xlsx", HTTP_ACCEPT_LANGUAGE=language)
    season = make_season(factories.make_club("Bezirk"), is_ranking_list=True)
    read(season, file.content)

    expected = {"Dirk": 246, "Eva": 246, "Anna": 212, "Cora": 40, "Bert": -122, "Finn": -488}
    assert totals(season) == expected
    assert rows(season)[2][2:4] == (("Damen", 2) if divided else ("", None))
    assert season.places.get(person__last_name="Anna").person.pass_number == "01"
    assert [(e.name, e.date) for e in season.imported_evenings.all()] == [(day.name, day.date)]


def test_the_days_average_is_marked_wherever_the_table_shows(api, desk, club):
    season = make_season(club, SeasonRules(missed_at_average=1), is_ranking_list=True)
    ok(api.post(f"{API}/seasons/{season.pk}/import/", {"file": upload(MARCH)}, format="multipart"))

    # (1200 + 1000 + 900 + 1100 + 601) / 5 = 960.2
    otto = ok(api.get(f"{API}/seasons/{season.pk}/table/"))["rows"][2]
    assert (otto["score"], otto["division"], otto["club_name"]) == (1561, "Herren", "Herz Dame")
    assert otto["results"][1] == {"points": 960, "counted": True, "is_average": True}
    assert "Ø\N{NO-BREAK SPACE}960" in desk.get(season.get_absolute_url()).text
    workbook = load_workbook(BytesIO(api.get(f"{API}/seasons/{season.pk}/table.xlsx").content))
    cell = workbook["Single results"]["E6"]
    assert (cell.value, "Ø" in cell.number_format) == (960, True)


def test_two_records_of_a_closed_list_become_one_without_their_averages(club):
    season = make_season(club, SeasonRules(missed_at_average=1), is_ranking_list=True)
    read(season, "Name;Verein;Punkte\nUte Koch;Null;900\nIda Lang;Null;500", date(2025, 3, 8))
    read(season, "Name;Verein;Punkte\nUte Sommer;Null;100\nIda Lang;Null;300", date(2025, 4, 5))
    assert sorted(row[-1] for row in rows(season)) == [800, 800, 1100]
    season_close(season=season)
    koch, sommer = (Person.objects.get(last_name=name) for name in ("Koch", "Sommer"))
    places_merge(koch, sommer)
    assert rows(season) == [
        ("Ute Koch", "Null", "", None, 1000),
        ("Ida Lang", "Null", "", None, 800),
    ]


def test_a_result_without_a_name_is_not_passed_over(ranking_list):
    with pytest.raises(UnreadableError, match="Row 5: The name is missing"):
        read(ranking_list, MARCH.replace("Ute Koch", ""))


def test_a_club_sees_none_of_it_until_it_turns_it_on(desk, club):
    pages = [make_season(club).get_absolute_url(), reverse("season-new", args=[club.pk])]

    def offered():
        text = "".join(desk.get(page).text for page in pages)
        return [words in text for words in ("New ranking list", "is_ranking_list", "day’s average")]

    assert offered() == [False] * 3
    club.features = [Feature.RANKING_LIST]
    club.save()
    assert offered() == [True] * 3


def test_clubs_are_not_read_as_names(ranking_list):
    day = date(2025, 3, 8)
    with pytest.raises(UnreadableError):
        read(ranking_list, "Platz;Verein;Punkte\n1;Pik Ass;900\n2;Herz Dame;800\n", day)
    read(ranking_list, "Verein;;Punkte\nPik Ass;Hans Meier;900\nHerz Dame;Ute Koch;800\n", day)
    assert [row[:2] for row in rows(ranking_list)] == [
        ("Hans Meier", "Pik Ass"),
        ("Ute Koch", "Herz Dame"),
    ]
