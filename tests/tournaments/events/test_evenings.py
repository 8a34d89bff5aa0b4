import pytest

from skatcore.errors import IllegalError
from tests.factories import make_series, make_tournament
from tournaments.events.services.evenings import evening_create
from tournaments.series.selectors.series import next_series_settings

GUESTS = [{"name": name} for name in ("Anna", "Berta", "Carl")]


def test_an_evening_reuses_last_weeks_settings_and_not_a_tournaments(club):
    rules = {"games": 24, "house_rules": ["ramsch"], "scoring": "plain"}
    last = evening_create(club=club, people=GUESTS, series_settings=rules, is_public=True)
    make_series(last, seating="standings", start=False, **rules)
    make_series(make_tournament(club), games=36)

    evening = evening_create(club=club, people=GUESTS)

    assert evening.is_public
    assert evening.series.values(*rules, "seating", "state").get() == {
        **rules,
        "seating": "lot",
        "state": "draft",
    }
    assert next_series_settings(evening)["seating"] == "standings"


def test_too_few_players_leave_no_evening_behind(club):
    with pytest.raises(IllegalError, match="three players"):
        evening_create(club=club, people=GUESTS[:2])
    assert not club.tournaments.exists()
