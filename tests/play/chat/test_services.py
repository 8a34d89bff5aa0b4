from datetime import timedelta

import pytest
from django.utils import timezone, translation
from rest_framework.test import APIClient

from clubs import registry
from clubs.services.anonymising import person_anonymise
from play.access.rooms import RoomAccess
from play.chat.models import ChatMessage
from play.chat.selectors import Company, chat_of
from play.chat.services import chat_mute, chat_say, chat_sweep, series_chat_choose
from play.services.hosting import player_remove
from play.services.tables import seat_link_replace, table_go_online
from skatcore.errors import RuleError
from support.refusals import TooManyError
from tests import factories
from tests.api_clients import API, ok
from tests.play.scenes import finish_deal, friends_room, playing_series_room, seats_of, series_room
from tournaments.series.services.series import series_finish

pytestmark = pytest.mark.django_db


def players(room):
    return [RoomAccess(room, seat, False) for seat in seats_of(room)]


def spectator(room, is_host=False):
    return RoomAccess(room, None, is_host)


def read(access, language="en"):
    with translation.override(language):
        return [(each["name"], each["text"]) for each in chat_of(Company(access))["messages"]]


def test_a_phrase_is_read_in_each_readers_language_and_text_as_typed():
    anna, bernd, _ = players(friends_room())
    chat_say(access=anna, phrase="good_luck")
    chat_say(access=bernd, text=" <b>Good\nluck!</b>\0 👩‍👧 ")

    typed = ("Bernd", "<b>Good luck!</b> 👩‍👧")
    assert read(bernd) == [("Anna", "Good luck!"), typed]
    assert read(bernd, "de") == [("Anna", "Gut Blatt!"), typed]


def test_messages_are_limited_in_length_and_rate(wait):
    anna, bernd, _ = players(friends_room())
    for bad in ({}, {"text": " \n"}, {"text": "x" * 201}, {"phrase": "trump"}):
        with pytest.raises(RuleError):
            chat_say(access=anna, **bad)
    for _ in range(12):
        chat_say(access=anna, text="x" * 200)
    with pytest.raises(TooManyError):
        chat_say(access=anna, phrase="hello")
    chat_say(access=bernd, phrase="hello")
    wait(60)
    chat_say(access=anna, phrase="hello")
    assert len(read(anna)) == 14


def test_a_spectator_writes_only_between_deals(rng):
    room = friends_room()
    with pytest.raises(RuleError, match="between deals"):
        chat_say(access=spectator(room), text="Lead hearts")
    finish_deal(room, rng)
    chat_say(access=spectator(room), text="Bravo")
    assert read(players(room)[0]) == [("Spectator", "Bravo")]


def test_a_mute_is_the_listeners_own_and_can_be_undone(rng):
    room = friends_room()
    finish_deal(room, rng)
    anna, bernd, cem = players(room)
    chat_say(access=bernd, text="one")
    chat_say(access=spectator(room), text="two")

    chat_mute(access=anna, speaker=bernd.seat_id, muted=True)
    chat_mute(access=cem, speaker=None, muted=True)
    assert (read(anna), read(cem)) == ([("Spectator", "two")], [("Bernd", "one")])
    chat_mute(access=anna, speaker=bernd.seat_id, muted=False)
    assert len(read(anna)) == 2
    with pytest.raises(RuleError):
        chat_mute(access=anna, speaker=players(friends_room())[0].seat_id, muted=True)


def test_a_removed_player_takes_their_messages_along_and_leaves_the_call():
    room = friends_room()
    anna, bernd, _ = players(room)
    chat_say(access=anna, text="Servus")
    chat_say(access=bernd, text="Something rude")
    player_remove(room=room, number=2, own_seat_id=anna.seat_id)
    assert read(anna) == [("Anna", "Servus")]
    assert not Company(bernd).may_speak


def test_a_series_allows_phrases_until_the_organizer_chooses_otherwise(api, desk, club):
    room = playing_series_room(club)
    series, player = room.score_list.table.series, players(room)[0]

    def allowed():
        found = {"voice"} if Company(player).may_speak else set()
        for kind in ("phrase", "text"):
            try:
                chat_say(access=player, **{kind: "hello"})
            except RuleError:
                continue
            found.add(kind)
        return found

    assert allowed() == {"phrase"}
    assert ok(api.put(f"{API}/series/{series.pk}/chat/", {"chat": "free"})) == {"chat": "free"}
    assert allowed() == {"phrase", "text", "voice"}
    page = desk.post(f"/series/{series.pk}/chat/", {"chat": "off"}, follow=True)
    assert 'value="off" checked' in page.text
    assert allowed() == set()


def test_in_a_series_chat_never_crosses_tables(club):
    series = factories.make_series(factories.make_tournament(club, 6), [3, 3], True)
    series_chat_choose(series=series, mode="free")
    first, second = (table_go_online(table=table) for table in series.tables.all())
    writer, replaced, neighbour = players(first)
    chat_say(access=writer, text="The skat is two jacks")
    seat_link_replace(table=first.score_list.table, number=2)
    organizer = spectator(first, is_host=True)

    assert len(read(neighbour)) == 1
    assert read(players(second)[0]) == []
    for outsider in (spectator(first), organizer, replaced):
        assert read(outsider) == []
        assert not Company(outsider).may_speak
        with pytest.raises(RuleError, match="only the players"):
            chat_say(access=outsider, phrase="hello")
    series_finish(series=series, despite_missing=True)
    assert (len(read(organizer)), read(spectator(first))) == (1, [])


def test_chat_is_cleared_after_seven_days_but_never_in_a_series(club, monkeypatch):
    friend, entrant = players(friends_room())[0], players(series_room(club))[0]
    chat_say(access=friend, phrase="hello")
    chat_say(access=entrant, phrase="hello")
    start = timezone.now()

    def left_after(**time):
        monkeypatch.setattr(timezone, "now", lambda: start + timedelta(**time))
        chat_sweep()
        return len(read(friend)), len(read(entrant))

    assert left_after(days=7, seconds=-1) == (1, 1)
    assert left_after(days=7) == (0, 1)
    assert left_after(days=4000) == (0, 1)


def test_what_a_person_wrote_is_in_their_download_and_goes_with_their_name(club):
    room = playing_series_room(club)
    first, second, _ = players(room)
    chat_say(access=first, phrase="hello")
    chat_say(access=second, phrase="thanks")
    person = first.seat.person

    sections = {k: v for source in registry.DOWNLOAD_SOURCES for k, v in source(person).items()}
    assert [each["phrase"] for each in sections["chat_messages"]] == ["hello"]
    series_finish(series=room.score_list.table.series, despite_missing=True)
    person_anonymise(club=club, person=person)
    assert [each.phrase for each in ChatMessage.objects.all()] == ["thanks"]


def test_the_api_writes_reads_and_mutes():
    room = friends_room()
    anna, bernd = APIClient(), APIClient()
    for client, seat in zip((anna, bernd), seats_of(room), strict=False):
        ok(client.post(f"{API}/seats/open/", {"token": seat.token}))
    chat = f"{API}/rooms/{room.code}/chat/"

    speaker = ok(anna.post(chat, {"text": "Servus"}), 201)["you"]
    assert "text" in ok(anna.post(chat, {"text": "x" * 201}), 400)
    ok(APIClient().post(chat, {"text": "Lead hearts"}), 400)
    assert [each["text"] for each in ok(bernd.get(chat))["messages"]] == ["Servus"]
    assert ok(bernd.put(f"{chat}mutes/", {"speaker": speaker, "muted": True}))["messages"] == []
