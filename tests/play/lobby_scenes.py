"""Matches whose result is known beforehand."""

from rest_framework.test import APIClient

from play.models import Room
from play.selectors.scene import scene_of
from play.services.moves import Choice, moves_store
from play.services.outcomes import match_count
from play.services.turns import changing
from tests import factories
from tests.api_clients import API, client_of, ok
from tests.play import scenes

FOR_THE_WIN = {"first_win", "beat_people", "grand_hand"}


def room_of(*browsers, computers=(), **settings):
    """The first browser is the host."""
    body = {"seats": ["open"] * len(browsers) + list(computers), "games": 3, **settings}
    code = ok(browsers[0].post(f"{API}/rooms/", body), 201)["code"]
    for browser, name in zip(browsers, scenes.NAMES, strict=False):
        ok(browser.post(f"{API}/rooms/{code}/join/", {"name": name}))
    return Room.objects.get(code=code)


def account(name):
    return client_of(factories.make_user(name))


def guests(count=3):
    return [APIClient() for _ in range(count)]


def start(room):
    Room.objects.filter(pk=room.pk).update(pace="instant")
    for seat in scenes.seats_of(room):
        if not seat.level:
            scenes.arrive(seat)
    scenes.advance(room)


def win_grand_hand(room, seat=1):
    """In each deal the seat bids 18 and declares, and both defenders give up."""
    start(room)
    for _ in range(36):
        scene = scene_of(room.pk)
        if scene.is_over:
            return
        if not scene.running:
            scenes.advance(room)
            continue
        if not scene.moves:
            _slip_a_jack(scene.deal, seat)
        wishes = {True: ("GH", "18", "hold"), False: ("give_up", "pass")}
        player, action = next(
            (player, action)
            for position, player in scene.by_position.items()
            for action in wishes[player.number == seat]
            if action in scene.state.legal_actions(position)
        )
        moment = {"deal": scene.deal.number, "moves": len(scene.moves)}
        scenes.move_make(room_id=room.pk, seat_id=player.seat.pk, action=action, **moment)
    raise AssertionError("The deal is stuck")


def _slip_a_jack(deal, seat):
    """So that no shuffle makes it a game without four."""
    deal.cards.remove("CJ")
    deal.cards.insert(10 * deal.seats.index(seat), "CJ")
    deal.save()


def play_deal_at_once(room, rng):
    with changing(room.pk) as scene:
        state, choices, easy = scene.state, [], scene.game.rules.player("easy")
        while state.to_act is not None:
            choices.append(Choice(state.to_act, easy(state.view(state.to_act), rng)))
            state = state.apply(state.to_act, choices[-1].action)
        moves_store(scene, choices)


def won_by_the_first(*browsers):
    room = room_of(*browsers)
    win_grand_hand(room)
    match_count(room_id=room.pk)
    return room


def figures(browser):
    """Games played, won as declarer and matches won, and the achievements."""
    profile = ok(browser.get(f"{API}/profile/"))
    rows = [
        (row["games_played"], row["games_won_as_declarer"], row["matches_won"])
        for row in profile["statistics"]
    ]
    return rows, {each["key"] for each in profile["achievements"] if each["earned_at"]}


def board(**choice):
    rows = ok(APIClient().get(f"{API}/leaderboard/", choice))["rows"]
    return [(row["rank"], row["name"], row["wins"]) for row in rows]
