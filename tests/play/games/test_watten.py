import pytest
from django.test import Client
from django.urls import reverse

from play.models import Move, Room
from play.selectors.rooms import room_summary, seat_links
from play.selectors.scene import scene_of
from play.services.rooms import room_create
from play.services.tables import seat_give_to_computer, seat_link_replace, table_go_online
from skatcore.watten.cards import DECK
from tests import factories
from tests.play.games.scenes import (
    PAIRS,
    act,
    play_out_deal,
    run_to_the_end,
    seen_by,
    sit_down,
    stack,
    team_table,
)
from tests.play.scenes import advance, friends_room, seats_of, state
from tournaments.lists.services.author import Author
from tournaments.lists.services.hands import hand_enter
from tournaments.models import Entry

pytestmark = pytest.mark.django_db
HANDS = ["G9 H9 GA HK E8", "S7 EA EK EO EU", "E7 SA SK SO SU", "HA HO HU HT H8"]


def stacked_room(hands=HANDS):
    room = friends_room(4, game="watten")
    stack(room, hands, DECK)
    return room


def table_after(club, *hands, games=1):
    """A series' table that has begun with real cards, and goes on online."""
    tournament = factories.make_tournament(club, PAIRS, game="watten")
    table = factories.make_series(tournament, [2], games=games).tables.get()
    factories.enter(table.score_list, *({"team": team, "points": worth} for team, worth in hands))
    return sit_down(table_go_online(table=table, pace="instant"))


def test_a_room_of_computers_plays_to_15():
    room = room_create(game="watten", seats=["normal", "easy"] * 2, pace="instant")
    run_to_the_end(room)
    summary = room_summary(room)
    first, second, third, fourth = summary["scores"]
    assert (summary["finished"], first, second) == (True, third, fourth)
    assert min(first, second) < 15 == max(first, second)


def test_two_wait_for_the_announcements_and_then_see_their_cards_marked():
    room = stacked_room()
    act(room, "9")
    assert [len(seen_by(room, at)["deal"]["view"]["cards"]) for at in range(4)] == [5, 0, 0, 5]
    act(room, "G")
    view = seen_by(room, 0)["deal"]["view"]
    assert dict(zip(view["cards"], view["marks"], strict=True)) == {
        "HK": "max",
        "G9": "hauptschlag",
        "H9": "blinde",
        "GA": "trump",
        "E8": "",
    }
    assert seen_by(room, 1)["deal"]["view"]["marks"][0] == "welle"


def test_a_raise_answered_by_a_raise_and_conceded_costs_three():
    room = stacked_room()
    act(room, "9 G raise accept raise concede")
    forehand, second, _, dealer = (each.occupant for _, each in sorted(players(room)))
    assert (forehand.points, second.points, dealer.points) == (0, 3, 3)
    assert seen_by(room, 0)["deal"]["result_lines"] == [
        f"3 for {second} / {dealer}",
        f"{forehand} concedes: “Fort”.",
    ]


def players(room):
    return scene_of(room.pk).by_position.items()


def test_a_maschine_scores_two_without_play():
    room = stacked_room(["HK S7 E7 E8 E9"])
    act(room, "A H")
    forehand = dict(players(room))[0].occupant
    assert forehand.points == 2
    assert seen_by(room, 1)["deal"]["result_lines"][1] == f"{forehand} holds all three criticals."


def test_every_decision_has_30_seconds_and_then_nobody_raises_or_concedes(wait):
    room = stacked_room()

    def run_out():
        made = Move.objects.count()
        assert seen_by(room, 0)["deal"]["seconds_left"] == 30
        wait(29)
        advance(room)
        assert Move.objects.count() == made
        wait(1)
        advance(room)
        return Move.objects.last().action

    act(room, "9 G")
    assert run_out() == "pass"
    act(room, "raise")
    assert run_out() == "accept"


def test_a_round_goes_on_from_nil_after_a_game_and_ends_with_its_last(club):
    room = table_after(club, (1, 13), (2, 4), (1, 2), games=2)
    table = seen_by(room, 0)
    assert table["board"] == {"target": 15, "scores": [0, 0], "games": [[15, 4]], "of": 2}
    assert (table["deal"]["number"], table["deal"]["view"]["scores"]) == (4, (0, 0))

    for number in range(1, 5):
        seat_give_to_computer(table=room.score_list.table, number=number, level="easy")
    run_to_the_end(room)
    assert [who.won + who.lost for who in room.score_list.occupants.all()] == [2] * 4
    assert state(room) == Room.State.FINISHED


def test_a_tight_team_is_not_asked_whether_it_raises(club):
    room = table_after(club, (1, 13))
    stack(room, HANDS, DECK)
    act(room, "9 G")
    assert scene_of(room.pk).to_act.number in (2, 4)
    act(room, "pass")
    assert seen_by(room, 0)["deal"]["view"]["phase"] == "play"


def test_a_correction_of_the_score_throws_in_the_hand_in_play(club):
    room = table_after(club, (1, 12))
    act(room, "9")
    organizer = Author(Entry.Source.DESK, factories.admin_of(club))
    correction = {"data": {"team": 1, "points": 13}, "replaces": 1, "reason": "Misheard"}
    hand_enter(score_list=room.score_list, number=1, author=organizer, **correction)
    advance(room)
    deal = seen_by(room, 0)["deal"]
    assert (deal["number"], deal["moves"], sorted(deal["view"]["scores"])) == (2, 0, [0, 13])


def test_both_of_a_pair_get_a_link_and_find_their_seat_from_the_pairs_page(club):
    room = team_table(club, "watten", PAIRS, 1)
    links = seat_links(scene_of(room.pk))
    assert [seat["name"] for seat in links if seat["link"]] == ["Resi", "Vroni", "Sepp", "Wastl"]

    phone = Client()
    phone.get(reverse("entrant-link", args=[room.score_list.occupants.first().entrant.token]))
    page = phone.get(room.score_list.get_absolute_url()).text
    assert [seat.link_path in page for seat in seats_of(room)] == [True, False, True, False]


def test_a_computer_substitutes_for_a_pair_until_the_seat_is_given_back(club, desk, rng):
    room = sit_down(team_table(club, "watten", PAIRS, 1))
    stack(room, HANDS, DECK)
    table, forehand = room.score_list.table, scene_of(room.pk).to_act
    entrants = list(room.score_list.occupants.values_list("entrant", flat=True))
    seat_give_to_computer(table=table, number=forehand.number, level="normal")
    advance(room)
    play_out_deal(room, rng)

    assert room.score_list.entries.get().stood_in == [forehand.number]
    assert list(room.score_list.occupants.values_list("entrant", flat=True)) == entrants
    assert Client().get(forehand.seat.link_path).status_code == 404
    assert "Give the seat back" in desk.get(reverse("list", args=[room.score_list_id])).text
    seat_link_replace(table=table, number=forehand.number)
    assert seats_of(room)[forehand.number - 1].is_open
