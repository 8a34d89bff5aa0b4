from io import BytesIO

import pytest
from pypdf import PdfReader

from clubs.models import Person
from tests.factories import make_series
from tests.tournaments.divisions.scenes import entrant, make_championship, play
from tests.tournaments.money.test_pages import shown_values
from tournaments.cut.selectors import Field
from tournaments.cut.services import cut_make, qualification_set
from tournaments.entrants.services.entrants import entrant_update
from tournaments.hall.selectors.prize_giving import prize_giving
from tournaments.hall.selectors.projector import slides_of
from tournaments.money.selectors.cash import cash_sheet
from tournaments.money.services import money_plan_update
from tournaments.side_rankings.selectors.side_rankings import side_rows
from tournaments.side_rankings.services.side_rankings import side_ranking_create
from tournaments.standings.exports.bulletin import standings_bulletin
from tournaments.standings.selectors.standings import fresh_standings
from tournaments.standings.services.standings import standings_refresh


@pytest.fixture
def tournament(club):
    """5.00 a series, and the winner takes all. The men play two series, the juniors one."""
    tournament = make_championship(club, Herren=4, Junioren=3)
    tournament.divisions.filter(name="Junioren").update(planned_series=1)
    money_plan_update(
        tournament=tournament,
        fees={"entry": 500, "entry_per_series": True, "series_prepaid": 2},
        prizes={"method": "percentages", "shares": [100]},
    )
    return tournament


@pytest.fixture
def played(tournament):
    play(make_series(tournament))
    play(make_series(tournament))
    standings_refresh(tournament_id=tournament.pk)
    return tournament


def pots(tournament):
    return {pool.title: pool.pot for pool in cash_sheet(tournament).pools}


def test_nobody_pays_for_a_series_that_his_division_does_not_play(tournament):
    tournament.entrants.update(has_paid=True)
    rows = cash_sheet(tournament).rows
    assert [(row.fees.total, row.prepaid) for row in rows] == [(1000, 1000)] * 4 + [(500, 500)] * 3


def test_each_division_plays_for_its_own_fees_and_a_top_up_by_heads(tournament):
    money_plan_update(tournament=tournament, top_up=700)
    assert pots(tournament) == {"Herren · Overall": 4000 + 400, "Junioren · Overall": 1500 + 300}


def test_only_the_series_of_a_division_have_its_prizes(tournament):
    money_plan_update(tournament=tournament, series_percent=100)
    assert pots(tournament) == {
        "Herren · Series 1": 2000,
        "Herren · Series 2": 2000,
        "Junioren · Series 1": 1500,
    }


def test_each_division_has_its_winner(played):
    won = {row.entrant.name: row.prize for row in cash_sheet(played).rows if row.prize}
    assert won == {"Herren 1": 4000, "Junioren 1": 1500}
    firsts = [(each.title, each.ranks[0].winners[0]) for each in prize_giving(played)]
    assert [(title, first.name, first.prize[:2]) for title, first in firsts] == [
        ("Junioren", "Junioren 1", "15"),
        ("Herren", "Herren 1", "40"),
    ]
    played.refresh_from_db()
    assert [part.division_name for part in slides_of(played).parts] == ["Herren", "Junioren"]


def test_a_certificate_names_the_division(api, played):
    def certificates(**query):
        file = api.get(f"/api/v1/tournaments/{played.pk}/certificates.pdf", {"places": 1, **query})
        return [page.extract_text().splitlines() for page in PdfReader(BytesIO(file.content)).pages]

    men, juniors = certificates()
    assert {"Herren", "Herren 1"} <= set(men)
    assert {"Junioren", "Junioren 1"} <= set(juniors)
    assert certificates(division="Junioren") == [juniors]


def test_a_side_ranking_compares_totals_across_divisions(played):
    Person.objects.filter(entrants__start_number__in=[4, 5]).update(salutation="ms")
    women = side_ranking_create(tournament=played, kind="women")
    rows = side_rows(women, fresh_standings(played))
    assert [(row.rank, row.total) for row in rows] == [(1, 1920), (2, 950)]


def test_what_was_paid_stays_when_the_division_changes(tournament):
    man, junior = entrant(tournament, "Herren 1"), entrant(tournament, "Junioren 1")
    for who, division in (man, "Junioren"), (junior, "Herren"):
        entrant_update(entrant=who, has_paid=True)
        entrant_update(entrant=who, has_paid=True, division=division)

    def paid():
        return [(row.prepaid, row.balance) for row in cash_sheet(tournament).rows if row.prepaid]

    assert paid() == [(1000, 500), (500, -500)]
    entrant_update(entrant=man, has_paid=False)
    entrant_update(entrant=man, has_paid=True)
    assert paid()[0] == (500, 0)


def test_who_misses_the_cut_gets_back_what_he_paid_for_later_series(tournament):
    last = entrant(tournament, "Herren 4")
    entrant_update(entrant=last, has_paid=True)
    play(make_series(tournament))
    cut_make(field=Field(tournament, last.division), keep=3)
    row = cash_sheet(tournament).rows[3]
    assert (row.prepaid, row.balance) == (1000, 500)


@pytest.mark.parametrize("method", ["automatic", "goods"])
def test_a_good_is_won_once_and_each_division_has_its_own(desk, api, played, method):
    def won():
        return {row.entrant.name: row.goods for row in cash_sheet(played).rows if row.goods}

    prizes = {"method": method, "shares": [], "goods": ["Gans", "Ente"]}
    money_plan_update(tournament=played, prizes=prizes)
    assert won() == {"Herren 1": ["Gans"], "Herren 2": ["Ente"]}

    men, juniors = played.divisions.all()
    page = f"/tournaments/{played.pk}/money/plan/"
    shown = {
        name: value for name, value in shown_values(desk.get(page)).items() if value is not None
    }
    assert desk.post(page, shown | {f"goods_{juniors.pk}": "Pokal"}).status_code == 302
    assert won() == {"Herren 1": ["Gans"], "Herren 2": ["Ente"], "Junioren 1": ["Pokal"]}

    said = {"division_goods": [{"division": men.pk, "goods": []}]}
    api.patch(f"/api/v1/tournaments/{played.pk}/money/", said, format="json")
    assert won() == {"Junioren 1": ["Pokal"]}


def test_the_shared_standings_draw_the_qualifying_line(api, played):
    men = Field(played, played.divisions.first())
    qualification_set(field=men, qualifying=1, standing_by=1)
    standings_refresh(tournament_id=played.pk)
    text = api.get(f"/api/v1/tournaments/{played.pk}/standings.txt").content.decode()
    assert "1980 – qualifying place\n——————————\n2. Herren 2: 1960 – stands by\n3." in text


def test_a_shared_picture_keeps_a_division_whole(club):
    tournament = make_championship(club, Herren=16, Damen=8, Junioren=4)
    play(make_series(tournament))
    pictures = standings_bulletin(fresh_standings(tournament)).pictures()
    assert [len(each.lines) for each in pictures] == [24, 4]
