from tests import factories
from tests.api_clients import ok
from tests.tournaments.prize_day import correct, played_day, prize_day, url
from tournaments.money.selectors.cash import cash_sheet


def test_the_lot_parts_a_tie_once_and_decides_the_prizes(api, club):
    tournament = prize_day(club)
    (tie,) = ok(api.get(url(tournament, "standings/ties/")))["ties"]
    assert [(row["rank"], row["name"]) for row in tie["rows"]] == [(1, "Dirk"), (1, "Eva")]

    (drawn,) = ok(api.post(url(tournament, "lots/")))["ties"]
    first, second = drawn["rows"]
    assert (drawn["drawn"], first["rank"], second["rank"]) == (True, 1, 2)
    assert first["lot"] < second["lot"]
    prizes = {row.entrant.pk: row.prize for row in cash_sheet(tournament).rows}
    assert (prizes[first["entrant"]], prizes[second["entrant"]]) == (3750, 2250)

    ok(api.post(url(tournament, "lots/")), 400)
    assert ok(api.get(url(tournament, "standings/ties/")))["ties"] == [drawn]


def test_a_lot_never_outweighs_a_corrected_result(api, club):
    tournament = played_day(club)
    _, loser = ok(api.post(url(tournament, "lots/")))["ties"][0]["rows"]
    seat = 1 if loser["name"] == "Dirk" else 2
    correct(tournament, 2, seat, factories.game(seat, "grand"))
    assert cash_sheet(tournament).standings.rows[0].name == loser["name"]


def test_no_lot_is_drawn_while_a_list_is_being_played(api, club):
    score_list = factories.make_list(club, 3)
    factories.enter(score_list, factories.game(1))
    tournament = score_list.table.series.tournament
    ok(api.post(url(tournament, "lots/")), 400)
    factories.pass_the_rest(score_list)
    assert len(ok(api.post(url(tournament, "lots/")))["ties"]) == 1
