"""A club draws its own lots, and each finished list seats its table."""

import pytest
from django.urls import reverse

from skatcore.errors import IllegalError
from tests.api_clients import API, ok
from tests.factories import enter, game, list_at, make_series, make_tournament
from tournaments.entrants.services.entrants import entrant_update, entrants_add
from tournaments.events.selectors.desk import day_of
from tournaments.events.services.tournaments import tournament_finish
from tournaments.lists.services.author import Author
from tournaments.models import Entry, Series
from tournaments.paper.services import totals_remove
from tournaments.series.selectors.series import next_series_settings
from tournaments.series.services.series import series_finish
from tournaments.standings.selectors.ranking import overall_ranking

FIRST = [(1, 1022), (2, 134), (3, 730), (4, 1458)]
SECOND = [(7, 469), (5, -26), (6, 1226)]


def own_lots(club, entrants=7, series=None, **settings):
    tournament = make_tournament(club, entrants, **settings)
    return make_series(tournament, seating="own_lots", **(series or {}))


def type_list(desk, series, lines, **more):
    said = {}
    for seat, (who, total) in enumerate(lines):
        said |= {f"who-{seat}": who, f"total-{seat}": total}
    return desk.post(reverse("series-paper", args=[series.pk]), said | more)


def tables(series):
    return {
        table.number: [
            (who.entrant.start_number, who.ranked_total)
            for who in table.score_list.occupants.exclude(entrant=None)
        ]
        for table in series.tables.all()
    }


@pytest.mark.parametrize("scoring", ["plain", "seeger_fabian"])
def test_the_lists_seat_the_tables_and_make_the_standings(desk, club, scoring):
    series = own_lots(club, series={"scoring": scoring})
    page = type_list(desk, series, FIRST).url
    assert "Not on a list yet: 3" in desk.get(page).text
    assert day_of(series.tournament).waiting_for.series == series
    assert type_list(desk, series, SECOND).url == series.tournament.get_absolute_url()

    assert tables(series) == {1: FIRST, 2: SECOND}
    assert [list_at(series, n).games for n in (1, 2)] == [16, 12]
    totals = [place.total for place in overall_ranking(series.tournament_id)]
    assert totals == [1458, 1226, 1022, 730, 469, 134, -26]
    assert day_of(series.tournament).waiting_for is None
    assert next_series_settings(series.tournament)["seating"] == "own_lots"


@pytest.mark.parametrize(
    ("length", "size", "deals"),
    [({"games": 36}, 5, 60), ({"games": 32, "count": "per_table"}, 3, 32)],
)
def test_a_table_of_any_size_is_taken(desk, club, length, size, deals):
    series = own_lots(club, series=length)
    type_list(desk, series, [(number, 100) for number in range(1, size + 1)])
    assert (list_at(series).seats, list_at(series).played) == (size, deals)
    assert list_at(series).is_complete


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([(5, 1), (6, 2), (4, 3)], "Player 4 is already on the list of table 1"),
        ([(1, 9), *FIRST[1:]], "Player 1 is already on the list of table 1"),
        ([(5, 1), (6, 2), (5, 3)], "Player 5 is on this list twice"),
        ([(5, 1), (6, 2), (70, 3)], "Nobody has the start number 70"),
        ([(5, 1), (6, 2), ("9" * 30, 3)], "Nobody has the start number"),
        ([(5, 1), (6, 2), ("Kuno", 3)], "No entrant is called Kuno"),
        ([(5, 1), (6, 2), (7, "")], "The result is missing"),
        ([(5, 1), (6, 2), (7, 3), ("", 4)], "Whose result is this"),
        ([(5, 1), (6, 2)], "2 entrants do not make a table"),
    ],
)
def test_a_wrong_list_is_refused(desk, club, lines, message):
    series = own_lots(club)
    type_list(desk, series, FIRST)
    assert message in type_list(desk, series, lines).text
    assert tables(series) == {1: FIRST}


def test_the_same_list_twice_is_one_table(desk, club):
    series = own_lots(club)
    assert [type_list(desk, series, FIRST).status_code for _ in range(2)] == [302, 302]
    assert tables(series) == {1: FIRST}


def test_namesakes_are_asked_for_and_a_sure_name_is_enough(desk, club):
    series = own_lots(club, ["Hans Müller", "Hans Müller", "Eva Abel", "Gus Ott"])
    lines = [("abel, eva", 1), ("OTT", 2)]
    page = type_list(desk, series, [*lines, ("Hans Müller", 3)]).text
    assert "Type the start number: 1 = Hans Müller, 2 = Hans Müller" in page
    type_list(desk, series, [*lines, (2, 3)])
    assert tables(series) == {1: [(3, 1), (4, 2), (2, 3)]}


@pytest.mark.parametrize(("before", "after"), [("registered", "present"), ("left", "left")])
def test_someone_not_checked_in_needs_a_yes(desk, club, before, after):
    series = own_lots(club)
    entrant = series.tournament.entrants.get(start_number=2)
    entrant_update(entrant=entrant, status=before)
    page = type_list(desk, series, FIRST).text
    assert "Player 2 is not checked in" in page
    assert f'name="played-{entrant.pk}"' in page
    assert tables(series) == {}
    type_list(desk, series, FIRST, **{f"played-{entrant.pk}": "on"})
    entrant.refresh_from_db()
    assert (tables(series), entrant.status) == ({1: FIRST}, after)


def test_a_wrong_table_is_taken_back_and_offered_again(desk, club):
    series = own_lots(club, 8)
    type_list(desk, series, FIRST)
    type_list(desk, series, SECOND)
    form = desk.post(reverse("list-take-back", args=[list_at(series).pk]), follow=True).context[
        "form"
    ]
    assert (form["who-3"].value(), form["total-3"].value()) == ("4", "1458")
    assert max(place.total for place in overall_ranking(series.tournament_id)) == 1226
    assert Entry.objects.count() == 3  # the log keeps what was taken back
    type_list(desk, series, right := [*FIRST[:3], (8, 1458)])
    assert tables(series) == {1: right, 2: SECOND}


def test_a_table_with_games_is_not_taken_back(desk, club):
    series = own_lots(club)
    type_list(desk, series, FIRST)
    totals_remove(score_list=list_at(series), author=Author(Entry.Source.DESK))
    enter(list_at(series), game(2))
    desk.post(reverse("list-take-back", args=[list_at(series).pk]))
    assert list_at(series).played == 1


def test_the_series_does_not_end_by_itself_while_players_are_missing(desk, club):
    series = own_lots(club)
    type_list(desk, series, FIRST)
    with pytest.raises(IllegalError, match="on no list yet"):
        tournament_finish(tournament=series.tournament)
    make_series(series.tournament, seating="own_lots")
    assert Series.objects.get(pk=series.pk).state == "running"
    series_finish(series=series, despite_missing=True)
    assert "is finished" in type_list(desk, series, SECOND).text


def test_the_api_seats_a_table_and_takes_it_back(api, club):
    series, stranger = own_lots(club), make_tournament(club).entrants.first()
    ids = list(series.tournament.entrants.values_list("pk", flat=True))
    path = f"{API}/series/{series.pk}/tables/"
    ok(api.post(path, {"entrants": [*ids[:2], stranger.pk]}, format="json"), 400)
    ok(api.post(path, {"entrants": ids[2::-1]}, format="json"))
    assert tables(series) == {1: [(3, 0), (2, 0), (1, 0)]}
    assert api.post(f"{API}/lists/{list_at(series).pk}/take-back/").status_code == 204
    assert tables(series) == {}


def test_a_newcomer_seats_nobody_before_the_start(desk, club):
    series = own_lots(club, series={"start": False})
    entrants_add(tournament=series.tournament, people=[{"name": "Spät"}])
    assert tables(series) == {}
    assert "You draw your own lots" in desk.get(series.tournament.get_absolute_url()).text


@pytest.mark.parametrize(
    ("name", "entrants", "length", "typed", "result"),
    [
        ("jass", list("ABCDE"), 8, [4, 1, 2, 3], {"0-0": 700, "0-1": 556}),
        ("watten", ["A / a", "B / b", "C / c"], 1, [3, 1], {"0-0": 15, "0-1": 8}),
    ],
)
def test_teams_are_seated_and_then_asked_for_their_sheet(
    desk, club, name, entrants, length, typed, result
):
    tournament = make_tournament(club, entrants, game=name)
    desk.post(reverse("series-new", args=[tournament.pk, 1]), {"length": length, "own_lots": "on"})
    series = tournament.series.get()
    desk.post(reverse("series-start", args=[series.pk]))
    sheet = type_list(desk, series, [(number, "") for number in typed]).url
    assert desk.post(sheet, {**result, "replaces": 0}).status_code == 302
    assert [number for number, _total in tables(series)[1]] == typed
    tournament_finish(tournament=tournament)
    assert series.byes.count() == 1


def test_the_desk_knows_that_lists_are_still_out(desk, club):
    series = own_lots(club)
    type_list(desk, series, FIRST)
    settings = desk.get(reverse("tournament-settings", args=[series.tournament_id])).text
    assert "could no longer be entered" in settings
    tournament = series.tournament
    for url in (tournament.get_absolute_url(), reverse("projector", args=[tournament.pk])):
        page = desk.get(url).text
        assert "Not on a list yet: 3" in page
        assert "All lists are complete" not in page


def test_a_list_keeps_the_number_of_its_table(desk, club):
    series = own_lots(club)
    type_list(desk, series, FIRST, number=2)
    assert "Table 2 has a list already." in type_list(desk, series, SECOND, number=2).text
    type_list(desk, series, SECOND)
    assert tables(series) == {1: SECOND, 2: FIRST}
