"""Namesakes, guests with several records, merging, and imported evenings that must not count."""

from datetime import date

import pytest
from django.urls import reverse

from clubs.models import Person
from clubs.services.anonymising import person_anonymise
from clubs.services.import_undo import import_undo
from clubs.services.people import members_merge
from tests import factories
from tests.api_clients import API, ok
from tests.tournaments.seasons import scenes
from tournaments.club_page.selectors.club_statistics import club_statistics
from tournaments.club_page.selectors.player_statistics import player_statistics
from tournaments.entrants.selectors.known_people import KnownPeople
from tournaments.models import Entrant, Season
from tournaments.seasons.exports.tables import season_reports
from tournaments.seasons.selectors.season_events import LeftOut, imports_left_out
from tournaments.seasons.selectors.seasons import fresh_season_table
from tournaments.seasons.services.season_import import season_target
from tournaments.seasons.services.seasons import season_close


@pytest.fixture
def season(club):
    scenes.make_members(club)
    return scenes.make_season(club)


def visit(club, week, name, club_name, total, **details):
    """A record of its own for the visit, as 1.0.0 stored a guest."""
    evening = scenes.make_evening(club, week, names=scenes.MEMBERS[:2], finish=False)
    guest = Person(**{"is_unmatched": True} | details)
    guest.set_whole_name(name)
    guest.save()
    Entrant.objects.create(tournament=evening, person=guest, start_number=3, club_name=club_name)
    scenes.write_totals(factories.list_at(factories.make_series(evening, [3])), [100, 100, total])
    return guest


def guests(season, public=False):
    rows = fresh_season_table(season).parts[-1].rows
    return [(row.shown_name(public=public), row.score) for row in rows]


def test_namesakes_from_two_clubs_stay_apart_and_a_returning_guest_is_one(club, season):
    visit(club, 1, "Dieter Becker", "Pik As Gera", 900)
    visit(club, 2, "Dieter Becker", "Kreuz Bube", 1000)
    last = visit(club, 3, "Dr. Dieter Becker", "SC Pik As Gera e.V.", 300)

    names = ["Dieter Becker (Pik As Gera)", "Dieter Becker (Kreuz Bube)"]
    assert guests(season) == [(names[0], 1200), (names[1], 1000)]
    report = next(iter(season_reports(fresh_season_table(season), public=True).values()))
    assert [row[1] for row in report.rows[-2:]] == names
    regulars = club_statistics(club).regulars
    assert [(str(r.person), r.evenings) for r in regulars[2:]] == [(names[0], 2), (names[1], 1)]
    assert [result.total for result in player_statistics(club, last).results] == [900, 300]


def test_whoever_the_desk_calls_another_person_stays_one(api, club, season):
    for week, total in enumerate([900, 1000], 1):
        evening = scenes.make_evening(club, week, names=scenes.MEMBERS[:2], finish=False)
        another = [{"name": "Dieter Becker", "is_new": True}]
        ok(api.post(f"{API}/tournaments/{evening.pk}/entrants/", another), 201)
        scenes.write_totals(factories.list_at(factories.make_series(evening, [3])), [99, 99, total])

    assert guests(season) == [("Dieter Becker (2)", 1000), ("Dieter Becker (1)", 900)]
    assert [regular.evenings for regular in club_statistics(club).regulars] == [2, 2, 1, 1]
    assert not KnownPeople(club).stands_for


def test_an_old_visit_that_could_be_eithers_stands_alone(club, season):
    for week, club_name in enumerate(["Gera", "Bonn", ""], 1):
        visit(club, week, "Dieter Becker", club_name, 100 * week)
    assert [score for _name, score in guests(season)] == [300, 200, 100]
    assert not KnownPeople(club).stands_for


def test_a_column_of_clubs_tells_imported_namesakes_apart(club, season):
    sheet = "Name;Verein;{}\nDieter Becker;{};900\nDieter Becker;Bonn;70\nAnna Alt;Kreuzbube;5"
    scenes.import_text(season, sheet.format("03.01.2025", "Pik As Gera"))
    as_guests = {"Dieter Becker (SC Pik As Gera e.V.)": None, "Dieter Becker (Bonn)": None}
    scenes.import_text(season, sheet.format("10.01.2025", "SC Pik As Gera e.V."), members=as_guests)
    assert guests(season) == [("Dieter Becker (Pik As Gera)", 1800), ("Dieter Becker (Bonn)", 140)]
    assert scenes.scores(season)["Anna"] == 10


def test_a_club_written_on_the_first_evening_only_holds_for_the_others(club, season):
    rows = "03.01.2025;Udo Link;Bonn;900\n10.01.2025;Udo Link;;70"
    scenes.import_text(season, f"Datum;Name;Verein;Punkte\n{rows}")
    assert guests(season) == [("Udo Link", 970)]


def test_a_guest_whom_only_an_undo_would_restore_can_be_anonymised(api, desk, club, season):
    scenes.import_text(season, "Name;03.01.2025\nUdo Link;900")
    udo = Person.objects.get(last_name="Link")
    scenes.import_text(season, "Name;03.01.2025\nAnna Alt;5")

    assert "Udo Link" in desk.get(reverse("guests", args=[club.pk])).text
    assert ok(api.get(f"{API}/clubs/{club.pk}/guests/"))["count"] == 1
    assert desk.get(reverse("guest", args=[club.pk, udo.pk])).status_code == 200
    person_anonymise(club=club, person=udo)
    target = season_target(season)
    import_undo(target=target, import_id=target.imports[0].pk)
    assert guests(season) == [(f"N. N. {udo.pk}", 900)]


def test_a_wish_for_initials_on_one_visit_holds_for_all(club, season):
    visit(club, 1, "Jürgen Müller", "", 900)
    visit(club, 2, "Juergen Mueller", "", 100, by_initials=True)
    assert guests(season, public=True) == [("J. M.", 1000)]


def test_the_public_sees_neither_member_numbers_nor_birth_dates(club):
    season = scenes.make_season(club)
    both = scenes.make_members(club, ["Hans Meier", "Hans Meier"])
    for member, number, year in zip(both, ["17", "23"], [1950, 1980], strict=True):
        club.members.filter(pk=member.pk).update(member_number=number)
        Person.objects.filter(pk=member.person_id).update(birth_date=date(year, 1, 1))
    scenes.import_text(season, "Name;Mitgliedsnummer;03.01.2025\nHans Meier;17;9\nHans Meier;23;8")
    assert guests(season) == [("Hans Meier (No. 17)", 9), ("Hans Meier (No. 23)", 8)]
    assert guests(season, public=True) == [("Hans Meier (1)", 9), ("Hans Meier (2)", 8)]


def test_merging_after_closing_adds_up_what_the_table_holds_and_nothing_later(club, season):
    [double] = scenes.make_members(club, ["Zenzi Zorn"])
    first = scenes.make_evening(club, 1, [600, 500, 400])
    scenes.make_evening(club, 2, [700, 500, 100], names=["Zenzi Zorn", *scenes.MEMBERS[1:]])
    season_close(season=season)
    scenes.write_totals(factories.list_at(first.series.get()), [600, 5000, 400])

    members_merge(member=club.members.get(person__last_name="Alt"), duplicate=double)

    ranked = [(1, "Anna Alt", 1300), (2, "Bert Berg", 1000), (3, "Cora Christ", 500)]
    assert scenes.stored(season) == {"ranked": ranked}


def test_imported_evenings_yield_to_the_dates_and_to_our_own_lists(club, season):
    scenes.import_text(season, "Name;03.01.2025;10.01.2025;17.01.2025\nAnna Alt;100;2000;30")
    scenes.make_evening(club, 2, [900, 800, 700])
    assert scenes.scores(season)["Anna"] == 100 + 900 + 30

    Season.objects.update(starts_on=date(2025, 1, 5))
    season.refresh_from_db()
    assert fresh_season_table(season).rows[0].score == 900 + 30
    assert imports_left_out(season) == {
        date(2025, 1, 3): LeftOut.OUTSIDE,
        date(2025, 1, 10): LeftOut.PLAYED_HERE,
    }
