from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from clubs.models import Person
from clubs.services.anonymising import person_anonymise
from clubs.services.members import member_create
from skatcore.errors import IllegalError
from support.refusals import ConflictError
from support.throttle import Limit
from tests import factories
from tournaments.club_entries.selectors import bills_of, doubts_in
from tournaments.club_entries.services import reporting
from tournaments.club_entries.services.desk import (
    club_link_renew,
    club_pay,
    clubs_invite,
    doubt_settle,
)
from tournaments.club_entries.services.reporting import player_change, player_report
from tournaments.entrants.services.entrants import entrants_add
from tournaments.events.services.tournaments import tournament_update
from tournaments.money.services import money_plan_update
from tournaments.side_rankings.services.side_rankings import side_ranking_create

NAMES = ["Anna Alt", "Bert Berg", "Cleo Claus", "Dirk Dorn", "Emil Ernst"]


@pytest.fixture
def tournament(club):
    tournament = factories.make_tournament(club, 0, kind="championship")
    clubs_invite(tournament=tournament, names=["Pik Ass", "Herz Dame", " pik ass e.V.", ""])
    return tournament


@pytest.fixture
def pik(tournament):
    return tournament.entering_clubs.get(name="Pik Ass")


@pytest.fixture
def herz(tournament):
    return tournament.entering_clubs.get(name="Herz Dame")


def test_a_club_reports_changes_and_withdraws_its_own(client, tournament, pik, herz):
    division = tournament.divisions.create(name="Damen")
    said = {"name": "Ana Alt", "pass_number": "0815", "division": division.pk}
    client.post(pik.link_path, said)
    path = f"players/{pik.players.get().pk}/"
    client.post(pik.link_path + path, said | {"name": "Anna Alt"})

    assert tournament.entering_clubs.count() == 2
    entrant = tournament.entrants.get()
    assert (entrant.name, entrant.club_name, entrant.pass_number) == ("Anna Alt", "Pik Ass", "0815")
    assert (entrant.division, entrant.status) == (division, "registered")
    assert b"Anna" not in Client().get(herz.link_path).content
    assert Client().post(herz.link_path + path, {"withdraw": "yes"}).status_code == 404
    client.post(pik.link_path + path, {"withdraw": "yes"})
    assert not Person.objects.filter(last_name="Alt").exists()


def test_a_pass_finds_a_known_player_and_the_club_learns_nothing(client, club, tournament, pik):
    earlier = factories.make_tournament(club, 0)
    known = {"name": "Jürgen Müller", "club_name": "Grand Hand", "pass_number": "0077"}
    (before,) = entrants_add(tournament=earlier, people=[known])

    page = client.post(pik.link_path, {"name": "Juergen Mueller", "pass_number": "77"}, follow=True)

    assert tournament.entrants.get().person == before.person
    assert not any(each in page.text for each in known.values())


def test_two_players_cannot_share_a_pass(client, pik):
    for name, number in (("Anna Alt", ""), ("Bernd Berg", ""), ("Carla Cruse", "0815")):
        client.post(pik.link_path, {"name": name, "pass_number": number})
    page = client.post(pik.link_path, {"name": "Dieter Dorn", "pass_number": "815"})
    assert "Carla Cruse has entered with this pass number" in page.text
    assert pik.players.count() == 3


def test_a_perhaps_goes_to_the_desk(client, desk, club, tournament, pik):
    member = member_create(club=club, first_name="Hans", last_name="Meier", pass_number="5")
    page = client.post(pik.link_path, {"name": "Hans Maier", "pass_number": "5"}, follow=True)
    assert "Meier" not in page.text
    assert '/clubs/">1 ' in desk.get(tournament.get_absolute_url()).text

    said = {"report_id": pik.players.get().pk, "person_id": member.person_id}
    desk.post(f"/tournaments/{tournament.pk}/clubs/doubts/", said)

    assert (tournament.entrants.get().person, doubts_in(tournament)) == (member.person, [])
    assert "Meier" not in client.get(pik.link_path).text


@pytest.mark.parametrize("is_the_same", [True, False])
def test_only_the_desk_hears_that_someone_has_entered_already(tournament, pik, is_the_same):
    given = {"name": "Anna Alt", "club_name": "Pik Ass"}
    (earlier,) = entrants_add(tournament=tournament, people=[given])
    report = player_report(club=pik, name="Anna Alt")
    (doubt,) = doubts_in(tournament)
    assert [each.person for each in doubt.candidates] == [earlier.person_id]

    answer = earlier.person_id if is_the_same else None
    doubt_settle(tournament=tournament, report_id=report.pk, person_id=answer)

    assert tournament.entrants.count() == (1 if is_the_same else 2)
    assert (pik.players.get().entrant == earlier) is is_the_same
    assert doubts_in(tournament) == []


def test_a_team_takes_only_the_clubs_own_and_a_substitute_keeps_the_place(
    client, tournament, pik, herz
):
    ranking = side_ranking_create(tournament=tournament, kind="team")
    own = [player_report(club=pik, name=name) for name in NAMES]
    other = player_report(club=herz, name="Olga Ost")
    said = {"name": "Pik 1", "ranking": ranking.pk, "players": [each.pk for each in own[:4]]}

    client.post(f"{pik.link_path}teams/new/", said | {"reserves": [other.pk]})
    assert not ranking.teams.exists()
    client.post(f"{pik.link_path}teams/new/", said | {"reserves": [own[4].pk]})
    with pytest.raises(IllegalError, match="is in a team"):
        reporting.player_withdraw(report=own[0])
    player_change(report=own[0], name="Zora Zink")

    assert [(each.entrant.name, each.is_reserve) for each in ranking.team_members.all()] == [
        *((name, False) for name in ["Zora Zink", *NAMES[1:4]]),
        ("Emil Ernst", True),
    ]


def test_the_desk_sees_and_books_what_each_club_owes(tournament, pik, herz):
    money_plan_update(tournament=tournament, fees={"entry": 1250})
    for name in NAMES[:2]:
        player_report(club=pik, name=name)
    player_report(club=herz, name="Olga Ost")
    club_pay(club=pik, cents=2500)
    player_report(club=pik, name=NAMES[2])

    bills = bills_of(tournament).values()
    assert [(bill.due, bill.open) for bill in bills] == [(3750, 1250), (1250, 1250)]
    with pytest.raises(ConflictError):
        club_pay(club=pik, cents=2500)


def test_the_deadline_includes_its_day_and_a_renewed_link_ends_the_old(client, tournament, pik):
    today, old = timezone.localdate(), pik.link_path
    tournament_update(tournament=tournament, entries_until=today)
    client.post(old, {"name": "Anna Alt"})
    tournament_update(tournament=tournament, entries_until=today - timedelta(days=1))
    client.post(old, {"name": "Bert Berg"})
    client.post(f"{old}players/{pik.players.get().pk}/", {"withdraw": "yes"})

    assert [each.name for each in tournament.entrants.all()] == ["Anna Alt"]
    club_link_renew(club=pik)
    assert (client.get(old).status_code, client.get(pik.link_path).status_code) == (404, 200)


def test_size_and_rate_are_limited(client, monkeypatch, pik, herz):
    monkeypatch.setattr(reporting, "MOST_PLAYERS", 3)
    for name in NAMES:
        client.post(pik.link_path, {"name": name})
    monkeypatch.setattr(reporting, "CHANGES_LIMIT", Limit("club entries", times=2, minutes=60))
    for name in NAMES:
        client.post(herz.link_path, {"name": name})

    assert (pik.players.count(), herz.players.count()) == (3, 2)


def test_anonymising_reaches_what_the_club_typed(club, pik):
    person = player_report(club=pik, name="Anna Alt", pass_number="0815").entrant.person
    person_anonymise(club=club, person=person)
    assert [*pik.players.values_list("name", "pass_number")] == [(person.placeholder, "")]
    assert person.pass_number == ""


def test_a_club_is_told_of_a_player_whom_another_had_reported(client, tournament, pik, herz):
    first = player_report(club=pik, name="Anna Alt", pass_number="7")
    second = player_report(club=herz, name="Anna Alt", pass_number="7")
    reporting.player_withdraw(report=player_report(club=herz, name="Olga Ost"))
    doubt_settle(tournament=tournament, report_id=second.pk, person_id=first.entrant.person_id)

    assert "off your entries: Anna Alt. " in client.get(herz.link_path).text
    assert "off your entries" not in client.get(pik.link_path).text
    person_anonymise(club=tournament.club, person=first.entrant.person)
    assert "Anna" not in client.get(herz.link_path).text


def test_a_club_owes_only_for_the_series_of_a_players_division(tournament, pik):
    fees = {"entry": 500, "entry_per_series": True, "series_prepaid": 2}
    money_plan_update(tournament=tournament, fees=fees)
    juniors = tournament.divisions.create(name="Junioren", planned_series=1)
    report = player_report(club=pik, name="Anna Alt", division=juniors)
    club_pay(club=pik, cents=500)
    player_change(report=report, name="Anna Alt", division=None)
    assert bills_of(tournament)[pik.pk].paid == 500


def test_an_organizer_who_types_for_a_club_finds_the_way_back(desk, tournament, pik):
    back = f'href="/tournaments/{tournament.pk}/clubs/"'
    assert back in desk.get(pik.link_path).text
    assert back not in Client().get(pik.link_path).text
