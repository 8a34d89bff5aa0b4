"""A figure that the paper left out is never taken for 0."""

import pytest
from django.urls import reverse

from tests import factories
from tests.api_clients import ok, table_url
from tournaments.lists.exports.list_content import total_rows
from tournaments.lists.selectors.sheets import sheet_of
from tournaments.lists.services.verification import list_differences
from tournaments.money.services import money_plan_update
from tournaments.side_rankings.selectors.lots import ties_in
from tournaments.standings.exports.standings import standings_report
from tournaments.standings.selectors.standings import fresh_standings


def put(api, score_list, *seats):
    seats = [seat if isinstance(seat, dict) else {"total": seat} for seat in seats]
    return ok(api.put(f"{table_url(score_list)}totals/", {"seats": seats}))


def figures(answer, *names):
    return [[seat[name] for name in names] for seat in answer["totals"]]


@pytest.mark.parametrize(
    ("third", "ranks"),
    [
        ({}, [1, 1, 1]),
        ({"won": 2}, [1, 2, 2]),
        ({"won": 2, "lost": 1}, [1, 2, 3]),
        ({"won": 1}, [1, 2, 3]),
    ],
)
def test_a_tie_stays_shared_where_it_needs_a_missing_count(api, club, third, ranks):
    score_list = factories.make_list(club, 3)
    seats = [{"won": 3, "lost": 0}, {"won": 2, "lost": 0}, third]
    put(api, score_list, *(seat | {"total": 300} for seat in seats))
    table = fresh_standings(score_list.table.series.tournament)
    assert [row.place.rank for row in table.rows] == ranks
    assert sum(len(tie.rows) for tie in ties_in(table)) == sum(ranks.count(r) > 1 for r in ranks)


def test_readers_say_what_is_missing(api, desk, club):
    score_list = factories.make_list(club, 3)
    tournament = score_list.table.series.tournament
    money_plan_update(tournament=tournament, fees={"lost_games": [50]})
    answer = put(api, score_list, {"total": 300, "lost": 2}, 200, -40)

    assert figures(answer, "points", "won", "lost", "total") == [
        [None, None, 2, 300], [None, None, None, 200], [None, None, None, -40],
    ]  # fmt: skip
    assert answer["passed"] is None
    assert list(list_differences()) == []
    report = standings_report(fresh_standings(tournament))
    assert [list(row[3:]) for row in report.rows] == [
        [2, 300, 300],
        [None, 200, 200],
        [None, -40, -40],
    ]
    rows = ok(api.get(f"/api/v1/tournaments/{tournament.pk}/money/cash/"))["rows"]
    assert [(r["lost_games"], r["lacks_counts"]) for r in rows] == [
        (100, False),
        (0, True),
        (0, True),
    ]
    assert "Their fees are unknown" in desk.get(f"/tournaments/{tournament.pk}/money/").text
    assert "0 : 0" not in desk.get(score_list.get_absolute_url()).text
    assert "Player 1 300 (– : 2), Player 2 200" in desk.get(f"/lists/{score_list.pk}/history/").text
    assert desk.get(reverse("list-pdf", args=[score_list.pk])).status_code == 200
    statistics = ok(api.get(f"/api/v1/clubs/{club.pk}/statistics/"))
    assert ([feat["points"] for feat in statistics["best_series"]], statistics["most_won"]) == (
        [300, 200, -40],
        [],
    )

    ok(api.delete(f"{table_url(score_list)}totals/"))
    assert figures(ok(api.get(table_url(score_list))), "won") == [[0]] * 3


def test_a_plain_list_has_one_total(api, desk, club):
    score_list = factories.make_list(club, 3, scoring="plain")
    typed = {"0-total": 120, "1-total": -48, "2-total": 0, "replaces": 0}
    assert desk.post(f"/lists/{score_list.pk}/totals/", typed).status_code == 302

    score_list.refresh_from_db()
    table = fresh_standings(score_list.table.series.tournament)
    assert [row.place.total for row in table.rows] == [120, 0, -48]
    assert [
        (row.label, [seat[0] for seat in row.seats]) for row in total_rows(sheet_of(score_list))
    ] == [("Final result", [120, -48, 0])]
    statistics = ok(api.get(f"/api/v1/clubs/{club.pk}/statistics/"))
    assert (statistics["best_series"], statistics["regulars"][0]["average"]) == ([], None)
    person = score_list.occupants.first().person_id
    assert (
        "left out wherever" in desk.get(reverse("player-statistics", args=[club.pk, person])).text
    )
