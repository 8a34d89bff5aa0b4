from datetime import date

import pytest

from tests import factories
from tests.api_clients import API, ok
from tests.factories import DESK, PASSED, game
from tests.tournaments.league import scenes as league
from tournaments.club_page.selectors.club_statistics import club_statistics
from tournaments.club_page.selectors.player_statistics import Record, player_statistics
from tournaments.entrants.services.entrants import entrants_add, entrants_named
from tournaments.paper.services import totals_enter

NAMES = ["Anna", "Bert", "Cora", "Dirk"]


def evening(club, day, size=4, **settings):
    """One round: three games each."""
    tournament = factories.make_tournament(club, 0, date=day, **settings)
    people = entrants_named(tournament=tournament, names=NAMES[:size], as_members=True)
    entrants_add(tournament=tournament, people=people)
    return factories.list_at(factories.make_series(tournament, [size], games=3))


@pytest.fixture
def anna(club):
    # Anna deals game 1, so Bert's loss there is not her defence: 30 + 122 + 30 − 146 = 36.
    overbid = game(1, "clubs", 1, bid=40)
    hands = [game(2, won=False), game(1, "grand"), game(4, won=False), overbid]
    factories.enter(evening(club, date(2025, 5, 2)), *hands)
    # On paper at a table of three: 48 + 100 = 148 against Bert's 264 + 50.
    seats = [(48, 2, 0), (264, 1, 0), (0, 0, 0)]
    seats = [dict(zip(("points", "won", "lost"), seat, strict=True)) for seat in seats]
    totals_enter(score_list=evening(club, date(2026, 5, 1), 3), seats=seats, passed=0, author=DESK)
    # These must not count: unfinished, hidden, and another club's.
    factories.enter(evening(club, date(2026, 5, 8)), PASSED, game(1, "grand", 4))
    hidden = evening(club, date(2026, 5, 15), hide_standings=True)
    for score_list in (hidden, evening(factories.make_club("Pik Ass"), date(2026, 5, 1))):
        factories.enter(score_list, PASSED, game(1, "grand", 4), PASSED, PASSED)
    return club.members.get(person__last_name="Anna").person


def test_a_players_figures(club, anna):
    found = player_statistics(club, anna)

    assert [result.total for result in found.best] == [148, 36]
    assert (found.games, found.average) == (6, (36 + 148) * 6)
    assert {name: record for name, record in found.by_game.items() if record.played} == {
        "grand": Record(1, 1),
        "clubs": Record(1, 0),
    }
    assert (found.as_declarer, found.as_defender, found.overbids) == (Record(4, 3), Record(1, 1), 1)
    assert [(r.person.name, r.series, r.ahead, r.behind) for r in found.rivals] == [
        ("Bert", 2, 1, 1),
        ("Cora", 2, 1, 1),
        ("Dirk", 1, 1, 0),
    ]
    assert player_statistics(club, anna, 2025).average == 36 * 12


def test_a_clubs_records_and_attendance(club, anna):
    found = club_statistics(club)

    assert [(f.person.name, f.points) for f in found.best_series[:2]] == [
        ("Bert", 314),
        ("Anna", 148),
    ]
    assert [(f.person.name, f.points) for f in found.highest_games] == [("Anna", 72)]
    assert found.attendance == [(date(2025, 5, 2), 4), (date(2026, 5, 1), 3)]
    assert [(r.person.name, r.evenings) for r in found.regulars][-2:] == [("Cora", 2), ("Dirk", 1)]


def test_pages_take_the_same_queries_after_more_evenings(
    desk, club, anna, django_assert_num_queries
):
    for _more in range(2):
        with django_assert_num_queries(15):
            assert "Head to head" in desk.get(f"/clubs/{club.pk}/players/{anna.pk}/").text
        with django_assert_num_queries(15):
            assert "Highest games" in desk.get(f"/clubs/{club.pk}/statistics/").text
        for day in range(1, 6):
            factories.enter(evening(club, date(2024, 1, day)), game(2), game(1), PASSED, PASSED)


def test_another_clubs_player_is_not_found(api, club, anna):
    assert ok(api.get(f"{API}/clubs/{club.pk}/players/{anna.pk}/?year=2026"))["average"] == 148 * 12
    stranger = factories.make_club("Herz Dame").members.get().person
    ok(api.get(f"{API}/clubs/{club.pk}/players/{stranger.pk}/"), 404)


def test_a_league_match_is_no_club_evening(club, anna):
    match = league.make_match(league.make_league(club))
    seats = [{"total": total} for total in (2000, 900, 800, 700)]
    totals_enter(score_list=league.lists_of(league.draw(match))[0], seats=seats, author=DESK)

    found = club_statistics(club)
    assert found.attendance == [(date(2025, 5, 2), 4), (date(2026, 5, 1), 3)]
    assert [each.person.name for each in found.regulars] == NAMES
    assert found.best_series[0].points == 2000
