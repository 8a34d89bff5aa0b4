import csv
from io import BytesIO, StringIO

from django.utils import translation
from openpyxl import load_workbook
from pypdf import PdfReader

from tests import factories
from tests.api_clients import API, ok
from tests.tournaments.prize_day import ids_of, prize_day
from tournaments.events.services.tournaments import tournament_finish
from tournaments.lists.exports.list_pdf import lists_pdf
from tournaments.lists.selectors.sheets import sheet_of
from tournaments.lists.services.lists import list_create
from tournaments.money.services import money_plan_update
from tournaments.side_rankings.services.lots import lots_draw
from tournaments.side_rankings.services.side_rankings import side_ranking_create, team_create

ENGLISH, GERMAN = {"Accept-Language": "en"}, {"Accept-Language": "de"}


def fetch(api, tournament, name, headers=ENGLISH):
    response = api.get(f"{API}/tournaments/{tournament.pk}/{name}", headers=headers)
    assert response.status_code == 200, response.content
    return response.content


def pages(file):
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(file)).pages]


def tabs(file):
    book = load_workbook(BytesIO(file))
    return {tab.title: list(tab.iter_rows(min_row=3, values_only=True)) for tab in book}


def with_a_tandem(tournament):
    ids, ranking = ids_of(tournament), side_ranking_create(tournament=tournament, kind="tandem")
    team_create(ranking=ranking, members=[ids["Anna"], ids["Cora"]], name="=Asse")
    return tournament


def test_the_workbook_has_results_side_rankings_and_prizes(api, club):
    tournament = with_a_tandem(prize_day(club))
    money_plan_update(tournament=tournament, prizes={"goods": ["Ham", "Wine", "Cards"]})
    found = tabs(fetch(api, tournament, "results.xlsx"))

    assert [(row[0], row[2], *row[-3:]) for row in found["Results"][:5]] == [
        ("Rank", "Name", "Total", "Prize €", "Goods"),
        (1, "Dirk", 246, 30, "Ham / Wine (shared)"),
        (1, "Eva", 246, 30, "Ham / Wine (shared)"),
        (3, "Anna", 212, 15, "Cards"),
        (4, "Cora", 40, None, None),
    ]
    assert found["Tandem"][1] == (1, "=Asse", "Anna 212, Cora 40", 2, 0, 252)
    assert found["Prizes"][-1][-1] == 75


def test_the_german_csv_records_the_lot_and_keeps_a_name_as_text(api, club):
    tournament = prize_day(club, names=["=1+1", "Bert", "Cora", "Dirk", "Eva", "Finn"])
    lots = sorted(entrant.lot for entrant in lots_draw(tournament=tournament))
    text = fetch(api, tournament, "results.csv", GERMAN).decode("utf-8-sig")
    rows = list(csv.DictReader(StringIO(text), delimiter=";"))

    assert [row["Preis €"] for row in rows] == ["37,50", "22,50", "15,00", "", "", ""]
    assert [row["Los"] for row in rows[:3]] == [*map(str, lots), ""]
    assert rows[2]["Name"] == "'=1+1"


def test_the_pdf_is_provisional_until_play_is_finished(api, club):
    tournament = with_a_tandem(prize_day(club))
    assert all("provisional" in page for page in pages(fetch(api, tournament, "results.pdf")))
    tournament_finish(tournament=tournament)
    results, tandem, prizes = pages(fetch(api, tournament, "results.pdf"))

    assert "provisional" not in results
    assert "Anna 2 0 212 15.00" in results
    assert "1 =Asse Anna 212, Cora 40" in tandem
    assert prizes.endswith("Overall 3 Anna 15.00 Sum 75.00")


def test_the_cash_sheet_prints_its_sums_and_both_sides(api, club):
    tournament = prize_day(club)
    found = tabs(fetch(api, tournament, "money/cash.xlsx"))
    assert found["Cash sheet"][-1] == (None, "Sum", 75, 0, 3, 75, 0, -3, None)
    sums = [(label, total) for label, _, total in found["In and out"][1:] if total]
    assert sums == [("Total in", 78), ("Total out", 78), ("Left in the box", 3)]
    assert "6 Finn 12.50 2.50 −15.00" in pages(fetch(api, tournament, "money/cash.pdf"))[0]


def test_a_certificate_for_each_player_down_to_a_rank(api, club):
    tournament = with_a_tandem(prize_day(club))
    dirk, eva, anna = pages(fetch(api, tournament, "certificates.pdf"))
    assert dirk.endswith("Dirk 1st place with 246 points")
    assert eva.endswith("Eva 1st place with 246 points")
    assert anna.endswith("Anna 3rd place with 212 points")

    _, cora = pages(fetch(api, tournament, "certificates.pdf?ranking=tandem&places=1", GERMAN))
    assert cora.startswith("Urkunde") and "Preisskat Tandem" in cora
    assert cora.endswith("Cora =Asse 1. Platz mit 252 Punkten")
    for query in ("ranking=women", "places=501"):
        ok(api.get(f"{API}/tournaments/{tournament.pk}/certificates.pdf?{query}"), 400)


def test_no_certificate_before_the_first_result(api, club):
    ok(api.get(f"{API}/tournaments/{factories.make_tournament(club).pk}/certificates.pdf"), 400)


def test_a_filled_list_carries_the_lost_game_fee(api, club):
    table = f"{API}/tables/{prize_day(club).series.get().tables.last().pk}"
    (rows,) = tabs(api.get(f"{table}/list.xlsx", headers=ENGLISH).content).values()
    assert [value for value in rows[-1] if value is not None] == ["Lost-game fee", 0, 0, 2.5]
    (page,) = pages(api.get(f"{table}/list.pdf", headers=ENGLISH).content)
    assert page.endswith("246 246 −488 0.00 0.00 2.50")


def test_a_private_list_prints_its_settlement_in_place_of_the_fee(db):
    score_list = list_create(names=["Anna", "Bert", "Cora"], scoring="plain", cents_per_point=5)
    factories.enter(score_list, factories.game(2))
    with translation.override("en"):
        (page,) = pages(lists_pdf([sheet_of(score_list)]))
    assert "Settlement" in page
    assert page.endswith("−1.80 3.60 −1.80 Anna pays Bert 1.80 €. Cora pays Bert 1.80 €.")
