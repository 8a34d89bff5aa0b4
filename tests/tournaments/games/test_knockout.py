"""A knock-out and the results that come in, or change, after it is drawn."""

from itertools import chain

import pytest
from django.urls import reverse

from skatcore.errors import IllegalError
from tests.api_clients import API, ok
from tournaments.models import Series
from tournaments.series.services.seat_changes import series_refit
from tournaments.series.services.series import series_start

PAIRS = [f"{name}1 / {name}2" for name in "ABCDEF"]
STALE = "no longer fits the results"


@pytest.fixture
def cup(event, desk):
    """A has beaten B 15:2 and C has beaten D 15:4. The list of E and F is out."""
    cup = event("watten", PAIRS, planned_series=1, options={"knockout": 4})
    cup.urls = cup.series(1, [[0, 1], [2, 3], [4, 5]])["urls"]
    score(cup, cup.urls[0], 15, 2)
    score(cup, cup.urls[1], 15, 4)
    cup.desk = lambda: desk.get(reverse("desk", args=[cup.id])).text
    return cup


def score(cup, url, *scores, **more):
    ok(cup.api.put(f"{url}hands/1/", {"scores": scores, "reason": "Misread", **more}))


def draw(cup):
    return f"{API}/series/{ok(cup.api.post(f'{cup.url}series/', {'games': 1}), 201)['id']}/"


def ties(series):
    return [table["seats"][:2] for table in series["tables"]]


def test_one_that_was_drawn_while_a_list_was_out_waits_and_is_drawn_again(api, cup):
    a, _b, c, d, e, f = cup.ids
    url = draw(cup)
    assert "drawn while lists are out" in cup.desk()
    with pytest.raises(IllegalError, match="depends on series"):
        series_start(series=Series.objects.get(number=2))
    score(cup, cup.urls[2], 0, 15)
    assert e in [*chain(*ties(ok(api.get(url))))]  # now the last of six

    assert STALE in cup.desk()
    assert ok(api.get(url))["due_seating"] == [[f, d], [a, c]]
    with pytest.raises(IllegalError, match=STALE):
        series_start(series=Series.objects.get(number=2))
    ok(api.patch(f"{API}/entrants/{a}/", {"club_name": "Au"}))
    assert ties(ok(api.post(f"{url}redraw/", {}))) == [[f, d], [a, c]]
    assert ok(api.post(f"{url}start/"))["due_seating"] is None
    assert STALE not in cup.desk()


def test_a_program_still_starts_it_as_drawn_and_is_told_of_the_late_list(api, cup):
    a, _b, c, d, _e, f = cup.ids
    url = draw(cup)
    ok(api.post(f"{url}start/"))
    score(cup, cup.urls[2], 0, 15)
    assert ok(api.get(url))["due_seating"] == [[f, d], [a, c]]
    assert STALE in cup.desk()


def test_a_qualifier_who_leaves_makes_way_only_before_the_start(api, cup):
    a, _b, c, d, e, f = cup.ids
    score(cup, cup.urls[2], 15, 9)
    url = draw(cup)
    ok(api.patch(f"{API}/entrants/{f}/", {"status": "left"}))
    assert ok(api.get(url))["due_seating"] == [[a, d], [c, e]]
    ok(api.post(f"{url}redraw/", {}))
    ok(api.post(f"{url}start/"))
    ok(api.patch(f"{API}/entrants/{d}/", {"status": "left"}))
    assert STALE not in cup.desk()


def test_a_correction_after_the_start_is_named_and_can_reseat_unplayed_tables(api, cup):
    a, b, c, _d, e, _f = cup.ids
    score(cup, cup.urls[2], 15, 9)
    series = Series.objects.get(pk=cup.series(1)["id"])
    score(cup, cup.urls[0], 15, 13, replaces=1)
    assert STALE in cup.desk()
    assert reverse("series-refit", args=[series.pk]) in cup.desk()
    series_refit(series=series)
    assert ties(ok(api.get(f"{API}/series/{series.pk}/"))) == [[c, b], [e, a]]
    assert STALE not in cup.desk()


def test_a_semi_final_that_is_corrected_after_the_final_leaves_the_standings(cup):
    a, _b, c, _d, e, f = cup.ids
    score(cup, cup.urls[2], 15, 9)
    semi_finals = cup.series(1)["urls"]
    for url in semi_finals:
        score(cup, url, 15, 5)
    for url in cup.series(1)["urls"]:
        score(cup, url, 15, 5)
    score(cup, semi_finals[0], 5, 15, replaces=1)
    assert [row[0] for row in cup.standings("entrant")[:4]] == [a, c, e, f]
    assert "it counts as it was drawn" in cup.desk()
