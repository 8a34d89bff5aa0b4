from datetime import date
from io import BytesIO

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone
from openpyxl import load_workbook
from pypdf import PdfReader

from clubs.services.dues import due_set
from clubs.services.members import member_create
from tests import factories
from tests.api_clients import API, everything_stored, ok
from tests.tournaments.money.test_pages import ENGLISH
from tests.tournaments.seasons.scenes import make_evening, make_members, make_season, write_totals
from tournaments.events.services.tournaments import tournament_finish, tournament_reopen
from tournaments.money.services import money_plan_update
from tournaments.seasons.services.seasons import season_close, season_delete, season_reopen

CARDS = {"kind": "expense", "day": "2025-02-01", "purpose": "=Cards", "cents": 1990}


class Treasurer:
    """A year with 30.00 of dues. Its evening left 15.00 to the club and 45.00 in the pot."""

    def __init__(self, api, club):
        self.api, self.url = api, f"{API}/clubs/{club.pk}/cash-book/"
        self.members, self.season = make_members(club), make_season(club)
        due_set(member=self.members[0], year=2025, cents=3000, paid_on=date(2025, 1, 5))
        self.evening = make_evening(club, 1, [900, 700, 500])
        fees = {"entry": 2000, "entry_split": [0, 25, 75]}
        money_plan_update(tournament=self.evening, fees=fees)
        ok(api.put(f"{self.url}2025/opening/", {"cents": 20000, "year_pot": 5500}), 204)
        season_close(season=self.season)

    def book(self, year=2025):
        return ok(self.api.get(f"{self.url}{year}/", headers=ENGLISH))

    def figures(self, year=2025):
        book = self.book(year)
        return [book[n] for n in ("opening", "income", "expenses", "closing", "closing_year_pot")]

    def enter(self, status=201, **changes):
        return ok(self.api.post(f"{self.url}entries/", CARDS | changes), status)

    def reverse(self, entry, status=204):
        ok(self.api.put(f"{self.url}entries/{entry}/reversal/"), status)

    def close(self, year=2025, status=204):
        ok(self.api.put(f"{self.url}{year}/closing/"), status)

    def pay_out(self, status=201, **changes):
        said = {"season": self.season.pk, "day": "2025-12-20", "cents": 10000}
        said |= {"shares": [50.5, 29.5, 20], **changes}
        return ok(self.api.post(f"{self.url}payouts/", said, headers=ENGLISH), status)


@pytest.fixture
def treasurer(api, club):
    return Treasurer(api, club)


def test_a_year_from_opening_to_closing_and_into_the_next(treasurer):
    treasurer.enter()
    treasurer.enter(kind="income", purpose="Donation", cents=1000, is_year_pot=True)
    assert [(line["text"], line["cents"]) for line in treasurer.pay_out()] == [
        ("Year pot Meisterschaft, rank 1: Anna Alt", -5050),
        ("Year pot Meisterschaft, rank 2: Bert Berg", -2950),
        ("Year pot Meisterschaft, rank 3: Cora Christ", -2000),
    ]
    assert treasurer.figures() == [20000, 10000, 11990, 18010, 1000]
    assert treasurer.figures(2027) == [18010, 0, 0, 18010, 1000]
    assert treasurer.figures(2024) == [0] * 5
    assert treasurer.book()["warnings"] == []

    pdf = treasurer.api.get(f"{treasurer.url}2025/book.pdf", headers=ENGLISH).content
    assert "180.10" in PdfReader(BytesIO(pdf)).pages[0].extract_text()
    tab = load_workbook(BytesIO(treasurer.api.get(f"{treasurer.url}2025/book.xlsx").content)).active
    assert [cell.data_type for cell in tab["B"] if cell.value == "=Cards"] == ["s"]
    assert [cell.value for cell in tab["E"] if cell.value][-1] == 180.1


def test_without_an_opening_balance_the_years_still_join(api, club):
    ok(api.post(f"{API}/clubs/{club.pk}/cash-book/entries/", CARDS), 201)
    assert ok(api.get(f"{API}/clubs/{club.pk}/cash-book/2026/"))["opening"] == -1990


def test_a_reversed_entry_stays_in_the_book_and_in_no_sum(treasurer):
    before, entry = treasurer.figures(), treasurer.enter()["entry"]
    treasurer.reverse(entry)
    treasurer.reverse(entry)
    *_, wrong, reversal = treasurer.book()["lines"]

    assert (wrong["cents"], reversal["cents"], reversal["reverses"]) == (-1990, 1990, entry)
    assert treasurer.figures() == before
    treasurer.reverse(reversal["entry"], 400)


def test_a_new_opening_balance_reverses_the_old_and_a_gap_is_named(treasurer):
    for _ in range(2):
        ok(treasurer.api.put(f"{treasurer.url}2025/opening/", {"cents": 100}), 204)
    assert treasurer.figures() == [100, 9000, 0, 9100, 4500]
    assert [line["cents"] for line in treasurer.book()["lines"] if line["entry"]] == [20000, -20000]

    for cents, warnings in ((9100, 0), (9000, 1)):
        opening = {"cents": cents, "year_pot": 4500}
        ok(treasurer.api.put(f"{treasurer.url}2026/opening/", opening), 204)
        assert len(treasurer.book(2026)["warnings"]) == warnings


def test_a_refusal_books_nothing(treasurer):
    before = everything_stored()
    for change in ({"cents": 0}, {"day": "2999-01-01"}, {"day": "0025-01-01"}, {"kind": "payout"}):
        treasurer.enter(400, **change)
    for change in ({"cents": 10001}, {"shares": [60, 30]}, {"day": "2024-12-31"}):
        treasurer.pay_out(400, **change)
    treasurer.pay_out(404, season=treasurer.season.pk + 1)
    assert everything_stored() == before


def test_a_correction_after_the_payout_is_named_and_can_be_paid_anew(treasurer):
    entry = treasurer.pay_out(cents=5000)[1]["entry"]
    treasurer.pay_out(400, cents=5000)
    season_reopen(season=treasurer.season)
    tournament_reopen(tournament=treasurer.evening)
    assert "(provisional)" in treasurer.book()["lines"][1]["text"]
    write_totals(factories.list_at(factories.make_series(treasurer.evening, [3])), [100, 300, 100])
    tournament_finish(tournament=treasurer.evening)
    season_close(season=treasurer.season)
    assert "have changed" in treasurer.book()["warnings"][0]

    treasurer.reverse(entry)
    assert [line["cents"] for line in treasurer.pay_out()] == [-4000, -4000, -2000]
    assert treasurer.book()["warnings"] == []


def test_a_pot_that_shrinks_after_its_payout_is_named(treasurer):
    treasurer.pay_out()
    money_plan_update(tournament=treasurer.evening, fees={"entry": 1000})
    book = treasurer.book()
    assert (book["closing_year_pot"], len(book["warnings"])) == (-2250, 1)


def test_an_open_season_is_not_paid(treasurer):
    season_reopen(season=treasurer.season)
    treasurer.pay_out(400)


def test_a_payout_outlasts_a_merge_anonymising_and_its_season(treasurer, club):
    treasurer.pay_out()
    anna, people = member_create(club=club, last_name="Neu"), f"{API}/clubs/{club.pk}"
    merge = {"duplicate": treasurer.members[0].pk}
    ok(treasurer.api.post(f"{people}/members/{anna.pk}/merge/", merge))
    bert = treasurer.members[1].person_id
    assert treasurer.api.post(f"{people}/people/{bert}/anonymise/").status_code < 300
    assert treasurer.book()["warnings"] == []
    season_reopen(season=treasurer.season)
    season_delete(season=treasurer.season)

    first, second, _third = (line["text"] for line in treasurer.book()["lines"][-3:])
    assert first.endswith("Neu")
    assert "N. N." in second
    assert treasurer.figures()[2] == 10000


def test_the_page_books_only_the_shares_that_it_showed(treasurer, desk, club):
    url = reverse("cash-book-payout", args=[club.pk])
    said = {"season": treasurer.season.pk, "cents": "100", "shares": "60; 40", "day": "2025-12-20"}
    seen = desk.post(url, said).context["seen"]
    assert desk.post(url, said | {"seen": seen, "shares": "70; 30"}).context["has_changed"]
    assert treasurer.figures()[2] == 0

    page = desk.post(url, said | {"seen": seen}, follow=True)
    assert [line.expense for line in page.context["book"].lines[-2:]] == [6000, 4000]
    assert "Nothing was saved." in desk.post(url, said | {"seen": seen, "cents": "50"}).text
    assert "Nothing was saved." not in desk.get(url).text


def test_a_closed_year_stays_and_names_a_later_correction(treasurer):
    this_year, entry = timezone.localdate().year, treasurer.enter()["entry"]
    treasurer.close(this_year, 400)
    before = treasurer.book()["lines"]
    for _ in range(2):
        treasurer.close()
    assert treasurer.book()["lines"][:-1] == before
    assert treasurer.book()["warnings"] == []

    money_plan_update(tournament=treasurer.evening, fees={"entry": 1000})
    treasurer.enter(400)
    treasurer.pay_out(400, cents=100)
    ok(treasurer.api.put(f"{treasurer.url}2025/opening/", {"cents": 100}), 400)
    treasurer.reverse(entry)

    assert treasurer.figures() == [20000, 9000, 1990, 27010, 10000]
    assert "30.00, of which \N{MINUS SIGN}22.50" in treasurer.book()["warnings"][0]
    assert treasurer.figures(this_year) == [27010, 0, -1990, 29000, 10000]


def test_a_reopened_year_follows_corrections_and_says_that_it_was_closed(treasurer, desk, club):
    desk.post(reverse("cash-book-closing", args=[club.pk, 2025]))
    due_set(member=treasurer.members[0], year=2025, cents=1000, paid_on=date(2025, 1, 5))
    assert treasurer.figures()[3] == 29000
    treasurer.reverse(treasurer.book()["lines"][-1]["entry"])

    assert "Reversed on" in treasurer.book()["lines"][-1]["text"]
    assert (treasurer.figures()[3], treasurer.figures(2026)[0]) == (27000, 27000)
    treasurer.close()
    assert (treasurer.figures()[3], treasurer.figures(2026)[0]) == (27000, 27000)


def test_ten_closed_years_cost_no_more_queries_than_one(api, club):
    url, counts = f"{API}/clubs/{club.pk}/cash-book/", []
    make_members(club)
    for years in ([2025], range(2016, 2025)):
        for year in years:
            evening = make_evening(club, 1, [900, 700, 500], date=date(year, 3, 1))
            money_plan_update(tournament=evening, fees={"entry": 100, "entry_to": "club"})
        ok(api.put(f"{url}2025/closing/"), 204)
        with CaptureQueriesContext(connection) as queries:
            opening = ok(api.get(f"{url}2026/"))["opening"]
        counts.append(len(queries))
        ok(
            api.put(f"{url}entries/{ok(api.get(f'{url}2025/'))['lines'][-1]['entry']}/reversal/"),
            204,
        )
    assert (opening, counts[1]) == (3000, counts[0])


def test_spending_the_year_pots_money_is_named(treasurer):
    treasurer.enter(cents=19000)
    assert treasurer.book()["warnings"] == []
    treasurer.enter(cents=1)
    assert treasurer.book()["warnings"] == ["The balance does not cover the year pot."]
