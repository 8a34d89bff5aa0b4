from datetime import date
from io import BytesIO

from django.utils import timezone
from openpyxl import load_workbook

from clubs.models import Due
from clubs.services.members import member_create
from tests import factories
from tests.api_clients import API, ok
from tournaments.money.services import money_plan_update


def test_dues_are_charged_once_to_the_members_of_that_year(api, club):
    member_create(club=club, last_name="Came", joined_on=date(2024, 12, 31))
    member_create(club=club, last_name="Went", left_on=date(2024, 1, 1))
    member_create(club=club, last_name="Later", joined_on=date(2025, 1, 1))
    member_create(club=club, last_name="Earlier", left_on=date(2023, 12, 31))
    url = f"{API}/clubs/{club.pk}/dues/2024/"

    assert ok(api.post(url, {"cents": 3000})) == {"charged": 3}
    assert ok(api.post(url, {"cents": 9900})) == {"charged": 0}
    rows = [(row["name"], row["cents"]) for row in ok(api.get(url))["results"]]
    assert rows == [("admin-0", 3000), ("Came", 3000), ("Went", 3000)]


def test_the_cash_report_counts_money_in_the_year_in_which_it_came(api, club):
    base = f"{API}/clubs/{club.pk}/dues"
    eva, udo = (member_create(club=club, last_name=name).pk for name in ("Eva", "Udo"))
    for member, year, cents, paid_on in [
        (eva, 2023, 2000, "2024-01-10"),
        (eva, 2024, 3050, "2024-01-10"),
        (udo, 2023, 2000, "2023-05-01"),
        (udo, 2024, 1500, None),
    ]:
        ok(api.put(f"{base}/{year}/members/{member}/", {"cents": cents, "paid_on": paid_on}))

    for year in (2023, 2024):
        tournament = factories.make_tournament(club, date=date(year, 3, 1))
        fees = {"entry": 500, "lost_games": [50], "lost_games_to": "club"}
        money_plan_update(tournament=tournament, fees=fees)
        score_list = factories.list_at(factories.make_series(tournament))
        factories.enter(score_list, factories.game(2, won=False))

    book = load_workbook(BytesIO(api.get(f"{base}/2024/report.xlsx").content))
    cash, dues = (list(tab.iter_rows(min_row=4, values_only=True)) for tab in book)
    assert [row[-1] for row in cash] == [20, 30.5, 0.5, 51]
    assert [row[-2:] for row in dues] == [(30.5, None), (None, 15), (30.5, 15)]


def test_the_page_charges_books_corrects_and_removes(desk, club):
    url = f"/clubs/{club.pk}/dues/2024/"
    own = f"{url}{club.members.get().pk}/"
    assert "is not an amount" in desk.post(url, {"cents": "viel"}).text
    desk.post(url, {"cents": "36,50"})
    desk.post(f"{own}paid/")
    assert Due.objects.values_list("cents", "paid_on").get() == (3650, timezone.localdate())
    assert 'value="36.50"' in desk.get(f"/clubs/{club.pk}/dues/2025/").text
    desk.post(own, {"cents": "18"})
    assert Due.objects.values_list("cents", "paid_on").get() == (1800, None)
    desk.post(own, {"remove": ""})
    assert not Due.objects.exists()
