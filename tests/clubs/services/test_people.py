from datetime import date
from io import BytesIO

import pytest
from django.test import Client
from pypdf import PdfReader

from clubs.models import Due, Member, Person, Role, User
from clubs.registry import HOLDINGS
from clubs.selectors import guests_of
from clubs.services.dues import due_set
from clubs.services.members import member_create, member_update
from tests import factories
from tests.api_clients import API, client_of, everything_stored, ok
from tournaments.entrants.services.entrants import entrant_update, entrants_add
from tournaments.models import CashAccount, Entry
from tournaments.side_rankings.services.side_rankings import side_ranking_create, team_create
from tournaments.standings.services.standings import standings_refresh


def evening(club, *players, **settings):
    """The first player wins Clubs with 2: 36 and 50."""
    tournament = factories.make_tournament(club, [], **settings)
    people = [
        {"member": each.pk} if isinstance(each, Member) else {"name": each} for each in players
    ]
    entrants_add(
        tournament=tournament, people=[*people, {"name": "Bo"}, {"name": "Cy"}, {"name": "Di"}][:4]
    )
    score_list = factories.list_at(factories.make_series(tournament, [4]))
    factories.enter(score_list, factories.PASSED, factories.game(1))
    standings_refresh(tournament_id=tournament.pk)
    return tournament


def totals(person):
    return list(person.occupancies.filter(entrant__person=person).values_list("total", flat=True))


@pytest.fixture
def eva(club):
    details = {"birth_date": date(1960, 7, 8), "phone": "030 4711", "member_number": "0815"}
    return member_create(club=club, first_name="Eva", last_name="Quandt", **details)


@pytest.fixture
def base(club):
    return f"{API}/clubs/{club.pk}"


def test_every_model_that_points_at_a_person_takes_part_in_merging():
    """A new one needs a `Holding` in its app's `club_records` module."""
    pointing = {
        (relation.related_model, relation.field.name)
        for model in (Person, Member)
        for relation in model._meta.get_fields(include_hidden=True)
        if relation.auto_created and not relation.concrete
    }
    assert pointing - {(Member, "person")} == {(each.model, each.field) for each in HOLDINGS}


def test_a_merge_keeps_results_money_and_the_account(api, club, base, eva):
    user = factories.make_user("eva")
    twin = member_create(club=club, last_name="Quant", email="e@example.org", user=user)
    evening(club, eva)
    evening(club, twin)
    due_set(member=eva, year=2025, cents=3000)
    due_set(member=twin, year=2025, cents=2500, paid_on=date(2025, 2, 1))
    due_set(member=twin, year=2024, cents=2000)

    merged = ok(api.post(f"{base}/members/{eva.pk}/merge/", {"duplicate": twin.pk}))

    assert [merged[key] for key in ("last_name", "email", "phone")] == [
        "Quandt",
        "e@example.org",
        "030 4711",
    ]
    assert user.memberships.get() == eva
    assert totals(eva.person) == [86, 86]
    assert list(eva.dues.order_by("year").values_list("cents", "paid_on")) == [
        (2000, None),
        (2500, date(2025, 2, 1)),
    ]
    assert not Person.objects.filter(last_name="Quant").exists()


def test_two_who_played_in_one_tournament_are_not_merged(api, club, base, eva):
    twin = member_create(club=club, last_name="Quant")
    evening(club, eva, twin)
    before = everything_stored()
    refusal = ok(api.post(f"{base}/members/{eva.pk}/merge/", {"duplicate": twin.pk}), 400)
    assert "two people" in refusal["detail"]
    ok(api.post(f"{base}/members/{eva.pk}/merge/", {"duplicate": eva.pk}), 400)
    assert everything_stored() == before


def test_an_entry_that_never_played_gives_way(desk, club, eva):
    twin = member_create(club=club, last_name="Quandt")
    tournament = evening(club, twin)
    entrants_add(tournament=tournament, people=[{"member": eva.pk, "has_paid": True}])
    desk.post(f"/clubs/{club.pk}/members/{eva.pk}/merge/", {"duplicate": twin.pk})
    assert list(eva.person.entrants.values_list("start_number", "has_paid")) == [(1, True)]


@pytest.mark.parametrize(
    ("played", "idle"), [("paid", "paid"), ("settled", "paid"), ("exempt", "paid"), ("", "settled")]
)
def test_no_payment_is_lost_with_the_entry_that_gives_way(api, club, base, eva, played, idle):
    twin = member_create(club=club, last_name="Quandt")
    tournament = evening(club, twin)
    entrants_add(tournament=tournament, people=[{"member": eva.pk}])
    for member, money in ((twin, played), (eva, idle)):
        entrant = member.person.entrants.get()
        entrant_update(entrant=entrant, has_paid=money == "paid")
        account = {"settled": {"settled_net": -500}, "exempt": {"terms": "exempt"}}
        CashAccount.objects.create(entrant=entrant, **account.get(money, {}))
    before = everything_stored()
    refusal = ok(api.post(f"{base}/members/{eva.pk}/merge/", {"duplicate": twin.pk}), 400)
    assert "money is booked for start number" in refusal["detail"]
    assert everything_stored() == before


def test_a_guest_joins_with_the_results_of_the_chosen_visits(api, desk, club, base, eva):
    for _ in range(3):
        evening(club, "Udo Link")
    first, second, third = (
        row["id"] for row in ok(api.get(f"{base}/guests/?search=link"))["results"]
    )

    desk.post(f"/clubs/{club.pk}/guests/{first}/", {"also": [second]})
    assert totals(club.members.get(person__last_name="Link").person) == [86, 86]
    ok(api.post(f"{base}/people/{third}/join/", {"member": eva.pk}))
    assert totals(eva.person) == [86]
    assert not guests_of(club, search="link")


def test_another_clubs_guest_cannot_be_taken_along(api, club, base):
    ours = evening(club, "Udo Link").entrants.first().person
    theirs = evening(factories.make_club("Pik Ass"), "Udo Link").entrants.first().person
    ok(api.post(f"{base}/people/{ours.pk}/join/", {"also": [theirs.pk]}), 404)
    ok(api.post(f"{base}/people/{theirs.pk}/anonymise/"), 404)


def test_anonymising_leaves_every_sum_and_no_trace(api, club, base, eva):
    member_update(member=eva, user=factories.make_user("quandt"), email="quandt@example.org")
    score_list = factories.list_at(evening(club, eva).series.get())
    Entry.objects.update(reason="Eva Quandt asked", author=eva.user)
    due_set(member=eva, year=2025, cents=3000, paid_on=date(2025, 1, 5))

    ok(api.post(f"{base}/people/{eva.person_id}/anonymise/"))

    stored = str(everything_stored()).lower()
    assert [
        trace for trace in ("quandt", "'eva", "030 4711", "'0815'", "(1960,") if trace in stored
    ] == []
    assert factories.totals(score_list) == [86, 0, 0, 0]
    assert Due.objects.get().cents == 3000
    ok(api.get(f"{base}/members/{eva.pk}/"), 404)


def test_the_last_admin_is_neither_anonymised_nor_merged_away(api, club, base):
    admin = club.members.get()
    other = factories.make_account(club, Role.MEMBER).memberships.get()
    for answer in (
        api.post(f"{base}/people/{admin.person_id}/anonymise/"),
        api.post(f"{base}/members/{other.pk}/merge/", {"duplicate": admin.pk}),
    ):
        assert "needs an admin" in ok(answer, 400)["detail"]
    assert User.objects.count() == 2


def test_members_download_their_own_data_without_any_secret(club, base, eva):
    member_update(member=eva, user=factories.make_user("eva"))
    entrant = evening(club, eva).entrants.first()
    answer = client_of(eva.user).get(f"{base}/people/{eva.person_id}/data.json")

    data = ok(answer)
    assert data["person"]["birth_date"] == "1960-07-08"
    assert data["memberships"][0]["phone"] == "030 4711"
    assert [row["total"] for row in data["lists"]] == [86]
    assert [(row["number"], row["value"]) for row in data["games_as_declarer"]] == [(2, 36)]
    assert entrant.token not in answer.text


def test_the_public_sees_initials_and_the_club_the_name(api, desk, club, base, eva):
    tournament = evening(club, eva, is_public=True)
    ok(api.put(f"{base}/people/{eva.person_id}/", {"by_initials": True}))
    page = f"/tournaments/{tournament.pk}/standings/"

    tandems = side_ranking_create(tournament=tournament, kind="tandem")
    team_create(ranking=tandems, members=[each.pk for each in tournament.entrants.all()[:2]])

    for url in (page, f"{API}{page}", tandems.get_absolute_url()):
        public = Client().get(url).text
        assert "E. Q." in public
        assert [word for word in ("Quandt", "1960", "030 4711") if word in public] == []
        assert "Eva Quandt" in desk.get(url).text
    file = Client().get(f"{API}/tournaments/{tournament.pk}/standings.pdf").content
    assert "E. Q." in PdfReader(BytesIO(file)).pages[0].extract_text()
