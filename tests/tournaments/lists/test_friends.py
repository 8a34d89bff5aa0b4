from io import BytesIO

import pytest
from django.urls import reverse
from openpyxl import load_workbook
from pypdf import PdfReader
from rest_framework.test import APIClient

from clubs.models import Person
from clubs.services.members import member_create
from skatcore.errors import IllegalError
from tests.api_clients import API, ok
from tests.factories import PASSED, enter, game, list_at, make_list, make_series, pass_the_rest
from tests.tournaments.seasons.scenes import make_evening, make_members, make_season, scores
from tournaments.events.services.tournaments import tournament_finish
from tournaments.lists.selectors.sheets import sheet_of
from tournaments.lists.services.lists import list_set_online
from tournaments.lists.services.verification import list_differences
from tournaments.models import Entry, ScoreList, Series
from tournaments.paper.forms.grid import GridForm
from tournaments.standings.selectors.standings import fresh_standings

SEATS = {"seat_1": "Anna", "seat_2": "Bert", "seat_3": "Cora"}
GRAND_HAND = game(3, "grand", hand=True, redeal=True)


def open_list(names=("Anna", "Bert", "Cora"), **settings):
    phone = APIClient()
    made = ok(phone.post(f"{API}/lists/", {"names": names, **settings}), 201)
    return phone, f"{API}/lists/{made['id']}/"


def test_a_bierlachs_ends_at_its_limit_and_goes_on_after_an_undo(db):
    phone, url = open_list(scoring="bierlachs", options={"limit": 101})
    assert ok(phone.put(f"{url}hands/1/", game(2)))["entries"] == [-36, 0, -36]
    ok(phone.put(f"{url}hands/2/", game(1, won=False)))
    assert ok(phone.get(url))["games"] == 2
    page = phone.get(url.removeprefix(API), headers={"Accept-Language": "en"})
    assert "Anna has reached 101 and pays." in page.text
    ok(phone.put(f"{url}hands/3/", PASSED), 400)
    assert not list(list_differences())
    ok(phone.delete(f"{url}hands/2/?replaces=1"))
    assert ok(phone.get(url))["games"] is None


def test_a_bierlachs_series_ranks_by_its_minus_points(club, api):
    score_list = make_list(club, 3, scoring="bierlachs")
    enter(score_list, game(2), game(3, won=False))
    tournament = score_list.table.series.tournament
    assert [row.place.total for row in fresh_standings(tournament).rows] == [0, -36, -108]

    url = f"{API}/lists/{make_list(club, 3, scoring='bierlachs').pk}/totals/"
    seats = [{"points": points, "won": 3, "lost": 1} for points in (-301, -7, 50)]
    ok(api.put(url, {"seats": seats, "passed": 0}), 400)
    seats[2]["points"] = -50
    ok(api.put(url, {"seats": seats, "passed": 0}))
    sheet = ok(api.get(url.removesuffix("totals/")))
    assert (sheet["totals"][0]["points"], sheet["totals"][0]["total"]) == (-301, None)
    assert not list(list_differences())


def test_a_grand_hand_in_a_ramsch_round_leaves_the_deal_where_it_is(db):
    phone, url = open_list(names=list("ABCD"), games=8, house_rules=["schieberamsch"])
    for _retry in range(2):
        assert ok(phone.post(f"{url}ramsch/", {"first": 1}))["ramsch_deals"] == [1, 2, 3, 4]
    ok(phone.put(f"{url}hands/1/", GRAND_HAND))
    ok(phone.put(f"{url}hands/2/", {"game": "ramsch", "points": [0, 70, 0, 0], "pushes": 3}))
    ok(phone.put(f"{url}hands/3/", PASSED))

    def dealers():
        assert not list(list_differences())
        sheet = ok(phone.get(url))
        return [hand["dealer"] for hand in sheet["hands"]], sheet["games"]

    assert dealers() == ([1, 1, 2], 9)
    ok(phone.post(f"{url}hands/1/insert/", GRAND_HAND | {"replaces": 1, "declarer": 2}))
    assert dealers() == ([1, 1, 1, 2], 10)
    ok(phone.delete(f"{url}hands/1/?replaces=2&close_gap=true"))
    assert dealers() == ([1, 1, 2], 9)
    # Seat 2 would then have dealt the Ramsch that it lost.
    ok(phone.put(f"{url}hands/1/", game(3) | {"replaces": 4}), 400)
    assert ok(phone.delete(f"{url}ramsch/"))["ramsch_deals"] == [1, 2]


def test_the_grid_takes_pushed_ramsch_own_games_and_free_lines(club):
    rules = {"house_rules": ["schieberamsch", "free"], "options": {"own_games": {"Uno": 20}}}
    rows = {1: (2, "R", -720), 2: (1, 20, -40), 3: (3, "f", 20)}
    typed = {
        f"{number}-{name}": str(figure)
        for number, row in rows.items()
        for name, figure in zip(("seat", "base", "value"), row, strict=True)
    }
    score_list = make_list(club, 3, **rules)
    form = GridForm(typed, sheet_of(score_list))
    assert form.is_valid(), form.errors
    booked = enter(score_list, *(hand for _number, hand, _replaces in form.changes))
    assert [entry.value for entry in booked] == [-720, -40, 20]


def test_an_online_table_refuses_games_whose_rules_it_does_not_know(club):
    rules = {"options": {"own_games": {"Uno": 20}}}
    with pytest.raises(IllegalError, match="online table cannot"):
        list_set_online(score_list=make_list(club, 3, **rules), online=True)


def test_friends_settle_rename_start_again_and_delete(db, client):
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    rules = {"scoring": "plain", "limit": 501, "own_games": "Uno 20; Null Revolution: 92"}
    money = {"cents_per_point": "2", "currency": "CHF"}
    client.post(reverse("list-new"), SEATS | rules | money)
    first = ScoreList.objects.get()
    assert first.options == {"own_games": {"Uno": 20, "Null Revolution": 92}}
    enter(first, game(2))
    client.post(reverse("list-change", args=[first.pk]), SEATS | {"seat_2": "Berta Roth"})
    assert (
        "Anna pays Berta Roth 0.72\N{NO-BREAK SPACE}CHF."
        in client.get(first.get_absolute_url()).text
    )

    client.post(reverse("list-again", args=[first.pk]))
    second = ScoreList.objects.exclude(pk=first.pk).get()
    assert [who.name for who in second.occupants.all()] == ["Anna", "Berta Roth", "Cora"]
    assert (second.options, second.currency, second.played) == (first.options, "CHF", 0)

    client.post(reverse("list-delete", args=[first.pk]))
    assert client.get(first.get_absolute_url()).status_code == 404
    assert (Entry.objects.count(), Person.objects.count()) == (0, 3)


@pytest.mark.parametrize("text", ["Uno", "Uno 20, Uno 30", "Uno 20 Revolution 92", "Uno 0"])
def test_unclear_own_games_are_refused(db, client, text):
    page = client.post(reverse("list-new"), SEATS | {"scoring": "plain", "own_games": text})
    assert list(page.context["form"].errors) == ["own_games"]


def test_the_list_of_a_series_is_not_the_tables_to_delete(club, api):
    url = f"{API}/lists/{make_list(club).pk}/"
    ok(api.post(f"{url}delete/"), 400)
    ok(api.post(f"{url}again/"), 400)
    ok(api.patch(f"{url}names/", {"names": list("ABCD")}), 400)


def test_who_pays_whom_is_in_the_api_and_the_files(db):
    phone, url = open_list(scoring="plain")
    phone.credentials(HTTP_ACCEPT_LANGUAGE="en")
    ok(phone.put(f"{url}hands/1/", game(2)))
    money = ok(phone.put(f"{url}settlement/", {"cents_per_point": 2}))
    assert money["payments"] == [{"payer": seat, "payee": 1, "cents": 72} for seat in (0, 2)]

    pdf = PdfReader(BytesIO(phone.get(f"{url}list.pdf").content))
    tab = load_workbook(BytesIO(phone.get(f"{url}list.xlsx").content)).active
    for text in (pdf.pages[0].extract_text(), tab["A2"].value):
        assert "Cora pays Bert 0.72" in text


@pytest.mark.parametrize("rule", ["ramsch", "schieberamsch"])
def test_a_ramsch_with_the_points_of_all_three_still_goes_in(db, rule):
    """As a phone of version 1.0.0 sends it."""
    phone, url = open_list(house_rules=[rule])
    hand = {"game": "ramsch", "bock": False, "points": [70, 50, 0], "no_trick": [3]}
    assert ok(phone.put(f"{url}hands/1/", hand))["entries"] == [-140, 0, 0]


def own_game(name, worth=20):
    return {"game": "own", "name": name, "worth": worth, "declarer": 1, "won": True}


def test_a_season_and_statistics_take_bierlachs_own_games_and_free_lines(club, desk, api):
    (anna, *_others), season = make_members(club), make_season(club)
    evening = make_evening(club, 1, finish=False)
    rules = {"house_rules": ["free"], "options": {"own_games": {"Uno": 20}}}
    score_list = list_at(make_series(evening, [3], scoring="bierlachs", **rules))
    enter(
        score_list, own_game("Uno"), game(2), {"game": "free", "entries": [0, 0, -5], "note": "x"}
    )
    pass_the_rest(score_list)
    tournament_finish(tournament=evening)

    assert scores(season) == {"Bert": -20, "Anna": -36, "Cora": -61}
    assert desk.get(reverse("club-statistics", args=[club.pk]), {"year": 2025}).status_code == 200
    page = desk.get(reverse("player-statistics", args=[club.pk, anna.person_id]), {"year": 2025})
    assert [record.won for _name, record in page.context["by_game"] if record.played] == [1]


def test_anonymising_reaches_notes_and_renames_an_own_game_everywhere_or_nowhere(club, api):
    otto = member_create(club=club, first_name="Otto", last_name="Krause")
    rules = {"house_rules": ["free"], "options": {"own_games": {"Otto spezial mit Ass": 20}}}
    score_list = make_list(club, 3, **rules)
    free = {"game": "free", "entries": [0, 0, -5], "note": "Otto Krause vergab"}
    enter(score_list, *[own_game("Otto spezial mit Ass")] * 2, free)
    url = f"{API}/clubs/{club.pk}/people/{otto.person_id}/anonymise/"
    (doubtful,) = [each["key"] for each in ok(api.get(url))["places"] if not each["is_certain"]]

    ok(api.post(url, {"also": [doubtful]}))

    assert "Otto" not in str(
        [*Entry.objects.values(), *ScoreList.objects.values(), *Series.objects.values()]
    )
    assert score_list.entries.get(number=3).data["note"] == f"N. N. {otto.person_id} vergab"
    assert not list(list_differences())
