import pytest

from tests.api_clients import API, everything_stored, ok
from tests.factories import list_at, make_series, make_tournament, pass_the_rest


def seats(series):
    return [table["seats"] for table in series["tables"]]


def entrant_ids(tournament):
    return list(tournament.entrants.values_list("pk", flat=True))


def test_eleven_are_seated_by_lot_and_counted_per_player(api, club):
    tournament = make_tournament(club, 11)
    url = f"{API}/tournaments/{tournament.pk}/series/"
    series = ok(api.post(url, {"games": 36}), 201)

    assert [(t["number"], len(t["seats"]), t["games"]) for t in series["tables"]] == [
        (1, 4, 48),
        (2, 4, 48),
        (3, 3, 36),
    ]
    assert sorted(pk for table in seats(series) for pk in table) == entrant_ids(tournament)
    assert (series["state"], series["seating"], series["house_rules"]) == ("draft", "lot", [])
    assert ok(api.get(f"{API}/series/{series['id']}/")) == series
    assert [each["id"] for each in ok(api.get(url))["results"]] == [series["id"]]
    assert "already been drawn" in ok(api.post(url, {"games": 36, "number": 1}), 409)["detail"]


@pytest.mark.parametrize(
    ("entrants", "body", "field", "cause"),
    [
        (2, {"games": 12}, "seating", "at least three players, not 2"),
        (4, {"games": 13}, "games", "multiple of 3"),
        (4, {"games": 18, "count": "per_table"}, "games", "whole rounds at a table of 4"),
        (4, {"games": 12, "seating": "hand"}, "seating", "not a valid choice"),
        (4, {"games": 12, "seating": []}, "seating", "Everyone needs a seat"),
        (4, {"games": 12, "seating": [[2**62] * 4]}, "seating", "not taking part"),
        (4, {}, "games", "required"),
    ],
)
def test_an_impossible_series_names_its_cause(api, club, entrants, body, field, cause):
    url = f"{API}/tournaments/{make_tournament(club, entrants).pk}/series/"
    before = everything_stored()
    assert cause in ok(api.post(url, body), 400)[field][0]
    assert everything_stored() == before


def test_a_draft_is_seated_by_hand_swapped_redrawn_and_discarded(api, club):
    tournament = make_tournament(club, 7)
    a, b, c, d, e, f, g = entrant_ids(tournament)
    by_hand = {"games": 12, "seating": [[g, f, e], [a, b, c, d]], "house_rules": ["bock", "bock"]}
    series = ok(api.post(f"{API}/tournaments/{tournament.pk}/series/", by_hand), 201)
    url = f"{API}/series/{series['id']}/"

    assert (seats(series), series["seating"]) == (by_hand["seating"], "hand")
    assert seats(ok(api.post(f"{url}swap/", {"entrants": [a, g]}))) == [[a, f, e], [g, b, c, d]]
    assert "entrants" in ok(api.post(f"{url}swap/", {"entrants": [a, a]}), 400)
    redrawn = ok(api.post(f"{url}redraw/", {"games": 24}))
    assert [table["games"] for table in redrawn["tables"]] == [32, 24]
    assert (redrawn["seating"], redrawn["house_rules"]) == ("lot", ["bock"])
    ok(api.delete(url), 204)
    ok(api.get(url), 404)


def test_a_series_is_started_finished_and_reopened(api, club):
    series = make_series(make_tournament(club), start=False)
    url = f"{API}/series/{series.pk}/"
    hand = f"{API}/tables/{series.tables.get().pk}/hands/1/"

    assert "not started" in ok(api.put(hand, {"game": "passed"}), 400)["detail"]
    assert ok(api.post(f"{url}start/"))["state"] == "running"
    assert "already started" in ok(api.post(f"{url}redraw/"), 400)["detail"]
    assert "already started" in ok(api.delete(url), 400)["detail"]
    assert "missing at these tables: 1" in ok(api.post(f"{url}finish/"), 400)["detail"]
    assert ok(api.post(f"{url}finish/", {"despite_missing": True}))["state"] == "finished"
    assert ok(api.post(f"{url}reopen/"))["state"] == "running"
    ok(api.put(hand, {"game": "passed"}))


def test_starting_the_next_series_finishes_a_complete_one(api, club):
    first = make_series(make_tournament(club))
    pass_the_rest(list_at(first))
    second = make_series(first.tournament, start=False)
    ok(api.post(f"{API}/series/{second.pk}/start/"))
    assert ok(api.get(f"{API}/series/{first.pk}/"))["state"] == "finished"


def test_the_desk_gets_each_tables_link(api, club):
    series = make_series(make_tournament(club))
    table = series.tables.get()
    assert ok(api.get(f"{API}/series/{series.pk}/links/"))["results"] == [
        {"table": table.pk, "number": 1, "code": table.code, "token": table.score_list.token}
    ]
