"""The pages of a series that has started, while its tables write on paper."""

from itertools import chain

import pytest
from django.urls import reverse

from tests import factories
from tests.api_clients import API, ok
from tournaments.entrants.services.entrants import entrant_update, entrants_add
from tournaments.events.selectors.overview import SeriesOverview
from tournaments.series.selectors.seating import seating_of
from tournaments.standings.selectors.ranking import overall_ranking


def arrive(tournament, *clubs):
    name = "Late {0} / Mate {0}" if tournament.game == "watten" else "Late {0}"
    people = [{"name": name.format(n), "club_name": club} for n, club in enumerate(clubs)]
    return entrants_add(tournament=tournament, people=people)


def clubs_at(series):
    club_of = dict(series.tournament.entrants.values_list("pk", "club_name"))
    return [sorted(club_of[pk] for pk in table) for table in seating_of(series)]


def agree(desk, page):
    said = {"refit": page.context["form"].initial["refit"], "not_begun": "on"}
    return desk.post(page.request["PATH_INFO"], said, follow=True)


def test_a_leaver_at_a_paper_table_is_asked_about_and_keeps_his_column(desk, club):
    score_list = factories.make_list(club, 4)
    url, leaver = reverse("list-players", args=[score_list.pk]), score_list.occupants.get(seat=2)
    form = desk.get(url, {"leaver": leaver.pk}).context["form"]
    assert form["from_game"].value() is None
    assert desk.post(url, {"leaver": leaver.pk}).context["form"].has_error("from_game")

    after_eight = next(v for v, text in form.fields["from_game"].choices if "game 8" in text)
    page = desk.post(url, {"leaver": leaver.pk, "from_game": after_eight}, follow=True)

    assert "The list ends with game 14." in page.text  # two rounds of four, two of three
    assert score_list.occupants.get(pk=leaver.pk).last_game == 8
    assert len(overall_ranking(score_list.table.series.tournament_id)) == 4


def test_changing_players_takes_the_totals_off_only_when_told_to(desk, api, club):
    score_list = factories.make_list(club, 3)
    nil = {"points": 0, "won": 0, "lost": 0, "total": 0}
    totals = {"seats": [{"points": 36, "won": 1, "lost": 0, "total": 86}, nil, nil], "passed": 11}
    ok(api.put(f"{API}/tables/{score_list.table.pk}/totals/", totals))
    said = {"leaver": score_list.occupants.get(seat=2).pk, "stand_in": "Wirt", "from_game": 7}
    url = reverse("list-players", args=[score_list.pk])

    assert "enter them again" in api.post(f"{API}/lists/{score_list.pk}/players/", said).text
    assert desk.post(url, said).context["form"].has_error("remove_totals")
    assert factories.totals(score_list) == [86, 0, 0]

    page = desk.post(url, said | {"remove_totals": "on"}, follow=True)
    assert page.request["PATH_INFO"] == reverse("list-totals", args=[score_list.pk])
    assert "They were: Player 1 86, Player 2 0, Player 3 0." in page.text
    assert factories.totals(score_list) == [0, 0, 0, 0]
    assert desk.get(reverse("list-history", args=[score_list.pk])).status_code == 200


def test_a_latecomer_is_offered_the_tables_of_three_without_club_mates_first(desk, club):
    tournament = factories.make_tournament(club, 0)
    arrive(tournament, *"ABCD", *"ABC", *"BCD")
    series = factories.make_series(tournament, [4, 3, 3], keep_apart=["club"])
    arrive(tournament, "a")

    ((_, offers),) = SeriesOverview(series).latecomers
    assert [(table.number, against) for table, against in offers] == [(3, ""), (2, "club")]
    assert "Join table 2 (same club)" in desk.get(tournament.get_absolute_url()).text


def test_nobody_is_moved_before_being_named_and_agreed_to(desk, club):
    series = factories.make_series(factories.make_tournament(club, 8), [4, 4])
    before, url = seating_of(series), reverse("series-refit", args=[series.pk])
    (late,) = arrive(series.tournament, "")

    page = desk.post(url)
    assert seating_of(series) == before
    moves = [(move.entrant.name, move.before, move.after) for move in page.context["moves"]]
    assert moves == [
        ("Player 4", (1, 4), (3, 2)),
        ("Player 8", (2, 4), (3, 1)),
        ("Late 0", None, (3, 3)),
    ]

    agree(desk, page)
    assert seating_of(series)[2] == [before[1][3], before[0][3], late.pk]


def test_moves_that_are_out_of_date_are_not_made(desk, club):
    series = factories.make_series(factories.make_tournament(club, 8), [4, 4])
    before = seating_of(series)
    arrive(series.tournament, "")
    page = desk.get(reverse("series-refit", args=[series.pk]))
    arrive(series.tournament, "")

    assert "Everyone needs a seat" in agree(desk, page).text
    assert seating_of(series) == before


@pytest.mark.parametrize(("game", "length"), [("jass", 8), ("watten", 3)])
def test_partners_get_exactly_the_seats_that_were_named(desk, club, game, length):
    tournament = factories.make_tournament(club, 0, game=game)
    arrive(tournament, *[""] * 8)
    series = factories.make_series(tournament, games=length)
    entrant_update(entrant=tournament.entrants.first(), status="left")
    arrive(tournament, "")
    assert "a substitute simply plays" in desk.get(tournament.get_absolute_url()).text

    page = desk.get(reverse("series-refit", args=[series.pk]))
    agree(desk, page)

    tables = seating_of(series)
    named = {move.entrant.pk: move.after for move in page.context["moves"] if move.after}
    assert named
    assert all(tables[table - 1][seat - 1] == pk for pk, (table, seat) in named.items())


@pytest.mark.parametrize("game", ["skat", "jass", "watten"])
def test_the_page_keeps_club_mates_apart_unasked(desk, club, game):
    tournament = factories.make_tournament(club, 0, game=game)
    arrive(tournament, *"ABCD" * 5)
    form = desk.get(reverse("series-new", args=[tournament.pk, 1])).context["form"]
    said = {field.name: field.value() for field in form if field.value()}
    desk.post(reverse("series-new", args=[tournament.pk, 1]), said)
    desk.post(reverse("series-draw", args=[tournament.pk, 2]))

    tables = [table for series in tournament.series.all() for table in clubs_at(series)]
    assert sum(len(set(table)) for table in tables) == 2 * 20


def test_one_club_and_the_api_keep_their_defaults(desk, api, club):
    one, several = (factories.make_tournament(club, 0) for _ in range(2))
    arrive(one, "Herz Ass", "herz ass", "", "")
    arrive(several, *"ABCD")
    desk.post(reverse("series-draw", args=[one.pk, 1]))
    assert one.series.get().keep_apart == ["team"]
    drawn = ok(api.post(f"{API}/tournaments/{several.pk}/series/", {"games": 12}), 201)
    assert drawn["keep_apart"] == []


@pytest.mark.parametrize("tables", [["ABC", "BCD"], ["BCDA", "BCDA"]])
def test_a_late_arrival_in_a_draft_sits_with_no_club_mate(club, tables):
    tournament = factories.make_tournament(club, 0)
    arrive(tournament, *chain(*tables))
    sizes = list(map(len, tables))
    series = factories.make_series(tournament, sizes, start=False, keep_apart=["club"])
    arrive(tournament, "A")
    assert all(len(set(table)) == len(table) for table in clubs_at(series))
