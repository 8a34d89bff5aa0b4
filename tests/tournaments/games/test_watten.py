import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.api_clients import API, everything_stored, ok
from tournaments.hall.selectors.prize_giving import prize_giving
from tournaments.models import Tournament

PAIRS = [f"{name}1 / {name}2" for name in "ABCDE"]
EXAMPLE = {"games": [{"scores": [15, 8]}, {"scores": [11, 15]}, {"scores": [15, 0]}]}


def put_hands(api, url, *hands, start=1):
    for number, (team, points) in enumerate(hands, start=start):
        ok(api.put(f"{url}hands/{number}/", {"team": team, "points": points}))


@pytest.mark.parametrize(("preset", "total"), [("wins", 2), ("points", 61)])
def test_the_worked_example_under_both_presets(api, event, preset, total):
    cup = event("watten", PAIRS[:2], options={"preset": preset})
    (url,) = cup.series(3, [[0, 1]])["urls"]
    assert [seat["name"] for seat in ok(api.get(url))["totals"]] == ["A1", "B1", "A2", "B2"]
    ok(api.put(f"{url}totals/", EXAMPLE))
    assert cup.standings("total", "won", "plain", "conceded")[0] == (total, 2, 41, 41 - 18)


@pytest.mark.parametrize(("scores", "cause"), [([15, 15], "Only one"), ([14, 9], "Neither")])
def test_exactly_one_pair_reaches_the_target(api, event, scores, cause):
    (url,) = event("watten", PAIRS[:2]).series(1)["urls"]
    before = everything_stored()
    assert cause in ok(api.put(f"{url}totals/", {"games": [{"scores": scores}]}), 400)["games"][0]
    assert cause in ok(api.put(f"{url}hands/1/", {"scores": scores}), 400)["scores"][0]
    assert everything_stored() == before


def test_a_correction_books_the_later_hands_again(api, event):
    (url,) = event("watten", PAIRS[:2]).series(2, [[0, 1]])["urls"]

    def state():
        stored = ok(api.get(url))
        return stored["games"], [(seat["points"], seat["won"]) for seat in stored["totals"][:2]]

    put_hands(api, url, (1, 6), (2, 3), (1, 6), (1, 4))
    ok(api.put(f"{url}hands/5/", {"scores": [9, 15]}))
    assert state() == (5, [(15 + 9, 1), (3 + 15, 1)])
    assert (
        "have been played" in ok(api.put(f"{url}hands/6/", {"team": 1, "points": 2}), 400)["detail"]
    )

    lower = {"team": 1, "points": 2, "replaces": 1}
    assert "Game 5, already on the list" in ok(api.put(f"{url}hands/1/", lower), 400)["detail"]
    ok(api.delete(f"{url}hands/5/?replaces=1"))
    ok(api.put(f"{url}hands/1/", lower))
    assert state() == (None, [(12, 0), (3, 0)])
    ok(api.post(f"{url}hands/1/insert/", {"team": 1, "points": 3, "replaces": 2}))
    assert state() == (None, [(15, 1), (3, 0)])


def test_a_gap_in_which_nothing_was_entered_can_be_closed(api, event):
    cup = event("watten", PAIRS[:2], planned_series=1)
    (url,) = cup.series(1, [[0, 1]])["urls"]
    put_hands(api, url, (1, 5))
    ok(api.put(f"{url}hands/2/", {"scores": [9, 15]}), 400)
    put_hands(api, url, (1, 5), (1, 5), start=3)
    assert "not been entered" in ok(api.delete(f"{url}hands/5/?close_gap=true"), 400)["number"][0]
    gap = f"{url}hands/2/?close_gap=true&regroup=false&entry_id=once"
    for _retry in range(2):
        ok(api.delete(gap))
    stored = ok(api.get(url))
    assert (stored["games"], len(stored["hands"]), stored["totals"][0]["points"]) == (3, 3, 15)
    ok(api.post(f"{cup.url}finish/"))


@pytest.mark.parametrize(
    ("method", "path", "said"),
    [
        ("put", "hands/3/", {"team": 1, "points": 4}),
        ("post", "hands/1/insert/", {"team": 1, "points": 5}),
        ("delete", "hands/2/", {"close_gap": True}),
    ],
)
def test_a_change_that_moves_hands_into_another_game_can_be_refused(api, event, method, path, said):
    (url,) = event("watten", PAIRS[:2]).series(2, [[0, 1]])["urls"]
    put_hands(api, url, (1, 5), (1, 5), (1, 5), (2, 3), (1, 2))
    send, before = getattr(api, method), everything_stored()
    refusal = ok(send(url + path, said | {"replaces": 1, "regroup": False}), 400)
    assert "another game" in refusal["regroup"][0]
    assert everything_stored() == before
    ok(api.put(f"{url}hands/4/", {"team": 2, "points": 4, "replaces": 1, "regroup": False}))
    ok(send(url + path, said | {"replaces": 1}))


def test_the_desk_shows_the_pairs_and_names_no_page_of_skat(api, event, desk):
    cup = event("watten", PAIRS[:2])
    series = cup.series(1, [[0, 1]])
    put_hands(api, series["urls"][0], (1, 2))
    ok(api.patch(f"{API}/entrants/{cup.ids[0]}/", {"status": "left"}))
    ok(api.post(f"{cup.url}entrants/", [{"name": PAIRS[2]}]), 201)
    page = desk.get(reverse("desk", args=[cup.id])).text
    tile = page.split("table-tile")[1]
    assert re.findall(r">([AB][12]|against)<", tile) == ["A1", "A2", "against", "B1", "B2"]
    assert "Players" not in page
    assert "/players/" not in page
    assert "A substitute" in desk.get(reverse("series-refit", args=[series["id"]])).text


def test_the_prize_giving_is_for_pairs(api, event):
    cup = event("watten", PAIRS[:2])
    ok(api.put(f"{cup.series(3)['urls'][0]}totals/", EXAMPLE))
    assert [each.title for each in prize_giving(Tournament.objects.get())] == ["All pairs"]


def test_a_knock_out_orders_the_best_four(api, event):
    options = {"knockout": 4, "bye_wins": 0, "bye_score": 2}
    cup = event("watten", PAIRS, planned_series=1, options=options)
    a, b, c, d, _e = cup.ids

    def play(series, *scores):
        for url, pair in zip(series["urls"], scores, strict=True):
            ok(api.put(f"{url}hands/1/", {"scores": pair}))
        return [table["seats"][:2] for table in series["tables"]]

    play(cup.series(1, [[0, 3], [1, 2]]), [15, 4], [15, 10])
    assert cup.standings("entrant", "plain") == list(zip(cup.ids, [15, 15, 10, 4, 2], strict=True))
    semi_finals = cup.series(1)
    assert "not over yet" in ok(api.post(f"{cup.url}series/", {"games": 1}), 400)["detail"]
    assert play(semi_finals, [3, 15], [15, 12]) == [[a, d], [b, c]]
    assert play(cup.series(1), [14, 15], [0, 15]) == [[b, d], [a, c]]

    assert [row[0][0] for row in cup.standings("name")] == list("DBCAE")
    assert "is over" in ok(api.post(f"{cup.url}series/", {"games": 1}), 400)["detail"]


def test_a_pair_is_two_people_and_nobody_is_in_two(api, club, event):
    url = f"{event('watten', []).url}entrants/"
    member = {"member": club.members.get().pk}
    assert "not a pair" in ok(api.post(url, [{"name": "Solo"}]), 400)["name"][0]
    (pair,) = ok(api.post(url, [{"name": "Anna", "partner": member}]), 201)
    assert (
        "in a pair already"
        in ok(api.post(url, [{**member, "partner": {"name": "B"}}]), 400)["detail"]
    )
    renamed = pair["name"].replace("Anna", "Hanna")
    assert ok(api.patch(f"{API}/entrants/{pair['id']}/", {"name": renamed}))["name"] == renamed


def test_pairs_are_imported_once_from_a_column_of_both_names(api, event):
    url = f"{event('watten', []).url}entrants/"
    for created in (2, 0):
        file = SimpleUploadedFile("pairs.csv", b"Name\nResi Huber / Sepp Moser\nVroni / Wastl\n")
        answer = ok(api.post(f"{url}import/", {"file": file}, format="multipart"))
        assert answer["created"] == created
    names = [entrant["name"] for entrant in ok(api.get(url))["results"]]
    assert names == ["Resi Huber / Sepp Moser", "Vroni / Wastl"]
