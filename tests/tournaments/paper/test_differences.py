"""Paper that contradicts what the table has entered."""

import pytest

from tests import factories
from tests.api_clients import ok, table_url
from tests.factories import PASSED, game
from tests.tournaments.paper.test_pages import grid_post, row

# Each seat wins three games of 24: 72 + 3 × 50.
PHONE_SAYS, PAPER_SAYS = [222] * 4, [270, 222, 148, 296]


@pytest.fixture
def score_list(club):
    score_list = factories.make_list(club, 4, count="per_table")
    clubs = {"game": "clubs", "matadors": 1, "won": True}
    factories.enter(score_list, *(clubs | {"declarer": n % 4 + 1} for n in range(1, 13)))
    return score_list


def results(totals):
    return {"seats": [{"total": total} for total in totals]}


def typed(totals):
    return {f"{seat}-total": total for seat, total in enumerate(totals)} | {"replaces": 0}


def conflicts(api, score_list):
    return ok(api.get(f"/api/v1/series/{score_list.table.series_id}/overview/"))["in_conflict"]


def test_the_page_shows_both_and_stores_nothing_until_the_desk_chooses(desk, score_list):
    url = f"/lists/{score_list.pk}/totals/"
    checks = desk.post(f"{url}check/", typed(PAPER_SAYS)).text
    assert "contradicts" in checks
    assert "adds up" not in checks
    comparison = desk.post(url, typed(PAPER_SAYS)).context["comparison"]
    assert [tuple(figures[0]) for _name, figures in comparison.rows()] == [
        (270, 222, True), (222, 222, False), (148, 222, True), (296, 222, True),
    ]  # fmt: skip
    assert factories.totals(score_list) == PHONE_SAYS
    score_list.refresh_from_db()
    stale = desk.post(url, typed(PAPER_SAYS) | {"paper_counts": score_list.version - 1})
    assert stale.context["comparison"]
    assert not score_list.is_paper

    assert (
        desk.post(url, typed(PAPER_SAYS) | {"paper_counts": score_list.version}).status_code == 302
    )
    score_list.refresh_from_db()
    assert (factories.totals(score_list), score_list.is_disputed) == (PAPER_SAYS, False)


def test_paper_that_agrees_asks_nothing(desk, score_list):
    assert desk.post(f"/lists/{score_list.pk}/totals/", typed(PHONE_SAYS)).status_code == 302


@pytest.mark.parametrize("counting", [PAPER_SAYS, PHONE_SAYS])
def test_the_api_accepts_and_the_desk_shows_it_until_someone_chooses(
    api, desk, score_list, counting
):
    url, desk_url = (
        f"{table_url(score_list)}totals/",
        score_list.table.series.tournament.get_absolute_url(),
    )
    for _twice in range(2):
        found = ok(api.put(url, results(PAPER_SAYS)))["differences"]
        assert [(d["seat"], d["paper"]["total"], d["games"]["total"]) for d in found] == [
            (1, 270, 222), (3, 148, 222), (4, 296, 222),
        ]  # fmt: skip
        assert conflicts(api, score_list) == [1]
    assert "the paper contradicts" in desk.get(desk_url).text
    assert "The paper counts" in desk.get(f"/lists/{score_list.pk}/totals/").text

    confirmed = results(PAPER_SAYS) | {"confirmed": True}
    ok(api.put(url, confirmed) if counting == PAPER_SAYS else api.delete(url))
    assert (factories.totals(score_list), conflicts(api, score_list)) == (counting, [])
    assert "the paper contradicts" not in desk.get(desk_url).text


@pytest.mark.parametrize(
    ("second", "differing"),
    [
        ({"total": 500}, []),
        ({"points": 54, "won": 2, "lost": 0, "total": 154}, []),
        ({"won": 0, "total": 0}, [["won"]]),
        ({"points": 48, "won": 1, "lost": 0, "total": 98}, [["points"]]),
    ],
)
def test_a_phone_that_gave_up_contradicts_only_what_cannot_follow(api, club, second, differing):
    score_list = factories.make_list(club, 3)
    factories.enter(score_list, game(2))  # 36 points
    body = {"seats": [{"total": 0}, second, {"total": 0}]}
    found = ok(api.put(f"{table_url(score_list)}totals/", body))["differences"]
    assert [each["differing"] for each in found] == differing


@pytest.mark.parametrize(
    ("name", "length", "hands", "same", "other"),
    [
        ("jass", 8, [{"points": [100, 57]}] * 8, [800, 456], [456, 800]),
        ("jass", 8, [{"points": [100, 57]}] * 7, [800, 456], [699, 557]),
        ("watten", 1, [{"scores": [15, 8]}], [15, 8], [15, 9]),
    ],
)
def test_jass_and_watten_too(desk, club, name, length, hands, same, other):
    club.features = [name]
    club.save()
    entrants = 4 if name == "jass" else ["Resi / Sepp", "Vroni / Wastl"]
    tournament = factories.make_tournament(club, entrants, game=name)
    score_list = factories.list_at(factories.make_series(tournament, games=length))
    factories.enter(score_list, *hands)

    def save(figures):
        said = {"0-0": figures[0], "0-1": figures[1], "replaces": 0}
        return desk.post(f"/lists/{score_list.pk}/totals/", said)

    assert "The paper and the table disagree" in save(other).text
    assert save(same).status_code == 302


@pytest.mark.parametrize(("choice", "totals"), [("1", [0, 0, 86, 0]), ("table", [0, 86, 0, 0])])
def test_the_grid_asks_before_it_replaces_a_game_from_the_table(desk, club, choice, totals):
    score_list = factories.make_list(club, 4)
    factories.enter(score_list, game(2), PASSED)
    lines = row(1, 3, 12, 2, 36)
    asked = grid_post(desk, score_list, lines)()
    assert [each[:3] for each in asked.context["form"].differences] == [
        (1, "Player 3: Clubs with 2, won (+36)", "Player 2: Clubs with 2, won (+36)")
    ]
    assert factories.totals(score_list) == [0, 86, 0, 0]
    assert grid_post(desk, score_list, lines | {"1-counts": choice})().status_code == 302
    assert factories.totals(score_list) == totals
