"""Services refuse what is out of bounds, whoever calls them."""

from datetime import date
from decimal import Decimal

import pytest

from clubs.models import Member
from clubs.services.clubs import club_update
from clubs.services.dues import due_set, dues_charge
from clubs.services.members import member_create
from play.services.rooms import room_create, room_join
from skatcore.competition.seasons import SeasonRules
from skatcore.errors import IllegalError
from support.bounds import bounds_of
from tests.factories import DESK, make_list, make_series, make_tournament
from tournaments.club_page.services import date_add, page_update
from tournaments.entrants.services.entrants import entrant_update, entrants_add
from tournaments.events.services.assistants import assistant_add
from tournaments.events.services.tournaments import tournament_create, tournament_update
from tournaments.league.services import leagues, sheets
from tournaments.lists.services.lists import list_create
from tournaments.lists.services.rulings import ruling_add
from tournaments.models import Entrant, MoneyPlan, ScoreList
from tournaments.money.services import list_set_rate, money_plan_update
from tournaments.paper.services import totals_enter
from tournaments.seasons.services.seasons import season_create
from tournaments.series.services.series import series_set_clock
from tournaments.side_rankings.services.side_rankings import side_ranking_create

DAY = date(2026, 3, 6)
TRIO = ["Anna", "Bert", "Carla"]


def text(length):
    return "x" * length


def plan(club, **settings):
    money_plan_update(tournament=make_tournament(club), **settings)


def entrant(club, **details):
    entrant_update(entrant=make_tournament(club).entrants.first(), **details)


def season(club, name="Year", **rules):
    season_create(club=club, name=name, starts_on=DAY, ends_on=DAY, rules=SeasonRules(**rules))


def match(club, day=1, total=0):
    league = leagues.league_create(club=club, name="Liga", teams=["A", "B", "C", "D"])
    teams = [team.pk for team in league.teams.all()]
    made = leagues.match_create(league=league, day=day, date=DAY, teams=teams, elsewhere=True)
    sheets.match_totals_set(match=made, totals={teams[0]: [total]})


def ruling(club, reason="Late", points=1, entry_id=""):
    score_list = make_list(club)
    said = {"reason": reason, "points": points, "entry_id": entry_id}
    who = score_list.occupants.first().pk
    ruling_add(score_list=score_list, occupant=who, ruling="penalty", author=DESK, **said)


def paper(club, points):
    seats = [{"points": points, "won": 1, "lost": 0}] * 4
    totals_enter(score_list=make_list(club), seats=seats, passed=0, author=DESK, note="As written")


def rate(_club, cents):
    list_set_rate(score_list=list_create(names=TRIO), cents_per_point=Decimal(cents), author=DESK)


# The field, the last value that release 1.0.0's pages took, the first beyond it, and the call.
EDGES = [
    (
        "association_number",
        text(30),
        text(31),
        lambda c, v: club_update(club=c, association_number=v),
    ),
    ("last_name", text(100), text(101), lambda c, v: member_create(club=c, last_name=v)),
    ("phone", text(40), text(41), lambda c, v: member_create(club=c, last_name="Ott", phone=v)),
    ("cents", 1, 0, lambda c, v: dues_charge(club=c, year=2026, cents=v)),
    ("cents", 10**7, 10**7 + 1, lambda c, v: due_set(member=c.members.get(), year=2026, cents=v)),
    ("about", text(2000), text(2001), lambda c, v: page_update(club=c, about=v)),
    ("place", text(200), text(201), lambda c, v: date_add(club=c, title="Skat", date=DAY, place=v)),
    (
        "planned_series",
        99,
        100,
        lambda c, v: tournament_create(club=c, name="Cup", planned_series=v),
    ),
    ("places", 1, 0, lambda c, v: tournament_update(tournament=make_tournament(c), places=v)),
    (
        "name",
        text(100),
        text(101),
        lambda c, v: assistant_add(tournament=make_tournament(c), name=v),
    ),
    (
        "name",
        text(100),
        text(101),
        lambda c, v: entrants_add(tournament=make_tournament(c), people=[{"name": v}]),
    ),
    ("start_number", 999_999, 10**6, lambda c, v: entrant(c, start_number=v)),
    ("fixed_table", 1, 0, lambda c, v: entrant(c, fixed_table=v)),
    ("minutes", 1440, 1441, lambda c, v: make_series(make_tournament(c), minutes=v)),
    (
        "minutes",
        1,
        0,
        lambda c, v: series_set_clock(series=make_series(make_tournament(c)), minutes=v),
    ),
    ("series_percent", 100, 101, lambda c, v: plan(c, series_percent=v)),
    ("series_percent", 0, -1, lambda c, v: plan(c, series_percent=v)),
    ("top_up", 10**7, 10**7 + 1, lambda c, v: plan(c, top_up=v)),
    ("entry", 10**7, 10**7 + 1, lambda c, v: plan(c, fees={"entry": v})),
    ("lost_games", [50] * 200, [50] * 201, lambda c, v: plan(c, fees={"lost_games": v})),
    ("goods", text(100), text(101), lambda c, v: plan(c, prizes={"goods": [v]})),
    ("players_per_prize", 1000, 1001, lambda c, v: plan(c, prizes={"players_per_prize": v})),
    ("cents_per_point", "999.99", "1000", rate),
    ("cents_per_point", "0.25", "0.125", rate),
    ("cents_per_point", "0", "-1", rate),
    (
        "age",
        120,
        121,
        lambda c, v: side_ranking_create(tournament=make_tournament(c), kind="seniors", age=v),
    ),
    (
        "series_per_match",
        8,
        9,
        lambda c, v: leagues.league_create(club=c, name="Liga", series_per_match=v),
    ),
    ("day", 50, 51, lambda c, v: match(c, day=v)),
    ("teams", -99_999, -100_000, lambda c, v: match(c, total=v)),
    ("name", text(100), text(101), lambda c, v: season(c, name=v)),
    ("best", 9999, 10_000, lambda c, v: season(c, best=v)),
    ("reason", text(200), text(201), lambda c, v: ruling(c, reason=v)),
    ("entry_id", text(64), text(65), lambda c, v: ruling(c, entry_id=v)),
    ("points", 999_999, 10**6, lambda c, v: ruling(c, points=v)),
    ("title", text(100), text(101), lambda c, v: list_create(names=TRIO, title=v)),
    ("seats", 999_999, 10**6, paper),
    ("games", 120, 121, lambda c, v: room_create(game="watten", seats=["open"] * 4, games=v)),
    (
        "name",
        text(100),
        text(101),
        lambda c, v: room_join(room=room_create(seats=["open"] * 3), name=v),
    ),
]


@pytest.mark.parametrize(("field", "last", "beyond", "call"), EDGES, ids=[row[0] for row in EDGES])
def test_a_service_takes_the_last_value_and_refuses_the_next(club, field, last, beyond, call):
    with pytest.raises(IllegalError) as refusal:
        call(club, beyond)
    assert refusal.value.field == field
    call(club, last)


def test_a_refusal_says_why_and_stores_nothing(club):
    with pytest.raises(IllegalError, match="101 is more than 100"):
        plan(club, series_percent=101, top_up=500)
    assert not MoneyPlan.objects.exists()


def test_a_stored_value_beyond_its_bound_blocks_no_other_change(club):
    tournament = make_tournament(club, entrants=1)
    tournament.entrants.update(start_number=1_000_000)
    entrant_update(entrant=tournament.entrants.get(), has_paid=True)
    assert tournament.entrants.get().has_paid


def test_bounds_are_read_from_the_model():
    assert bounds_of(Member, "phone") == {"max_length": 40}
    assert bounds_of(Entrant, "start_number") == {"min_value": 1, "max_value": 999_999}
    assert bounds_of(ScoreList, "cents_per_point") == {
        "min_value": 0,
        "max_digits": 5,
        "decimal_places": 2,
    }
