from itertools import combinations

from tests import factories
from tests.api_clients import API, ok
from tests.factories import PASSED


def test_series_drawn_ahead_keep_opponents_apart_and_follow_a_leaver(api, club):
    tournament = factories.make_tournament(club, 32, planned_series=3)
    factories.make_series(tournament, keep_apart=["met"])
    drawn = ok(api.post(f"{API}/tournaments/{tournament.pk}/draw-ahead/"), 201)
    assert [each["number"] for each in drawn] == [2, 3]

    def seating(series):
        return [table["seats"] for table in ok(api.get(f"{API}/series/{series.pk}/"))["tables"]]

    tables = [table for series in tournament.series.all() for table in seating(series)]
    pairs = [pair for table in tables for pair in combinations(sorted(table), 2)]
    assert len(pairs) == len(set(pairs)) == 3 * 8 * 6

    leaver = tournament.entrants.first().pk
    ok(api.patch(f"{API}/entrants/{leaver}/", {"status": "left"}))
    seated = [{pk for table in seating(each) for pk in table} for each in tournament.series.all()]
    assert [leaver in each for each in seated] == [True, False, False]


def test_a_fixed_table_is_kept_in_every_draw(api, club):
    tournament = factories.make_tournament(club, 16)
    entrant = tournament.entrants.first()
    ok(api.patch(f"{API}/entrants/{entrant.pk}/", {"fixed_table": 3}))
    for seating in ("lot", "standings", "lot"):
        factories.make_series(tournament, seating=seating)
    assert list(entrant.occupancies.values_list("score_list__table__number", flat=True)) == [3] * 3


def test_the_overview_names_slow_tables_but_not_those_on_paper(api, club):
    series = factories.make_series(factories.make_tournament(club, 16), [4] * 4)
    for table, played in ((1, 16), (2, 12), (3, 6)):
        factories.enter(factories.list_at(series, table), *[PASSED] * played)
    overview = ok(api.get(f"{API}/series/{series.pk}/overview/"))
    assert (overview["slow"], overview["missing"], overview["unsigned"]) == ([3], [2, 3, 4], [1])


def test_the_clock_counts_down_from_the_limit(api, club):
    series = factories.make_series(factories.make_tournament(club))
    ok(api.put(f"{API}/series/{series.pk}/clock/", {"minutes": 120, "restart": True}))
    series.refresh_from_db()
    assert 119 * 60 < series.clock_seconds <= 120 * 60
