from collections import Counter
from io import BytesIO

from openpyxl import load_workbook

from tests.api_clients import API, everything_stored, ok


def totals(api, url):
    return [seat["total"] for seat in ok(api.get(url))["totals"]]


def test_one_teams_points_are_typed_and_the_others_follow(api, event):
    (url,) = event("jass", "ABCD", options={"match_bonus": 100}).series(8, [[0, 1, 2, 3]])["urls"]
    assert ok(api.put(f"{url}hands/1/", {"points": [97, None]}))["entries"] == [97, 60, 97, 60]
    ok(api.put(f"{url}hands/2/", {"points": [None, 157], "match": True}))
    assert totals(api, url) == [97, 317, 97, 317]

    before = everything_stored()
    assert "not 158" in ok(api.put(f"{url}hands/3/", {"points": [158, None]}), 400)["points"][0]
    ok(api.put(f"{url}hands/9/", {"points": [80, None]}), 400)
    assert "1256" in ok(api.put(f"{url}totals/", {"points": [700, 557]}), 400)["points"][0]
    assert everything_stored() == before

    rows = list(load_workbook(BytesIO(api.get(f"{url}list.xlsx").content)).active.values)
    assert rows[-3:] == [("Card points", 97, 217), ("Match bonus", 0, 100), ("Total", 97, 317)]
    ok(api.put(f"{url}totals/", {"points": [700, 556], "matches": [1, 0]}))
    assert totals(api, url) == [800, 556, 800, 556]


def test_the_worked_example_of_a_dropped_result(api, event):
    cup = event("jass", ["A/a", "B/b", "C/c", "D/d"], options={"fixed_partners": True})
    for results in zip([1010, 900, 980, 850], [1000, 950, 940, 930], strict=True):
        for url, points in zip(cup.series(12, [[0, 2], [1, 3]])["urls"], results, strict=True):
            ok(api.put(f"{url}totals/", {"points": [points, 1884 - points]}))
    assert cup.standings("name", "total")[:2] == [("B / b", 3820), ("C / c", 3796)]

    ok(api.patch(cup.url, {"options": {"drop_worst": True}}))
    ranked = [row for row in cup.standings("name", "total", "dropped") if row[0][0] in "AB"]
    assert ranked == [("A / a", 2890, 4), ("B / b", 2890, 4)]
    refused = ok(api.patch(cup.url, {"options": {"match_bonus": 50}}), 400)
    assert "can no longer change" in refused["detail"]


def test_draws_repeat_no_partner_and_share_the_byes(api, event):
    cup, partners, byes = event("jass", "ABCDEFGHI"), Counter(), Counter()
    for _ in range(4):
        series = cup.series(8)
        byes.update(series["byes"])
        for table in series["tables"]:
            partners.update(frozenset(table["seats"][team::2]) for team in (0, 1))
        assert ok(api.get(f"{API}/series/{series['id']}/overview/"))["unseated"] == []
    assert (len(partners), len(byes)) == (16, 4)
    assert cup.standings("total") == [(628,)] * 4 + [(0,)] * 5  # half of 8 × 157


def test_a_latecomer_completes_a_table_from_the_byes_and_moves_nobody(api, event):
    cup = event("jass", "ABCDEFG")
    draft = ok(api.post(f"{cup.url}series/", {"games": 8}), 201)
    ok(api.post(f"{cup.url}entrants/", [{"name": "Late"}]), 201)
    refitted = ok(api.get(f"{API}/series/{draft['id']}/"))
    assert (len(draft["byes"]), refitted["byes"]) == (3, [])
    assert refitted["tables"][0]["seats"] == draft["tables"][0]["seats"]


def test_a_pair_does_not_enter_as_one_player_where_partners_are_drawn(desk, event):
    entrants = f"/tournaments/{event('jass', ['Vreni']).id}/entrants/"
    for path, field in (entrants, "name"), (f"{entrants}pick/", "names"):
        assert "is a pair, but partners are drawn" in desk.post(path, {field: "Urs / Reto"}).text
    assert len(desk.get(entrants).context["entrants"]) == 1
