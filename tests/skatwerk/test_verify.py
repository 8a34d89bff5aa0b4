"""The check command finds what is planted behind the services' back, and nothing else."""

from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db.models import F

from tests.api_clients import everything_stored
from tests.factories import DESK, enter, game, list_at, make_list, make_series, make_tournament
from tests.tournaments.seasons.scenes import (
    make_evening,
    make_members,
    make_season,
    run_tasks,
    write_totals,
)
from tournaments.lists.services.hands import hand_enter, hand_insert, hand_remove
from tournaments.lists.services.rulings import ruling_add
from tournaments.models import Entry, Ranking
from tournaments.paper.services import partner_totals_enter
from tournaments.series.services.seat_changes import seats_change

TEAM_GAMES = {
    "jass": ("ABCD", 8, [{"points": [97, None]}] * 2, {"points": [700, 556]}),
    "watten": (
        ["A / a", "B / b"],
        1,
        [{"team": 1, "points": 6}] * 3,
        {"games": [{"scores": [15, 8]}]},
    ),
}


def verify():
    """The exit code, and the lines before the sum, each without its list."""
    out = StringIO()
    try:
        call_command("verify", stdout=out)
    except CommandError as error:
        code, lines = error.returncode, out.getvalue().splitlines()
    else:
        code, lines = 0, out.getvalue().splitlines()[:-1]
    return code, [
        line.split(")", 1)[1].lstrip(",: ") if "table" in line else line for line in lines
    ]


@pytest.fixture
def played(club):
    """Seat 2 has won Clubs with 2, for 36 and 50."""
    score_list = make_list(club, 3)
    enter(score_list, game(2))
    run_tasks(club)
    assert verify() == (0, [])
    return score_list


def test_the_check_mends_nothing(played):
    played.occupants.update(total=1)
    before = everything_stored()
    assert verify()[0] == 1
    assert everything_stored() == before


def test_corrections_and_changes_of_players_make_no_difference(club):
    score_list = make_list(club, 3)
    desk = {"score_list": score_list, "author": DESK}
    enter(score_list, game(1), game(2, won=False), game(3, "grand"))
    hand_enter(number=1, data=game(2), replaces=1, **desk)
    hand_insert(number=2, data=game(1, "hearts"), replaces=1, **desk)
    hand_remove(number=4, replaces=1, **desk)
    first = score_list.occupants.first()
    ruling_add(occupant=first.pk, ruling="zero", reason="Cheated", **desk)
    seats_change(from_game=3, leaver=first.pk, stand_in="Dora", **desk)
    run_tasks(club)
    assert verify() == (0, [])


def test_a_hand_whose_data_says_something_else_than_was_booked(played):
    Entry.objects.update(data={**Entry.objects.get().data, "game": "grand"})
    code, (value, effects, *totals) = verify()
    assert (code, value) == (1, "hand 1: value stored as 36, recomputed as 72")
    assert "[2, 1, 72, 1, 0, 0, 122]" in effects.partition("recomputed")[2]
    assert totals == [
        "seat 2 (Player 2): points stored as 36, recomputed as 72",
        "seat 2 (Player 2): total stored as 86, recomputed as 122",
    ]


def test_a_lost_hand(played):
    Entry.objects.update(is_current=False)
    code, lines = verify()
    assert (code, lines[-1]) == (1, "played stored as 1, recomputed as 0")
    assert "seat 2 (Player 2): total stored as 86, recomputed as 0" in lines


def test_an_unreadable_hand_does_not_end_the_check(played):
    enter(played, game(3), start=2)
    Entry.objects.filter(number=1).update(data={"game": "poker"})
    Entry.objects.filter(number=2).update(dealer=3)
    code, lines = verify()
    assert (code, lines[1]) == (1, "hand 2: dealer stored as 3, recomputed as 2")
    assert lines[0].startswith("hand 1: cannot be recomputed")


def test_a_wrong_total(played):
    played.occupants.filter(seat=2).update(total=87)
    code, lines = verify()
    assert (code, lines[0]) == (1, "seat 2 (Player 2): total stored as 87, recomputed as 86")


def test_a_wrong_rank_and_a_missing_row(played):
    series, overall = stored = Ranking.objects.order_by("scope")
    overall.places[0][0] = 2
    series.places.pop()
    Ranking.objects.bulk_update(stored, ["places"])
    code, (missing, rank) = verify()
    assert (code, "“1”, line 3: row stored as null" in missing) == (1, True)
    assert rank.endswith("“all”, line 1: rank stored as 2, recomputed as 1")


def test_standings_that_await_their_task_are_named_but_no_difference(played):
    enter(played, game(3), start=2)
    pk = played.table.series.tournament_id
    assert verify() == (0, [f"Not compared, since it is waiting to be ranked: tournament {pk}"])


def test_a_ruling(club, played):
    who = played.occupants.first().pk
    ruling_add(
        score_list=played, occupant=who, ruling="penalty", points=20, author=DESK, reason="Late"
    )
    run_tasks(club)
    assert verify() == (0, [])
    Entry.objects.filter(kind="ruling").update(data={"ruling": "penalty", "points": 30})
    code, lines = verify()
    assert (code, lines[0]) == (1, "ruling 1: value stored as -20, recomputed as -30")
    assert lines[-1] == "seat 1 (Player 1): total stored as -20, recomputed as -30"


def test_totals_from_paper(club, played):
    write_totals(played, [100, 200, 300])
    run_tasks(club)
    assert verify() == (0, [])
    sheet = Entry.objects.get(kind="totals")
    sheet.data["seats"][2]["points"] += 1
    sheet.save()
    code, lines = verify()
    assert (code, lines[-1]) == (1, "seat 3 (Player 3): total stored as 300, recomputed as 301")


@pytest.mark.parametrize("name", TEAM_GAMES)
@pytest.mark.parametrize("kind", ["hand", "totals"])
def test_jass_and_watten(club, name, kind):
    entrants, games, hands, sheet = TEAM_GAMES[name]
    score_list = list_at(make_series(make_tournament(club, entrants, game=name), games=games))
    enter(score_list, *hands)
    if kind == "totals":
        partner_totals_enter(score_list=score_list, data=sheet, author=DESK)
    run_tasks(club)
    assert verify() == (0, [])
    entry = Entry.objects.filter(kind=kind).latest("number")
    entry.effects[0][2] += 1
    entry.save()
    code, (line,) = verify()
    assert (code, line.startswith(f"{kind} {entry.number}: effects stored as")) == (1, True)


def test_a_season_table(club):
    make_members(club)
    season = make_season(club)
    make_evening(club, 1, [300, 200, 100])
    run_tasks(club)
    assert verify() == (0, [])
    season.places.filter(rank=1).update(score=F("score") + 1)
    code, (line,) = verify()
    assert (code, line.endswith('score stored as "301.00", recomputed as "300.00"')) == (1, True)
