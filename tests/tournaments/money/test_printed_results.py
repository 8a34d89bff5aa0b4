"""What goes on the wall and into a champion's hand."""

from io import BytesIO
from random import Random

import numpy as np
import pypdfium2
import pytest
from pypdf import PdfReader

from clubs.models import Person
from clubs.services.logo import logo_set
from tests import factories
from tests.api_clients import API, ok
from tests.clubs.test_logo import picture
from tests.tournaments.hall.test_prints import order
from tests.tournaments.money.test_results import ENGLISH, GERMAN, fetch, pages
from tests.tournaments.prize_day import FEES, PRIZES, prize_day
from tournaments.entrants.services.entrants import entrants_add
from tournaments.events.services.evenings import evening_create
from tournaments.events.services.tournaments import tournament_update
from tournaments.models import Entrant
from tournaments.money.services import money_plan_update
from tournaments.side_rankings.services.side_rankings import side_ranking_create

LONG_CLUB = "Skatvereinigung der Eisenbahnfreunde Ober- und Untermusterbach von 1921 e. V."
DOTS_IN_A_MILLIMETRE = 4


def pictures_in(file):
    return file.count(b"/Subtype /Image")


def ink_of(file):
    """From 0 to 1 for each dot of the first page."""
    with pypdfium2.PdfDocument(file) as document:
        dots = document[0].render(DOTS_IN_A_MILLIMETRE * 25.4 / 72).to_pil().convert("L")
    return 1 - np.asarray(dots) / 255


def test_68_players_with_six_series_take_two_pages(api, club):
    logo_set(club=club, picture=picture())
    tournament, rng = factories.make_tournament(club, 0, planned_series=6), Random(1)
    people = [{"name": f"Hans-Joachim Oberhuber{n}", "club_name": LONG_CLUB} for n in range(68)]
    entrants_add(tournament=tournament, people=people)
    money_plan_update(tournament=tournament, fees=FEES, prizes=PRIZES)
    for _ in range(6):
        for table in factories.make_series(tournament, [4] * 17, games=36).tables.all():
            seats = [{"total": rng.randint(1000, 2200)} for _ in range(4)]
            ok(api.put(f"{API}/tables/{table.pk}/totals/", {"seats": seats}))
    for language in GERMAN, ENGLISH:
        file = fetch(api, tournament, "results.pdf", language)
        *results, _prizes = pages(file)
        assert len(results) == 2
        assert sum(page.count("Oberhuber") for page in results) == 68
        assert pictures_in(file) == 1


def test_paper_has_one_total_and_a_category_its_club_and_series(api, club):
    tournament = prize_day(club)
    factories.make_series(tournament, [3, 3])
    Person.objects.filter(last_name="Anna").update(salutation="ms")
    Entrant.objects.filter(person__last_name="Anna").update(club_name="Pik Ass")
    side_ranking_create(tournament=tournament, kind="women")
    results, women, _prizes = pages(fetch(api, tournament, "results.pdf"))
    assert "Seeger" not in results
    assert "Name Club Series 1 Series 2" in women
    assert women.endswith("Total 1 1 Anna Pik Ass 212 0 2 0 212")


@pytest.mark.parametrize(
    "name",
    [
        *("results.pdf", "standings.pdf", "certificates.pdf", "money/prizes.pdf", "money/cash.pdf"),
        *("start-cards", "seating-by-name", "seating-by-table"),
    ],
)
def test_a_print_names_organizer_and_venue_and_holds_the_logo_once(desk, club, name):
    tournament = prize_day(club)
    tournament_update(tournament=tournament, venue="Gasthof Linde")
    logo_set(club=club, picture=picture())
    subject = tournament.series.get() if name.startswith("seating") else tournament
    is_ordered = not name.endswith(".pdf")
    file = order(desk, name, subject).content if is_ordered else fetch(desk, tournament, name)
    assert all("Kreuz Bube" in page and "Gasthof Linde" in page for page in pages(file))
    assert pictures_in(file) == 1


def test_a_certificate_takes_little_ink_and_none_at_the_edge(api, club):
    ink = ink_of(fetch(api, prize_day(club), "certificates.pdf"))
    edge = 13 * DOTS_IN_A_MILLIMETRE
    assert 0.02 < ink.mean() < 0.06
    assert ink[edge:-edge, edge:-edge].sum() == pytest.approx(ink.sum())


def test_text_only_leaves_preprinted_paper_its_heading_and_border(api, club):
    logo_set(club=club, picture=picture())
    file = fetch(api, prize_day(club), "certificates.pdf?text_only=on")
    ink, top, side = ink_of(file), 95 * DOTS_IN_A_MILLIMETRE, 28 * DOTS_IN_A_MILLIMETRE
    assert ink[top:-side, side:-side].sum() == pytest.approx(ink.sum())
    assert pages(file)[0].endswith("Dirk 1st place with 246 points")
    assert len(PdfReader(BytesIO(file)).pages) == 3


def test_watten_prints_its_games_won_once_and_does_not_call_them_points(api, club):
    tournament = factories.make_tournament(club, 0, game="watten")
    pairs = [{"name": one, "partner": {"name": other}} for one, other in ("AB", "CD")]
    entrants_add(tournament=tournament, people=pairs)
    score_list = factories.list_at(factories.make_series(tournament, [2], games=1))
    factories.enter(score_list, *[{"team": 1, "points": 2}] * 8)
    assert "Conceded won 1 1 A / B 0 15 0 1 2" in pages(fetch(api, tournament, "standings.pdf"))[0]
    assert pages(fetch(api, tournament, "certificates.pdf"))[0].endswith("with 1 game won")


def test_the_next_evening_takes_over_the_venue(club):
    people = [{"name": name} for name in ("Anna", "Bert", "Cora")]
    evening_create(club=club, people=people, venue="Gasthof Linde")
    assert evening_create(club=club, people=people).venue == "Gasthof Linde"
