"""No message holds a card that its receiver may not see, whatever is played.

What a seat may see is worked out from the stored cards and moves, without the engine's view.
"""

import asyncio
import json
import re
from dataclasses import replace

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from asgiref.testing import ApplicationCommunicator
from django.contrib.auth.models import AnonymousUser

from play.consumers import RoomConsumer
from play.models import Deal, Move
from play.selectors.scene import scene_of
from play.selectors.snapshot import snapshot
from play.services.rooms import room_create, room_join
from skatcore.skat.cards import DECK
from skatcore.skat.deal import GIVE_UP, TAKE
from skatcore.skat.result import Ending
from support.sessions import SessionStore
from tests.play.scenes import NAMES, advance, friends_room

CARD = re.compile(r"\b[CSHDEG][6789TJQKAOU]\b")
JASS_RANKS = "6789TJQKA"
# One deal of Skat each, so that every way in which cards become known is met.
PLANS = ("ouvert", "take", "ramsch", "hand")


def session_with(tokens):
    session = SessionStore()
    session["tokens"] = tokens
    return session


class Viewer:
    def __init__(self, room, number, tokens):
        self.number, self.heard = number, []
        self.scope = {
            "type": "websocket",
            "path": "/",
            "headers": [],
            "query_string": b"",
            "user": AnonymousUser(),
            "session": session_with(tokens),
            "url_route": {"kwargs": {"code": room.code}},
        }

    async def open(self):
        self.socket, self.version = ApplicationCommunicator(RoomConsumer.as_asgi(), self.scope), -1
        await self.socket.send_input({"type": "websocket.connect"})
        await self.hear()

    async def close(self):
        await self.socket.send_input({"type": "websocket.disconnect", "code": 1001})
        await self.socket.wait(30)

    async def hear(self, version=0):
        while self.version < version:
            if text := (await self.socket.receive_output(30)).get("text"):
                self.heard.append(text)
                self.version = json.loads(text).get("version", self.version)

    async def act(self, scene, action):
        moment = {"deal": scene.deal.number, "moves": len(scene.moves)}
        text = json.dumps({"type": "act", "action": action, **moment})
        await self.socket.send_input({"type": "websocket.receive", "text": text})


def skat_may_see(deal, moves, position, cards, is_over):
    hands = [set(deal.cards[at * 10 : at * 10 + 10]) for at in range(3)]
    skat, public = set(deal.cards[30:]), set()
    for move in moves:
        word, *laid_away = move.action.split(".")
        if word == TAKE:
            hands[move.position] |= skat
        elif word in DECK:
            public.add(word)
        elif word.isupper() and "O" in word:
            public |= hands[move.position] - set(laid_away)
        skat = set(laid_away) or skat
    own = set() if position is None else hands[position]
    return cards <= own | public | (skat if is_over else set())


def in_a_weis(hand):
    """Every card that is one of three in a row or of four alike."""
    runs = [{suit + rank for rank in JASS_RANKS[at : at + 3]} for suit in "HCDS" for at in range(7)]
    fours = [{suit + rank for suit in "HCDS"} for rank in "9TJQKA"]
    return set().union(*(cards for cards in runs + fours if cards <= hand))


def jass_may_see(deal, moves, position, cards, is_over):
    """One team may show its Weis after the first trick."""
    actions = [move.action for move in moves]
    hands = [set(deal.cards[at * 9 : at * 9 + 9]) for at in range(4)]
    public = set(actions) & set(deal.cards)
    is_passe = deal.options.get("scoring") == "passe"
    waits = position is None or (is_passe and position == 2 and not actions)
    known = public | (set() if waits else hands[position])
    if len(public) < 4 or is_passe:
        return cards <= known
    weis = [in_a_weis(hands[team]) | in_a_weis(hands[team + 2]) for team in (0, 1)]
    return any(cards <= known | shown for shown in weis)


def watten_may_see(deal, moves, position, cards, is_over):
    may_look = position in ((0, 3) if len(moves) < 2 else range(4))
    own = deal.cards[position * 5 : position * 5 + 5] if may_look else []
    return cards <= {*own, *(move.action for move in moves)}


def assert_may_see(game, deal, moves, seat, text, is_over):
    may_see = {"skat": skat_may_see, "jass": jass_may_see, "watten": watten_may_see}[game]
    position = deal.seats.index(seat) if seat in deal.seats else None
    assert may_see(deal, moves, position, set(CARD.findall(text)), is_over), (seat, text)


def by_plan(view, number, rng):
    plan = PLANS[number - 1]
    legal = [action for action in view.legal if action in DECK] or view.legal
    if view.phase == "auction":
        return "18" if plan != "ramsch" and not view.bid and "18" in legal else "pass"
    if view.phase == "skat" and plan != "hand":
        return TAKE
    if view.phase != "play":
        legal = [each for each in legal if each != TAKE and ("O" in each) == (plan == "ouvert")]
    return rng.choice(legal)


def any_action(view, number, rng):
    """Conceding is rare, so that most hands are played out."""
    return "accept" if "accept" in view.legal and rng.random() < 0.9 else rng.choice(view.legal)


async def play_deals(room, viewers, deals, choose, rng):
    """With reconnections, and with cards that the table must refuse."""
    look = sync_to_async(lambda: (scene := scene_of(room.pk), scene.state)[0])
    for viewer in viewers:
        await viewer.open()
    while (scene := await look()).last_hand < deals:
        if rng.random() < 0.15:
            await (returning := rng.choice(viewers)).close()
            await returning.open()
            continue
        if scene.running:
            view, actor = scene.state.view(scene.state.to_act), viewers[scene.to_act.number - 1]
            if rng.random() < 0.2:
                await actor.act(scene, rng.choice(sorted(set(scene.deal.cards) - set(view.legal))))
            await actor.act(scene, choose(view, scene.deal.number, rng))
        else:
            await sync_to_async(advance)(room)
        await asyncio.gather(*(viewer.hear(scene.room.version + 1) for viewer in viewers))
    for viewer in viewers:
        await viewer.close()


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    ("game", "house_rules", "count", "choose"),
    [
        ("skat", ["ramsch"], len(PLANS), by_plan),
        ("jass", [], 1, any_action),
        ("watten", [], 1, any_action),
    ],
)
def test_no_seat_dealer_or_spectator_is_sent_a_hidden_card(game, house_rules, count, choose, rng):
    room = room_create(game=game, seats=["open"] * 4, pace="instant", house_rules=house_rules)
    tokens = [[room_join(room=room, name=name).token] for name in NAMES] + [[]]
    viewers = [Viewer(room, number, held) for number, held in enumerate(tokens, start=1)]

    async_to_sync(play_deals)(room, viewers, count, choose, rng)

    deals = {deal.number: (deal, list(deal.moves.all())) for deal in room.deals.all()}
    played = {move.action for _, moves in deals.values() for move in moves}
    for viewer in viewers:
        for text in viewer.heard:
            if shown := json.loads(text).get("deal"):
                (deal, moves), made = deals[shown["number"]], shown["moves"]
                assert_may_see(game, deal, moves[:made], viewer.number, text, made == len(moves))
            else:
                assert not CARD.search(text)
        ever_seen = set(CARD.findall(" ".join(viewer.heard)))
        assert ever_seen >= set(filter(CARD.fullmatch, played)) > set()
    assert any('"refused"' in text for viewer in viewers for text in viewer.heard)


def any_move(state, rng):
    """In or out of turn. Passing, and the skat, are likelier than their share of the actions."""
    position = rng.choice([at for at in range(3) if state.legal_actions(at)])
    legal = state.legal_actions(position)
    for likely in ("pass", TAKE):
        if likely in legal and rng.random() < 0.7:
            return position, likely
    action = rng.choice(legal[:3] if "pass" in legal else legal)
    return any_move(state, rng) if action == GIVE_UP and rng.random() < 0.98 else (position, action)


def any_move_in_turn(state, rng):
    return state.to_act, any_action(state.view(state.to_act), 1, rng)


def check_random_deal(empty, options, any_move, rng):
    """Every snapshot of one deal, which is never stored. Returns its result."""
    viewers = {None: None} | {player.number: player.seat.pk for player in empty.players}
    turn = empty.turn(1)
    deal = Deal(number=1, dealer=turn.dealer, seats=list(turn.playing), options=options)
    deal.cards, deal.dealt_at = empty.game.rules.shuffle(rng), empty.now
    deal.scores, deal.computers = [0] * len(deal.seats), []
    scene = replace(empty, latest=deal)
    while True:
        result = scene.state.result
        for number, seat_id in viewers.items():
            text = json.dumps(snapshot(scene, seat_id))
            assert_may_see(empty.room.game, deal, scene.moves, number, text, result is not None)
        if result:
            return result
        position, action = any_move(scene.state, rng)
        made = Move(position=position, action=action, made_at=scene.now)
        scene = replace(scene, moves=[*scene.moves, made])


@pytest.mark.django_db
def test_no_snapshot_of_random_skat_holds_a_hidden_card(rng):
    empty = scene_of(friends_room(4).pk)
    results = [
        check_random_deal(empty, {"kontra": True, "ramsch": rng.random() < 0.5}, any_move, rng)
        for _ in range(60)
    ]
    assert {result.ending for result in results} == set(Ending)


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("game", "options", "count"),
    [("jass", {}, 6), ("jass", {"scoring": "passe"}, 2), ("watten", {}, 15)],
)
def test_no_snapshot_of_a_random_team_game_holds_a_hidden_card(game, options, count, rng):
    empty = scene_of(friends_room(4, game=game).pk)
    for _ in range(count):
        check_random_deal(empty, options, any_move_in_turn, rng)
