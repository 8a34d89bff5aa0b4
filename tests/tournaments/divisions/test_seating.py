import pytest

from skatcore.errors import IllegalError
from tests.factories import PHONE, list_at, make_series
from tests.tournaments.divisions.scenes import entrant, hall, make_championship, play
from tournaments.entrants.services.entrants import entrant_update, entrants_add
from tournaments.events.selectors.desk import day_of
from tournaments.events.selectors.overview import SeriesOverview
from tournaments.paper.own_lots.services import table_take
from tournaments.series.selectors.own_lots import unlisted_entrants
from tournaments.series.selectors.seating import seating_of
from tournaments.series.services.seat_changes import seats_change
from tournaments.series.services.seating import seats_swap
from tournaments.series.services.series import series_draw_ahead


def add(tournament, name, division):
    return entrants_add(tournament=tournament, people=[{"name": name, "division": division}])[0]


def test_each_division_sits_by_itself_and_the_numbers_run_on(club):
    tournament = make_championship(club, Herren=10, Damen=5, Junioren=3)
    assert hall(make_series(tournament)) == ["HHHH", "HHH", "HHH", "DDDDD", "JJJ"]


def test_by_standings_the_best_of_each_division_have_its_first_table(club):
    tournament = make_championship(club, Herren=8, Damen=8)
    play(make_series(tournament))
    ids = list(tournament.entrants.values_list("pk", flat=True))
    second = make_series(tournament, seating="standings", keep_apart=[])
    assert seating_of(second) == [ids[:4], ids[4:8], ids[8:12], ids[12:]]


def test_a_fixed_table_is_counted_through_the_hall(club):
    tournament = make_championship(club, Herren=8, Damen=12)
    entrant_update(entrant=(lady := entrant(tournament, "Damen 1")), fixed_table=4)
    assert lady.pk in seating_of(make_series(tournament))[3]


def test_divisions_that_share_tables_are_drawn_together(club):
    tournament = make_championship(club, Damen=5, Herren=4, Junioren=3)
    tournament.divisions.exclude(name="Herren").update(shares_tables=True)
    tables = hall(make_series(tournament))
    assert [len(table) for table in tables] == [4, 4, 4]
    assert tables[2] == "HHHH"


def test_two_players_join_the_smallest_other_division(club):
    tournament = make_championship(club, Herren=8, Damen=6, Junioren=2)
    tables = hall(make_series(tournament))
    assert tables[:2] == ["HHHH", "HHHH"]
    assert sorted("".join(tables[2:])) == list("DDDDDDJJ")


def test_a_division_stops_after_its_own_number_of_series(club):
    tournament = make_championship(club, 3, Herren=4, Junioren=3)
    tournament.divisions.filter(name="Junioren").update(planned_series=1)
    tournament.divisions.filter(name="Herren").update(planned_series=2)
    first, second = series_draw_ahead(tournament=tournament)
    assert (hall(first), hall(second)) == (["HHHH", "JJJ"], ["HHHH"])
    assert SeriesOverview(second).unseated == []
    assert not day_of(tournament).may_draw_ahead


def test_a_latecomer_to_a_draft_moves_nobody_of_another_division(club):
    tournament = make_championship(club, Herren=8, Damen=4)
    series = make_series(tournament, start=False)
    ladies = seating_of(series)[2]
    add(tournament, "Otto Spät", "herren")
    assert hall(series) == ["HHH", "HHH", "DDDD", "HHH"]
    assert seating_of(series)[2] == ladies


def test_a_change_of_division_reseats_a_draft_and_leaves_a_started_series(club):
    tournament = make_championship(club, Herren=4, Senioren=3)
    started, draft = make_series(tournament), make_series(tournament, start=False)
    entrant_update(entrant=entrant(tournament, "Herren 1"), division="Senioren")
    assert (hall(started), hall(draft)) == (["HHHS", "SSS"], ["HHH", "SSSS"])


def test_nobody_changes_to_a_division_without_a_series_that_he_has_played(club):
    tournament = make_championship(club, Herren=4, Senioren=3)
    tournament.divisions.filter(name="Senioren").update(planned_series=1)
    make_series(tournament), make_series(tournament)
    with pytest.raises(IllegalError, match="has played series 2"):
        entrant_update(entrant=entrant(tournament, "Herren 1"), division="Senioren")


def test_a_swap_between_divisions_is_refused(club):
    tournament = make_championship(club, Herren=4, Damen=4)
    series = make_series(tournament, start=False)
    two = [entrant(tournament, name).pk for name in ("Herren 1", "Damen 1")]
    with pytest.raises(IllegalError, match="Table 1 mixes"):
        seats_swap(series=series, entrant_ids=two)


def test_a_latecomer_joins_only_a_table_of_her_division(club):
    tournament = make_championship(club, Herren=3, Damen=3)
    series = make_series(tournament)
    late = add(tournament, "Erna Spät", "Damen")
    [(_, offers)] = SeriesOverview(series).latecomers
    assert [offer.table.number for offer in offers] == [2]
    with pytest.raises(IllegalError, match="does not share this table"):
        seats_change(score_list=list_at(series, 1), from_game=1, entrant=late.pk, author=PHONE)
    seats_change(score_list=list_at(series, 2), from_game=1, entrant=late.pk, author=PHONE)
    assert hall(series) == ["HHH", "DDDD"]


def test_own_lots_wait_for_no_list_of_a_division_that_is_over(club):
    tournament = make_championship(club, Herren=3, Junioren=3)
    tournament.divisions.filter(name="Junioren").update(planned_series=1)
    make_series(tournament)
    second = make_series(tournament, seating="own_lots")
    everyone = list(tournament.entrants.all())
    assert unlisted_entrants(second) == everyone[:3]
    with pytest.raises(IllegalError, match="does not play series 2"):
        table_take(series=second, entrants=everyone[:4], author=PHONE)
