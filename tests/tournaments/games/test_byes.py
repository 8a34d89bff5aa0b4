"""Nobody sits out again while someone at a table has sat out less often."""

from collections import Counter
from io import BytesIO
from itertools import chain
from random import Random

import pytest
from pypdf import PdfReader

from tests.api_clients import API, ok
from tournaments.models import Series
from tournaments.series.selectors.seating import present_ids, seating_of

PAIRS = [f"{name}1 / {name}2" for name in "ABCDEF"]


def leave(api, entrant):
    ok(api.patch(f"{API}/entrants/{entrant}/", {"status": "left"}))


def test_a_pair_whose_opponent_leaves_gets_no_second_bye(api, event):
    cup = event("watten", PAIRS[:5])
    a, b, c, d, e = cup.ids
    assert cup.series(1, [[0, 1], [2, 4]])["byes"] == [d]
    (late,) = ok(api.post(f"{cup.url}entrants/", [{"name": PAIRS[5]}]), 201)
    seating = [[d, a], [b, c], [e, late["id"]]]
    drawn = ok(api.post(f"{cup.url}series/", {"games": 1, "seating": seating}), 201)
    leave(api, a)
    series = Series.objects.get(pk=drawn["id"])
    assert d in [*chain(*seating_of(series))]
    assert series.byes.count() == 1
    assert sum(table in seating for table in seating_of(series)) == 1


def test_a_second_bye_that_was_given_by_hand_stays(api, event):
    cup = event("watten", PAIRS[:3])
    cup.series(1, [[0, 1]])
    drawn = ok(api.post(f"{cup.url}series/", {"games": 1, "seating": [cup.ids[:2]]}), 201)
    ok(api.patch(f"{API}/entrants/{cup.ids[0]}/", {"club_name": "Au"}))
    assert ok(api.get(f"{API}/series/{drawn['id']}/"))["byes"] == cup.ids[2:]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(("game", "size", "games"), [("watten", 2, 1), ("jass", 4, 8)])
def test_byes_stay_fair_whoever_comes_and_goes(api, event, monkeypatch, game, size, games, seed):
    rng, names = Random(seed), (f"A{n} / B{n}" if size == 2 else f"Jasser {n}" for n in range(99))
    monkeypatch.setattr("secrets.SystemRandom", lambda: rng)
    monkeypatch.setattr("skatcore.competition.pairing._STEPS", 0)  # repeats do not matter here
    cup = event(game, [next(names) for _ in range(2 * size + 1)], planned_series=5)
    here = list(cup.ids)
    cup.series(games)
    rounds = [ok(api.post(f"{cup.url}series/", {"games": games}), 201)["id"] for _ in range(3)]
    for series_id in rounds:
        for _ in range(4):
            step = rng.choice(["comes", "redraw", *["leaves"] * 2 * (len(here) > size + 1)])
            if step == "comes":
                here += [ok(api.post(f"{cup.url}entrants/", [{"name": next(names)}]), 201)[0]["id"]]
            elif step == "leaves":
                leave(api, here.pop(rng.randrange(len(here))))
            else:
                ok(api.post(f"{API}/series/{series_id}/redraw/", {}))
            assert_fair(cup, size)
        ok(api.post(f"{API}/series/{series_id}/start/"))


def assert_fair(cup, size):
    had = Counter()
    for series in Series.objects.filter(tournament=cup.id):
        byes, seated = (
            list(series.byes.values_list("entrant", flat=True)),
            [*chain(*seating_of(series))],
        )
        if series.state == Series.State.DRAFT:
            assert sorted(seated + byes) == sorted(present_ids(series))
            assert len(byes) < size
            assert all(had[resting] <= had[playing] for resting in byes for playing in seated)
        had.update(byes)


@pytest.mark.parametrize(("game", "games"), [("watten", 1), ("jass", 8)])
def test_the_ranking_marks_a_bye(api, event, game, games):
    cup = event(game, PAIRS[:3], options={"fixed_partners": True} if game == "jass" else {})
    cup.series(games, [[0, 1]])
    cup.series(games, [[0, 2]])
    assert dict(cup.standings("entrant", "byes")) == dict(zip(cup.ids, [[], [2], [1]], strict=True))
    text = PdfReader(BytesIO(api.get(f"{cup.url}standings.pdf").content)).pages[0].extract_text()
    assert (text.count("bye in series 1"), text.count("bye in series 2")) == (1, 1)
