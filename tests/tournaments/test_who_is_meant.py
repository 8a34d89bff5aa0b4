"""Every form and route that takes a name asks the one matcher."""

from datetime import date
from importlib import import_module

import pytest
from django.apps import apps
from django.urls import reverse

from clubs.models import Person
from clubs.selectors import guests_of
from clubs.services.members import member_create
from clubs.services.people import person_show_by_initials
from skatcore.competition.seating.wishes import Player
from skatcore.errors import IllegalError
from skatcore.matching.clubs import is_team_of
from tests.factories import make_club, make_list, make_series, make_tournament
from tournaments.entrants.selectors.lookup import entrant_meant
from tournaments.entrants.services.entrants import entrant_update, entrants_add
from tournaments.entrants.services.registration import entrant_register
from tournaments.league.services.leagues import league_create, league_team_create, match_create
from tournaments.models import ScoreList
from tournaments.series.selectors.seating import has_several_clubs

REGISTERED = ["Jürgen Schäfer", "Josef Brandl", "Hans Schmidt"]


@pytest.fixture
def open_day(club):
    tournament = make_tournament(club, REGISTERED, takes_registrations=True)
    tournament.entrants.exclude(person__last_name="Schmidt").update(status="registered")
    return tournament


def state(tournament):
    return [(each.name, each.status) for each in tournament.entrants.all()]


def check_in(desk, tournament, name, **more):
    return desk.post(reverse("entrants", args=[tournament.pk]), {"name": name, **more})


def questions(page, form="form"):
    assert 'id="questions"' in page.text
    return page.context[form].inquiry.questions


def offered(page):
    (question,) = questions(page)
    return [candidate.name for candidate in question.candidates]


def answer(page, said):
    return {f"who-{questions(page)[0].key}": said}


def send(api, tournament, *people):
    return api.post(f"/api/v1/tournaments/{tournament.pk}/entrants/", people, format="json")


@pytest.mark.parametrize("typed", ["Jürgen Schäfer", "SCHAEFER, Juergen", "1"])
def test_check_in_takes_the_registered_player(desk, open_day, typed):
    assert check_in(desk, open_day, typed, club_name="Pik As").status_code == 302
    assert state(open_day) == list(
        zip(REGISTERED, ["present", "registered", "present"], strict=True)
    )


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Schaefer", "Jürgen Schäfer"),
        ("jü schä", "Jürgen Schäfer"),
        ("Schmidt", "Hans Schmidt"),
        ("Hans Schmidt", "Hans Schmidt"),
        ("Josef Brand", "Josef Brandl"),
    ],
)
def test_check_in_asks_and_changes_nothing(desk, open_day, typed, meant):
    before = state(open_day)
    assert offered(check_in(desk, open_day, typed)) == [meant]
    assert state(open_day) == before


@pytest.mark.parametrize("typed", ["99", "???"])
def test_what_is_no_name_adds_nobody(desk, open_day, typed):
    assert check_in(desk, open_day, typed).context["form"].errors
    assert open_day.entrants.count() == 3


def test_an_answer_decides_but_only_for_the_name_that_was_asked_about(desk, open_day):
    page = check_in(desk, open_day, "Josef Brand")
    yes = answer(page, questions(page)[0].candidates[0].person)
    check_in(desk, open_day, "Zoe Zaun", **yes)
    check_in(desk, open_day, "Josef Brand", **answer(page, "new"))
    assert state(open_day)[1][1] == "registered"
    assert state(open_day)[3:] == [("Zoe Zaun", "present"), ("Josef Brand", "present")]
    page = check_in(desk, open_day, "Brandl")
    check_in(desk, open_day, "Brandl", **answer(page, questions(page)[0].candidates[0].person))
    assert (state(open_day)[1][1], open_day.entrants.count()) == ("present", 5)


def test_several_names_are_answered_at_once(desk, club, open_day):
    member = member_create(club=club, first_name="Ute", last_name="Meier")
    url = reverse("entrants-pick", args=[open_day.pk])
    typed = {"names": "Ute Meyer\nOtto Lang\nLang, Otto"}
    similar, repeated = questions(desk.post(url, typed))
    offers = {f"offer-{similar.key}": member.person_id, f"offer-{repeated.key}": "skip"}
    desk.post(url, typed | offers | {"all-answers": "yes"})
    assert [name for name, _ in state(open_day)[3:]] == ["Ute Meier", "Otto Lang"]


def test_an_evening_waits_for_the_answer_about_a_ticked_name(desk, club):
    member = member_create(club=club, first_name="Ute", last_name="Meier")
    url = reverse("evening-new", args=[club.pk])
    typed = {"members": member.pk, "names": "Meier Ute\nOtto Lang\nEva Roth", "as_members": "on"}
    form = desk.get(url).context
    for each in (form["form"], form["series_form"], form["rules_form"]):
        typed |= {f.html_name: f.value() for f in each if f.value() not in (None, False)}
    page = desk.post(url, {"keeping": "phones"} | typed)
    (question,) = questions(page, "people_form")
    assert (question.reason, club.tournaments.count(), club.members.count()) == ("repeated", 0, 2)
    desk.post(url, {"keeping": "phones", f"who-{question.key}": "skip"} | typed)
    assert [name for name, _ in state(club.tournaments.get())] == [
        "Ute Meier",
        "Otto Lang",
        "Eva Roth",
    ]


def test_the_api_names_a_doubt_and_changes_nobody(api, open_day):
    brandl = open_day.entrants.get(start_number=2)
    same, perhaps = send(api, open_day, {"name": "Juergen Schaefer"}, {"name": "Josef Brand"}).data
    assert (same["start_number"], "perhaps" in same) == (1, False)
    (doubt,) = perhaps["perhaps"]
    assert doubt["reason"] == "similar_name"
    assert [each["person"] for each in doubt["candidates"]] == [brandl.person_id]
    assert state(open_day)[1::2] == [("Josef Brandl", "registered"), ("Josef Brand", "present")]
    assert send(api, open_day, {"person": brandl.person_id}).data[0]["id"] == brandl.pk


def test_the_api_reaches_no_person_of_another_club(api, open_day):
    assert send(api, open_day, {"person": Person.objects.create().pk}).status_code == 400


def test_a_guest_who_returns_three_ways_is_one_person_with_his_wish(desk, api, club):
    first = make_tournament(club, ["Otto Krause"]).entrants.get().person
    person_show_by_initials(club_id=club.pk, person=first, by_initials=True)
    check_in(desk, make_tournament(club, 0), "Krause, Otto")
    send(api, make_tournament(club, 0), {"name": "otto krause"})
    entrant_register(
        tournament=make_tournament(club, 0, takes_registrations=True), name="Otto Krause"
    )
    guest = guests_of(club).get()
    assert (guest.entrants.count(), guest.public_name) == (4, "O. K.")


def test_old_records_of_one_guest_raise_no_question_unless_they_met(desk, club):
    for names in (["Otto Krause"], ["Otto Krause"], ["Eva Roth", "Eva Roth"]):
        make_tournament(club, names)
    today = make_tournament(club, 0)
    Person.objects.update(is_unmatched=True)
    assert check_in(desk, today, "Otto Krause").status_code == 302
    assert guests_of(club, search="Krause").count() == 2
    assert offered(check_in(desk, today, "Eva Roth")) == ["Eva Roth", "Eva Roth"]


def test_namesakes_of_two_clubs_stay_apart(api, club):
    for name in ("SC Pik As Gera e.V.", "Herz Dame", "Pik As Gera"):
        send(api, make_tournament(club, 0), {"name": "Dieter Becker", "club_name": name})
    assert sorted(guest.entrants.count() for guest in guests_of(club)) == [1, 2]


def test_another_name_on_one_visit_leaves_the_others_alone(api, club):
    first, second = make_tournament(club, ["Otto Krause"]), make_tournament(club, 3)
    send(api, second, {"name": "Otto Krause"})
    series = make_series(second)
    entrant_update(entrant=second.entrants.last(), name="Fritz Lang")
    assert (first.entrants.get().name, second.entrants.last().name) == ("Otto Krause", "Fritz Lang")
    assert series.occupants.filter(person__last_name="Lang").count() == 1


def test_a_stranger_is_asked_nothing_and_becomes_no_member(client, club, open_day):
    member = member_create(club=club, first_name="Ute", last_name="Meier", by_initials=True)
    for name in ("Josef Brand", "Ute Meier"):
        assert (
            "Brandl"
            not in client.post(open_day.registration_path, {"name": name}, follow=True).text
        )
    ute = open_day.entrants.get(start_number=5).person
    assert (ute == member.person, ute.public_name) == (False, "U. M.")
    assert client.post(open_day.registration_path, {"name": "Brandl Josef"}).context["form"].errors


def test_a_pair_is_checked_in_by_either_name_or_order(desk, club):
    tournament = make_tournament(club, 0, game="watten")
    pairs = ["Anna Berg / Otto Lang", "Eva Roth / Max Huber"]
    entrants_add(tournament=tournament, people=[{"name": n, "status": "registered"} for n in pairs])
    check_in(desk, tournament, "Otto Lang / Anna Berg")
    check_in(desk, tournament, "Huber")
    assert state(tournament) == [(name, "present") for name in pairs]


def test_friends_are_asked_about_a_name_typed_twice(client, db):
    typed = {"seat_1": "Jörg", "seat_2": "Ute", "seat_3": "joerg"}
    typed["scoring"] = client.get(reverse("list-new")).context["form"].initial["scoring"]
    page = client.post(reverse("list-new"), typed)
    assert (offered(page), ScoreList.objects.count()) == ([], 0)
    assert client.post(reverse("list-new"), typed | answer(page, "new")).status_code == 302


def test_own_lots_take_another_spelling_but_no_similar_name(open_day):
    assert entrant_meant(open_day, "Schaefer").start_number == 1
    with pytest.raises(IllegalError, match="2 = Josef Brandl"):
        entrant_meant(open_day, "Josef Brand")


def test_spellings_of_a_club_are_one_club(club):
    assert Player(1, "SC Pik As Gera e.V.").group("club") == Player(2, "Pik As Gera").group("club")
    tournament = make_tournament(club, 0)
    clubs = ["Kreuz-Bube", "Kreuzbube", "Kreuz Bube"]
    entrants_add(tournament=tournament, people=[{"name": "X", "club_name": c} for c in clubs])
    assert not has_several_clubs(tournament)


@pytest.mark.parametrize(
    ("club_name", "team", "is_own"),
    [
        ("SC Pik As Gera e.V.", "Pik As Gera II", True),
        ("Kreuz Bube", "Kreuzbube 2", True),
        ("Kreuz Bube", "SG Kreuz-Bube Jena", True),
        ("Pik As Gera", "Pik As Jena", False),
        ("1. SC Gera", "2. SC Gera", False),
    ],
)
def test_a_team_that_bears_the_clubs_name(club_name, team, is_own):
    assert is_team_of(club_name, team) is is_own


def test_the_member_form_asks_and_a_guest_brings_his_results(desk, api, club):
    guest = make_tournament(club, ["Otto Krause"]).entrants.get().person
    url, typed = reverse("members", args=[club.pk]), {"first_name": "Otto", "last_name": "Krauße"}
    page = desk.post(url, typed)
    assert offered(page) == ["Otto Krause"]
    desk.post(url, typed | answer(page, guest.pk))
    assert club.members.filter(person=guest).exists()
    typed["last_name"] = "Krause"
    desk.post(url, typed | answer(desk.post(url, typed), guest.pk))
    assert club.members.count() == 2
    added = api.post(f"/api/v1/clubs/{club.pk}/members/", typed, format="json")
    assert added.data["perhaps"][0]["candidates"][0]["person"] == guest.pk


def test_old_records_of_a_guest_are_merged_by_page_and_api(desk, api, club):
    names = ["Otto Krause", "Krause Otto", "Otto Krause"]
    one, two, three = (make_tournament(club, [name]).entrants.get().person for name in names)
    Person.objects.filter(pk=two.pk).update(by_initials=True)
    desk.post(reverse("guest", args=[club.pk, one.pk]), {"also": two.pk, "stays_a_guest": ""})
    api.post(f"/api/v1/clubs/{club.pk}/people/{one.pk}/merge/", {"also": [three.pk]}, format="json")
    guest = guests_of(club).get()
    assert (guest.entrants.count(), guest.public_name) == (3, "O. K.")


def test_the_upgrade_gives_a_guests_later_visits_his_wish_in_that_club_only(club):
    visits = [(club, "Otto Krause"), (club, "Krause Otto"), (club, "Eva Roth")]
    visits.append((make_club("Herz Dame"), "Otto Krause"))
    people = [make_tournament(at, [name]).entrants.get().person_id for at, name in visits]
    Person.objects.filter(pk=people[0]).update(by_initials=True)
    import_module("clubs.migrations.0004_initials_for_every_visit").spread_the_wish(apps, None)
    assert {person.pk for person in Person.objects.filter(by_initials=True)} == set(people[:2])


def test_a_stand_in_is_a_known_person_and_a_latecomer_is_asked_about(desk, club):
    guest = make_tournament(club, ["Otto Krause"]).entrants.get().person
    score_list = make_list(club)
    tournament = score_list.table.series.tournament
    (late,) = entrants_add(tournament=tournament, people=[{"name": "Eva Roth"}])
    url = reverse("list-players", args=[score_list.pk])
    first, second, *_rest = score_list.occupants.all()
    desk.post(url, {"leaver": first.pk, "from_game": 1, "stand_in": "Krause Otto"})
    typed = {"leaver": second.pk, "from_game": 1, "stand_in": "Eva Roth"}
    desk.post(url, typed | answer(desk.post(url, typed), late.person_id))
    seated = list(score_list.occupants.values_list("person", "entrant"))
    assert seated[:2] == [(guest.pk, None), (late.person_id, late.pk)]


def test_a_line_up_asks_about_a_similar_name(desk, club):
    member = member_create(club=club, first_name="Ute", last_name="Meier")
    league = league_create(club=club, name="Liga")
    teams = [league_team_create(league=league, name=name) for name in ("Kreuzbube II", *"ABC")]
    match = match_create(league=league, day=1, date=date(2026, 3, 7), teams=[t.pk for t in teams])
    url = reverse("line-ups", args=[match.pk])
    names = ["Ute Meyer", "Otto Lang", "Eva Roth"]
    typed = {f"team{teams[0].pk}-player{at}": name for at, name in enumerate(names)}
    page = desk.post(url, typed)
    (question,) = page.context["forms"][0].inquiry.questions
    assert (question.key in page.text, match.tournament.entrants.count()) == (True, 0)
    desk.post(url, typed | {f"who-{question.key}": member.person_id})
    assert match.tournament.entrants.first().person == member.person
