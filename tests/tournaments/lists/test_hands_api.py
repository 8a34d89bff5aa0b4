import pytest

from skatcore.jass import hand as jass
from skatcore.skat.hand import Hand
from skatcore.watten import hand as watten
from tests.api_clients import API, everything_stored, ok, phone_at, results_stored, table_url
from tests.factories import (
    PASSED,
    enter,
    game,
    list_at,
    make_list,
    make_series,
    make_tournament,
    pass_the_rest,
    totals,
)
from tournaments.lists.api.hands import HandBody
from tournaments.series.services.series import series_finish


@pytest.fixture
def four(club):
    return make_list(club, 4, games=36, count="per_table")


@pytest.fixture
def phone(four):
    return phone_at(four)


@pytest.fixture
def url(four):
    return table_url(four)


def lines(client, url):
    return [(hand["number"], hand["value"]) for hand in ok(client.get(url))["hands"]]


def test_a_won_and_a_lost_game_reach_the_list(phone, four, url):
    won = ok(phone.put(f"{url}hands/1/", game(2, "hearts", -1, schneider=True, bid=24)))
    lost = ok(phone.put(f"{API}/lists/{four.pk}/hands/2/", game(3, won=False)))

    assert won == {"value": 30, "entries": [0, 30, 0, 0], "revision": 1}
    assert lost == {"value": -72, "entries": [0, 0, -72, 0], "revision": 1}
    sheet = ok(phone.get(url))
    assert sheet["hands"][1] == {"number": 2, "dealer": 2, **lost, **game(3, won=False)}
    assert [(t["points"], t["won"], t["lost"], t["total"]) for t in sheet["totals"]] == [
        (0, 0, 0, 30),
        (30, 1, 0, 110),
        (-72, 0, 1, -122),
        (0, 0, 0, 30),
    ]


def test_a_ramsch_charges_each_seat_that_ties(api, club):
    url = table_url(make_list(club, 3, house_rules=["ramsch"]))
    ramsch = {"game": "ramsch", "points": [0, 60, 60], "no_trick": [1]}
    assert ok(api.put(f"{url}hands/1/", ramsch))["entries"] == [0, -120, -120]


@pytest.mark.parametrize(
    ("number", "hand", "field", "cause"),
    [
        (1, game(1), "declarer", "deals game 1 and sits out"),
        (1, game(2, "grand", 5), "matadors", "1 to 4 matadors"),
        (1, game(2, "null", 0, schneider=True), "schneider", "Null game has no Schneider"),
        (37, game(2), "number", "no game 37: this list has 36 games"),
        (0, game(2), "number", "no game 0"),
        (1, game(2, bid=19), "bid", "19 is not a possible bid"),
        (1, game(2, kontra=True), "kontra", "without Kontra"),
        (1, game(2, shneider=True), "shneider", "no field “shneider”"),
        (1, game("2"), "declarer", "wrong kind"),
        (1, game(2, entry_id="x" * 65), "entry_id", "64 characters"),
        (1, [game(2)], "non_field_errors", "Expected a dictionary"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(phone, url, number, hand, field, cause):
    before = everything_stored()
    assert cause in ok(phone.put(f"{url}hands/{number}/", hand), 400)[field][0]
    assert everything_stored() == before


def test_a_finished_series_takes_only_retries_and_corrections_with_a_reason(api, phone, four, url):
    ok(phone.put(f"{url}hands/1/", game(2, entry_id="a")))
    pass_the_rest(four)
    series_finish(series=four.table.series)
    before = results_stored()
    correction = game(3, replaces=1, reason="Wrong column")

    assert "is finished" in ok(phone.put(f"{url}hands/1/", correction), 400)["detail"]
    assert "is finished" in ok(phone.delete(f"{url}hands/1/?replaces=1"), 400)["detail"]
    assert "with a reason" in ok(api.put(f"{url}hands/1/", game(3, replaces=1)), 400)["detail"]
    assert ok(phone.put(f"{url}hands/1/", game(2, entry_id="a")))["revision"] == 1
    assert ok(phone.put(f"{url}hands/1/", game(2)))["revision"] == 1
    assert results_stored() == before
    assert [event.what for event in four.events.all()] == ["refused"]

    ok(api.put(f"{url}hands/1/", correction))
    assert totals(four) == [0, 0, 86, 0]


def test_a_second_phone_sees_both_versions_and_chooses(phone, four, url):
    other = phone_at(four)
    ok(phone.put(f"{url}hands/1/", game(2, entry_id="a")))
    before = results_stored()

    assert ok(other.put(f"{url}hands/1/", game(2, entry_id="b")))["revision"] == 1
    conflict = ok(other.put(f"{url}hands/1/", game(3, "grand", entry_id="c")), 409)
    assert results_stored() == before
    assert [event.hand for event in four.events.all()] == [game(3, "grand")]
    assert (conflict["current"]["hand"], conflict["current"]["value"]) == (game(2), 36)
    assert (conflict["sent"]["hand"], conflict["sent"]["value"]) == (game(3, "grand"), 72)

    chosen = game(3, "grand", entry_id="c", replaces=conflict["current"]["revision"])
    assert ok(other.put(f"{url}hands/1/", chosen))["revision"] == 2
    ok(phone.put(f"{url}hands/1/", game(4, replaces=1)), 409)
    assert lines(phone, url) == [(1, 72)]


def test_a_late_retry_never_revives_an_undone_hand(phone, four, url):
    first = ok(phone.put(f"{url}hands/1/", game(2, entry_id="a")))
    assert ok(phone.delete(f"{url}hands/1/", {"replaces": 1}))["revision"] == 2

    assert ok(phone.put(f"{url}hands/1/", game(2, entry_id="a"))) == first
    assert ok(phone.put(f"{url}hands/1/", game(2)), 409)["current"]["hand"] is None
    assert ok(phone.delete(f"{url}hands/1/", {"replaces": 1}))["revision"] == 2
    sheet = ok(phone.get(url))
    assert (sheet["hands"], sheet["removed"]) == ([], [{"number": 1, "revision": 2}])
    assert totals(four) == [0, 0, 0, 0]

    assert ok(phone.put(f"{url}hands/1/", game(2, replaces=2)))["revision"] == 3


def test_an_undo_needs_the_current_revision(phone, four, url):
    enter(four, game(2))
    ok(phone.delete(f"{url}hands/1/"), 409)
    ok(phone.delete(f"{url}hands/1/?replaces=7"), 409)
    assert "not been entered" in ok(phone.delete(f"{url}hands/2/?replaces=1"), 400)["detail"]
    assert lines(phone, url) == [(1, 36)]


def test_inserting_and_removing_move_the_later_games_and_leave_a_history(api, club):
    three = make_list(club, 3)
    url = table_url(three)
    enter(three, game(1), game(2, "grand"))
    forgotten = game(3, "hearts", replaces=1, entry_id="i", reason="Forgotten")

    for _ in range(2):
        assert ok(api.post(f"{url}hands/2/insert/", forgotten))["entries"] == [0, 0, 30]
    assert lines(api, url) == [(1, 36), (2, 30), (3, 72)]
    for _ in range(2):
        ok(api.delete(f"{url}hands/1/?replaces=1", {"close_gap": True, "entry_id": "r"}))
    assert lines(api, url) == [(1, 30), (2, 72)]
    assert totals(three) == [0, 122, 80]

    history = ok(api.get(f"{url}history/"))["results"]
    assert [(row["number"], row["change"], row["value"]) for row in history] == [
        (1, "entered", 36),
        (2, "entered", 72),
        (3, "moved", 72),
        (2, "inserted", 30),
        (1, "removed", 0),
        (1, "moved", 30),
        (2, "moved", 72),
        (3, "moved", 0),
    ]
    inserted = history[3]
    assert (inserted["said"], inserted["reason"]) == (game(3, "hearts"), "Forgotten")
    assert (inserted["origin"], inserted["author"]) == ("desk", "admin-0")
    assert ok(phone_at(three).get(f"{url}history/"))["results"][3]["author"] is None


def test_an_insertion_that_would_make_a_declarer_the_dealer_changes_nothing(phone, four, url):
    enter(four, game(2), game(4))
    before = everything_stored()
    refusal = ok(phone.post(f"{url}hands/1/insert/", {**PASSED, "replaces": 1}), 400)
    assert "Game 1 would become game 2" in refusal["detail"]
    assert everything_stored() == before


@pytest.mark.parametrize("entrants", [4, 120])
def test_an_ordinary_hand_takes_a_fixed_number_of_queries(
    api, club, entrants, django_assert_num_queries
):
    score_list = list_at(make_series(make_tournament(club, entrants), [4] * (entrants // 4)))
    url, phone = table_url(score_list), phone_at(score_list)
    ok(phone.put(f"{url}hands/1/", PASSED))

    with django_assert_num_queries(13):
        ok(phone.put(f"{url}hands/2/", game(3, entry_id="a")))
    with django_assert_num_queries(13):
        ok(api.put(f"{url}hands/3/", game(4, entry_id="b")))


def test_the_schema_documents_exactly_the_fields_of_a_hand():
    kinds = (Hand, jass.Hand, watten.Hand, watten.Game)
    assert set(HandBody().fields) == {name for kind in kinds for name in kind.__dataclass_fields__}
