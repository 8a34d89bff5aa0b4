from io import BytesIO

import pytest
from django.utils import translation
from openpyxl import load_workbook

from skatcore.errors import IllegalError
from support.refusals import ConflictError
from tests import factories
from tests.api_clients import API, ok
from tests.factories import DESK, PASSED, game, list_at
from tournaments.cut.selectors import Field, cut_preview, cuts_in_question
from tournaments.cut.services import cut_make, cut_take_back, entrant_readmit, qualification_set
from tournaments.entrants.services.entrants import entrant_update, entrants_add
from tournaments.events.selectors.desk import day_of
from tournaments.series.services.series import series_start
from tournaments.side_rankings.services.lots import lots_draw
from tournaments.standings.exports.standings import standings_report
from tournaments.standings.selectors.standings import fresh_standings
from tournaments.standings.services.standings import standings_refresh

NAMES = ["Anna", "Bert", "Cleo", "Dirk", "Emil", "Fritz", "Gabi", "Hans"]
# The first three deals of a table of four: seats 1, 2 and 3 deal, and so sit out.
# Anna 146, Bert 122, Cleo 98; Emil 170, Fritz 110, Gabi 98; Dirk and Hans 0.
FIRST = [game(2, "grand"), game(3, "grand", 1), game(1, "grand", 3)]
SECOND = [game(2, "clubs", 4), game(3, "grand", 1), game(1, "grand", 4)]


def play(series, table, hands, to_the_end=True):
    factories.enter(list_at(series, table), *hands)
    if to_the_end:
        factories.pass_the_rest(list_at(series, table))


def championship(club, to_the_end=True):
    tournament = factories.make_tournament(club, NAMES, kind="championship")
    series = factories.make_series(tournament, [4, 4], games=4, count="per_table")
    play(series, 1, FIRST)
    play(series, 2, SECOND, to_the_end)
    return Field(tournament, None), series


def seated(series):
    return {each.person.name for each in series.occupants.all()}


def test_the_cut_keep_their_results_below_those_who_play_on(club):
    field, _first = championship(club)
    cut_make(field=field, keep=4)
    second = factories.make_series(field.tournament, games=4, count="per_table")
    assert seated(second) == {"Emil", "Anna", "Bert", "Fritz"}
    loser = second.occupants.get(seat=2).person.name
    play(second, 1, [game(2, "grand", 4, won=False)])

    rows = fresh_standings(field.tournament).rows
    assert (rows[3].name, rows[3].place.rank) == (loser, 4) and rows[3].place.total < 0
    assert [(row.name, row.place.rank, row.place.total) for row in rows[4:]] == [
        ("Cleo", 5, 98),
        ("Gabi", 5, 98),
        ("Dirk", 7, 0),
        ("Hans", 7, 0),
    ]
    assert cuts_in_question(field.tournament) == []
    with pytest.raises(IllegalError, match="has started"):
        cut_take_back(cut=field.cuts.get())


def test_a_drawn_series_follows_the_cut_and_its_return(club):
    field, _first = championship(club)
    second = factories.make_series(field.tournament, start=False)
    cut = cut_make(field=field, keep=3)
    assert seated(second) == {"Emil", "Anna", "Bert"}
    cut_take_back(cut=cut)
    assert seated(second) == set(NAMES)


def test_who_has_left_takes_no_place(club):
    field, _first = championship(club)
    entrant_update(entrant=field.entrants.get(start_number=5), status="left")
    cut_make(field=field, keep=3)
    assert [row.name for row in fresh_standings(field.tournament).rows[:4]] == [
        *("Anna", "Bert", "Fritz", "Emil")
    ]
    assert cuts_in_question(field.tournament) == []


def test_a_tie_on_the_line_needs_a_word_or_the_lot(club):
    field, _first = championship(club)
    with pytest.raises(IllegalError, match="share a rank"):
        cut_make(field=field, keep=5)
    cut = cut_make(field=field, keep=5, keep_tied=True)
    assert field.entrants.filter(cut_after=None).count() == 6
    cut_take_back(cut=cut)

    shown = cut_preview(field, 5).stamp
    lots_draw(tournament=field.tournament)
    with pytest.raises(ConflictError):
        cut_make(field=field, keep=5, stamp=shown)
    cut_make(field=field, keep=5)
    winner, loser = field.entrants.filter(start_number__in=[3, 7]).order_by("lot")
    assert (winner.cut_after, loser.cut_after) == (None, 1)


def test_an_open_list_and_a_late_result_are_said(desk, club):
    field, first = championship(club, to_the_end=False)
    page = field.tournament.get_absolute_url()
    with pytest.raises(IllegalError, match="still open"):
        cut_make(field=field, keep=4)
    cut_make(field=field, keep=4, despite_open=True)
    assert b"/cuts/" in desk.get(page).content
    series_start(series=factories.make_series(field.tournament, start=False))
    factories.enter(list_at(first, 2), game(3, "grand", 4), start=4, author=DESK)

    (review,) = cuts_in_question(field.tournament)
    assert ([each.name for each in review.wronged], review.open_lists) == (["Gabi"], [])
    entrant_readmit(entrant=review.wronged[0])
    assert b"/cuts/" not in desk.get(page).content


def test_one_division_is_cut_and_the_other_plays_on(api, club):
    tournament = factories.make_tournament(club, 0)
    people = [{"name": n, "division": "AB"[at // 4]} for at, n in enumerate(NAMES)]
    entrants_add(tournament=tournament, people=people)
    series = factories.make_series(tournament, [4, 4], games=4, count="per_table")
    play(series, 1, FIRST)
    play(series, 2, [PASSED], to_the_end=False)

    made = api.post(
        f"{API}/tournaments/{tournament.pk}/cuts/", {"keep": 3, "division": "a"}, "json"
    )

    assert (made.status_code, made.json()["division"]) == (201, "A")
    assert seated(factories.make_series(tournament)) == set(NAMES) - {"Dirk"}


def test_pages_and_prints_draw_the_line_and_show_a_tie_on_it(desk, api, club):
    field, _first = championship(club)
    qualification_set(field=field, qualifying=3, standing_by=2)
    standings_refresh(tournament_id=field.tournament.pk)
    path = f"/tournaments/{field.tournament.pk}"

    with translation.override("en"):
        report = standings_report(fresh_standings(field.tournament), for_paper=True)
    assert report.lines_after == [3]
    assert [row[-1] for row in report.rows] == [
        *["qualifying place"] * 3,
        *["stands by", "tie for standing by", "tie for standing by", "", ""],
    ]
    for page in ("standings", "projector", "cuts"):
        assert desk.get(f"{path}/{page}/").content.count(b"above-line") == 1, page
    assert api.get(f"{API}{path}/qualifiers.xlsx?stand_bys=true").status_code == 400


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_next_level_reads_the_qualifiers_unchanged(api, club, language):
    tournament = factories.make_tournament(club, 0)
    people = [
        {"name": f"{name} von Öls", "club_name": f"Klub {name}", "pass_number": f"00{at + 31}"}
        | {"division": ["Herren", "Senioren"][at // 4]}
        for at, name in enumerate(NAMES)
    ]
    entrants_add(tournament=tournament, people=people)
    series = factories.make_series(tournament, [4, 4], games=4, count="per_table")
    play(series, 1, FIRST)
    play(series, 2, SECOND)
    for division, places in zip(tournament.divisions.all(), (2, 1), strict=True):
        qualification_set(field=Field(tournament, division), qualifying=places, standing_by=1)
    path = f"{API}/tournaments/{tournament.pk}/qualifiers.xlsx"
    file = BytesIO(api.get(path, headers={"Accept-Language": language}).getvalue())
    assert load_workbook(file).sheetnames == [{"de": "Qualifizierte", "en": "Qualifiers"}[language]]
    file.seek(0)
    file.name = "qualifiers.xlsx"
    higher = factories.make_tournament(club, 0)

    ok(api.post(f"{API}/tournaments/{higher.pk}/entrants/import/", {"file": file}, "multipart"))

    assert [
        (e.name, e.club_name, e.pass_number, str(e.division)) for e in higher.entrants.all()
    ] == [
        ("Anna von Öls", "Klub Anna", "0031", "Herren"),
        ("Bert von Öls", "Klub Bert", "0032", "Herren"),
        ("Emil von Öls", "Klub Emil", "0035", "Senioren"),
    ]


def test_partners_are_cut_too(club):
    tournament = factories.make_tournament(club, NAMES, game="jass")
    series = factories.series_create(tournament=tournament, games=12)
    series_start(series=series)
    for table, points in ((1, 100), (2, 120)):
        winners = series.occupants.filter(score_list=list_at(series, table), seat__in=[1, 3])
        winners.update(points=points, total=points)
    best = {each.person.name for each in series.occupants.filter(seat__in=[1, 3])}

    cut_make(field=Field(tournament, None), keep=4, despite_open=True)

    assert seated(factories.series_create(tournament=tournament, games=12)) == best
    rows = fresh_standings(tournament).rows
    assert [row.place.cut_after for row in rows] == [0] * 4 + [1] * 4


def test_the_preview_warns_of_a_number_that_fills_no_tables(desk, club):
    field, _first = championship(club)

    def warnings(keep):
        text = desk.get(f"/tournaments/{field.tournament.pk}/cuts/", {"keep": keep}).text
        return "too few for a table" in text, "not every table has 4" in text

    assert [*map(warnings, (2, 4, 6))] == [(True, True), (False, False), (False, True)]


def test_the_desk_offers_no_draw_when_too_few_go_on(club):
    field, _first = championship(club)
    assert day_of(field.tournament).step == "draw"
    cut_make(field=field, keep=2)
    assert day_of(field.tournament).step == "finish"


def test_the_preview_proposes_no_number_that_cuts_nobody(desk, club):
    field, _first = championship(club)  # of eight
    page = desk.get(f"/tournaments/{field.tournament.pk}/cuts/", {"keep": 6})
    assert "With 4, it would." in page.text


def test_a_cut_that_another_tab_took_back_says_that_nothing_was_saved(desk, club):
    field, _first = championship(club)
    take_back = (
        f"/tournaments/{field.tournament.pk}/cuts/{cut_make(field=field, keep=4).pk}/delete/"
    )
    assert desk.post(take_back).status_code == 302
    assert "Nothing was saved. Perhaps this was removed" in desk.post(take_back).text
