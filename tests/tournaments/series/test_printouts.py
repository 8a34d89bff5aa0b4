import pytest
from django.urls import reverse

from tests import factories
from tests.factories import DESK
from tournaments.entrants.services.entrants import entrant_update, entrants_add
from tournaments.series.selectors.printouts import outdated_prints
from tournaments.series.selectors.seating import seating_of
from tournaments.series.services.seat_changes import seats_change
from tournaments.series.services.seating import seats_swap
from tournaments.series.services.series import series_discard, series_redraw, series_start


def fetch(desk, kind, subject):
    assert desk.get(reverse("file-order", args=[kind, subject.pk])).status_code == 200


def printed_draft(desk, club, sizes):
    series = factories.make_series(factories.make_tournament(club, sum(sizes)), sizes, start=False)
    fetch(desk, "series-lists", series)
    fetch(desk, "start-cards", series.tournament)
    return series


def to_print(series):
    """Table numbers, and the names on start cards."""
    outdated = outdated_prints(series.tournament)
    lists = [number for each in outdated.series for number in each.list_numbers]
    return lists, [entrant.name for entrant in outdated.start_cards]


def swap_firsts(series, one, other):
    tables = seating_of(series)
    seats_swap(series=series, entrant_ids=[tables[one - 1][0], tables[other - 1][0]])


def test_a_swap_outdates_two_lists_and_two_cards_until_each_is_printed_again(desk, club):
    series = printed_draft(desk, club, [4, 4, 4])
    assert not outdated_prints(series.tournament)

    swap_firsts(series, 1, 3)
    assert to_print(series) == ([1, 3], ["Player 1", "Player 9"])
    assert "List of table 3" in desk.get(series.tournament.get_absolute_url()).text

    desk.get(reverse("table-list-pdf", args=[series.tables.get(number=3).pk]))
    fetch(desk, "start-card", series.tournament.entrants.get(start_number=1))
    assert to_print(series) == ([1], ["Player 9"])


def test_what_was_never_printed_or_is_right_again_is_not_outdated(desk, club):
    series = printed_draft(desk, club, [4, 4])
    swap_firsts(series, 1, 2)
    assert not outdated_prints(series.tournament).series[0].by_name
    swap_firsts(series, 1, 2)
    factories.make_series(series.tournament, start=False)  # the cards' line for it is empty
    assert not outdated_prints(series.tournament)


def test_a_new_table_lacks_its_list_and_the_wall_is_outdated(desk, club):
    series = printed_draft(desk, club, [4, 4, 4])
    fetch(desk, "seating-by-name", series)
    entrants_add(tournament=series.tournament, people=[{"name": "Late"}])

    assert to_print(series) == ([2, 3, 4], ["Player 8", "Player 12"])
    (outdated,) = outdated_prints(series.tournament).series
    assert (outdated.by_name, outdated.by_table) == (True, False)


def test_the_list_of_a_table_that_is_gone_is_named(desk, club):
    series = printed_draft(desk, club, [3, 3, 3])
    entrant_update(entrant=series.tournament.entrants.last(), status="left")
    assert to_print(series) == ([1, 2], ["Player 7", "Player 8"])
    assert outdated_prints(series.tournament).series[0].void_lists == [3]


def test_another_length_outdates_the_lists_but_no_card(desk, club):
    series = printed_draft(desk, club, [4, 3])
    series_redraw(series=series, tables=seating_of(series), games=24)
    assert to_print(series) == ([1, 2], [])


def test_paper_outlasts_a_discarded_draw(desk, club):
    series = printed_draft(desk, club, [4, 3])
    series_discard(series=series)
    assert not outdated_prints(series.tournament)
    again = factories.make_series(series.tournament, [3, 4], start=False)
    assert to_print(again) == ([1, 2], [f"Player {n}" for n in (4, 5, 6, 7)])


def test_a_leaver_during_play_outdates_nothing(desk, club):
    series = printed_draft(desk, club, [4, 4])
    series_start(series=series)
    score_list = factories.list_at(series)
    leaver = score_list.occupants.first().pk
    seats_change(score_list=score_list, from_game=5, author=DESK, leaver=leaver)
    assert not outdated_prints(series.tournament)


@pytest.mark.parametrize(("game", "length"), [("skat", 12), ("jass", 8), ("watten", 3)])
def test_paper_corrected_by_hand_is_right_until_the_next_change(desk, club, game, length):
    names = [f"A{n} / B{n}" if game == "watten" else f"A{n}" for n in range(8)]
    tournament = factories.make_tournament(club, names, game=game)
    series = factories.make_series(tournament, start=False, games=length)
    fetch(desk, "series-lists", series)
    swap_firsts(series, 1, 2)
    assert to_print(series) == ([1, 2], [])

    desk.post(reverse("printouts-settle", args=[tournament.pk]))
    assert not outdated_prints(tournament)
    swap_firsts(series, 1, 2)
    assert to_print(series) == ([1, 2], [])
