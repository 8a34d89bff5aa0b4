"""What a season of Jass or Watten credits to partners and to byes."""

import pytest

from tests.factories import DESK, list_at, make_series
from tests.tournaments.seasons.scenes import friday, make_members, make_season, scores
from tournaments.entrants.services.entrants import entrants_add, entrants_named
from tournaments.events.services.tournaments import tournament_create
from tournaments.paper.services import partner_totals_enter

NAMES = [f"{letter} Huber" for letter in "ABCDEFGH"]
PAIRS = [f"{one} / {other}" for one, other in zip(NAMES[::2], NAMES[1::2], strict=True)]
# The worked example of the rules: two wins to one, or 41 + 20 to 23 + 10 by points.
ROUND = {"games": [{"scores": [15, 8]}, {"scores": [11, 15]}, {"scores": [15, 0]}]}


@pytest.fixture(autouse=True)
def members(club):
    make_members(club, NAMES)


def evening_of(club, game, names, **settings):
    evening = tournament_create(
        club=club, name="Abend", game=game, is_evening=True, date=friday(1), **settings
    )
    entrants_add(tournament=evening, people=entrants_named(tournament=evening, names=names))
    return evening


def play(series, *sheets):
    for table, sheet in enumerate(sheets, start=1):
        partner_totals_enter(score_list=list_at(series, table), data=sheet, author=DESK)


def test_drawn_partners_share_their_points_and_a_bye_gets_half_the_checksum(club):
    play(make_series(evening_of(club, "jass", NAMES[:5]), [4], games=8), {"points": [700, 556]})
    credited = scores(make_season(club, game="jass"))
    assert credited == {"A": 700, "B": 556, "C": 700, "D": 556, "E": 1256 // 2}


@pytest.mark.parametrize(("set_score", "bye"), [(None, 1884 // 2), (900, 900)])
def test_both_of_a_fixed_pair_get_its_points_or_its_bye(club, set_score, bye):
    options = {"fixed_partners": True, "bye_score": set_score}
    evening = evening_of(club, "jass", PAIRS[:3], options=options)
    play(make_series(evening, [2], games=12), {"points": [1010, 874]})
    credited = scores(make_season(club, game="jass"))
    assert credited == {"A": 1010, "B": 1010, "C": 874, "D": 874, "E": bye, "F": bye}


@pytest.mark.parametrize(
    ("preset", "winners", "losers", "bye"), [("wins", 2, 1, 3), ("points", 61, 33, 45 + 30)]
)
def test_watten_credits_what_its_preset_ranks_by(club, preset, winners, losers, bye):
    evening = evening_of(club, "watten", PAIRS[:3], options={"preset": preset, "bye_wins": 3})
    play(make_series(evening, [2], games=3), ROUND)
    credited = scores(make_season(club, game="watten"))
    assert credited == {"A": winners, "B": winners, "C": losers, "D": losers, "E": bye, "F": bye}


def test_a_bye_waits_for_the_lists_of_its_series(club):
    make_series(evening_of(club, "jass", NAMES[:5]), [4], games=8)
    assert scores(make_season(club, game="jass")) == {}


def test_a_knock_out_adds_nothing(club):
    evening = evening_of(club, "watten", PAIRS, planned_series=1, options={"knockout": 4})
    play(make_series(evening, [2, 2], games=3), ROUND, ROUND)
    play(make_series(evening, games=3), ROUND, ROUND)
    credited = scores(make_season(club, game="watten"))
    assert credited == dict.fromkeys("ABEF", 2) | dict.fromkeys("CDGH", 1)
