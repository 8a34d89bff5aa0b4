from tests import factories
from tests.factories import DESK, PASSED, game
from tournaments.series.services.seat_changes import seats_change


def grid_post(desk, score_list, typed):
    """Send the grid as a browser would: what it showed, and over that what was `typed`."""
    url = f"/lists/{score_list.pk}/grid/"
    shown = {
        name: field.value()
        for field in desk.get(url).context["form"]
        for name in (field.html_name, field.html_initial_name)
        if field.value() is not None
    }
    return lambda: desk.post(url, shown | typed)


def row(number, *figures):
    names = ("seat", "base", "matadors", "value")
    return {f"{number}-{name}": figure for name, figure in zip(names, figures, strict=False)}


def test_the_grid_saves_all_lines_or_none(desk, club):
    score_list = factories.make_list(club, 4)
    lines = row(1, 2, 12, 2, 36) | row(2, 0) | row(3, 1, 23, "", "−46")

    assert "worth 72, not 27" in grid_post(desk, score_list, lines | row(4, 1, 24, 2, 27))().text
    assert "sits out" in grid_post(desk, score_list, lines | row(4, 4, 24, 2, 72))().text
    assert not score_list.entries.exists()
    assert grid_post(desk, score_list, lines)().status_code == 302
    assert factories.totals(score_list) == [-96, 86 + 30, 30, 30]


def test_the_grid_leaves_alone_what_a_phone_entered_meanwhile(desk, club):
    score_list = factories.make_list(club, 4)
    factories.enter(score_list, PASSED)
    save = grid_post(desk, score_list, row(3, 1, 9, -1, 18))
    factories.enter(score_list, game(3), start=2)

    assert save().status_code == 302
    assert factories.totals(score_list) == [68, 0, 86, 0]


def test_the_grid_takes_a_ramsch_as_it_is_written_down(desk, club):
    score_list = factories.make_list(club, 4, house_rules=["ramsch"])
    for wrong in (row(1, 2, "R", "", 68), row(1, 2, "R", "", -40), row(1, 23, "R", "", -61)):
        assert "No Ramsch ends like this" in grid_post(desk, score_list, wrong)().text
    assert "played in this Ramsch" in grid_post(desk, score_list, row(1, 1, 0, "", -68))().text

    lines = row(1, 2, "r", "", -68) | row(2, 13, 0, "", -45) | row(3, 4, "R", "", 120)
    assert grid_post(desk, score_list, lines)().status_code == 302
    assert factories.totals(score_list) == [-45, -68, -45, 120]
    assert grid_post(desk, score_list, lines)().status_code == 302
    assert score_list.entries.count() == 3


def test_a_ramsch_from_a_phone_keeps_its_card_points(desk, club):
    score_list = factories.make_list(club, 3, house_rules=["ramsch"])
    save = grid_post(desk, score_list, row(1, 2, "R", "", -68))
    factories.enter(score_list, {"game": "ramsch", "points": [30, 68, 22]})
    assert save().status_code == 302
    assert score_list.entries.get().data["points"] == [30, 68, 22]


def test_a_column_is_checked_before_the_others_are_typed(desk, club):
    score_list = factories.make_list(club, 4)
    typed = {"0-points": 120, "0-won": 0, "0-lost": 1, "replaces": 0}
    checks = desk.post(f"/lists/{score_list.pk}/totals/check/", typed).text
    assert "120 points cannot come from 0 won and 1 lost games" in checks


def test_a_list_ends_early_only_together_with_totals_that_fit(desk, club):
    score_list = factories.make_list(club, 3)
    url = f"/lists/{score_list.pk}/totals/"
    typed = {f"{seat}-{name}": 0 for seat in range(3) for name in ("points", "won", "lost")}
    typed |= {"1-points": 36, "1-won": 1, "after": 3, "replaces": 0}

    assert desk.post(url, typed | {"passed": 11}).status_code == 200
    score_list.refresh_from_db()
    assert (score_list.closed_after, score_list.games) == (None, 12)

    assert desk.post(url, typed | {"passed": 2}).status_code == 302
    score_list.refresh_from_db()
    assert (score_list.closed_after, score_list.played) == (3, 3)
    assert factories.totals(score_list) == [0, 86, 0]


def test_the_totals_say_who_left_and_a_forgotten_figure_is_no_mismatch(desk, club):
    score_list = factories.make_list(club, 4)
    leaver = score_list.occupants.last()
    seats_change(score_list=score_list, from_game=5, author=DESK, leaver=leaver.pk)
    url = f"/lists/{score_list.pk}/totals/"
    assert desk.get(url).text.count("games 1–4") == 1

    refused = desk.post(url, {"replaces": 0, "0-total": 86, "1-total": 0, "2-total": 0})
    assert "each final result is needed" in refused.text
    assert '<details class="card">' in refused.text


def test_totals_that_come_second_lead_to_those_that_are_saved(desk, club):
    url = f"/lists/{factories.make_list(club, 3).pk}/totals/"
    typed = {"replaces": 0, "0-total": 900, "1-total": 800}

    assert "Show what is saved" not in desk.post(url, typed).text
    assert desk.post(url, typed | {"2-total": 700}).status_code == 302
    assert f'href="{url}">Show what is saved' in desk.post(url, typed | {"2-total": 70}).text


def test_a_closed_list_asks_for_the_reason_before_its_save_button(desk, club):
    score_list = factories.make_list(club, 3)
    url = f"/lists/{score_list.pk}/totals/"
    desk.post(url, {"replaces": 0, "0-total": 900, "1-total": 800, "2-total": 700})
    assert "Reason for the correction" not in desk.get(url).text

    desk.post(f"/api/v1/series/{score_list.table.series_id}/finish/")
    before, _save, after = desk.get(url).text.partition(">Save</button>")

    assert "Reason for the correction" in before and 'name="note"' in before
    assert 'name="note"' not in after


def test_before_the_start_no_page_asks_for_a_reason(desk, club):
    score_list = factories.make_list(club, 3, start=False)
    for page in "totals", "grid":
        assert "Reason for the correction" not in desk.get(f"/lists/{score_list.pk}/{page}/").text
