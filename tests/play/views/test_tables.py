import re

from django.test import Client
from django.urls import reverse

from clubs.models import Role
from play.models import Room
from tests import factories
from tests.play.scenes import arrive, seats_of, series_room

FORM = {"pace": "fast", "waits_for_absent": "on"}


def button(name, room, *more):
    table = room.score_list.table
    return reverse(name, args=[table.series_id, table.number, *more])


def shown_seat(page):
    return re.search(r'data-seat="(\d*)"', page.text)[1]


def test_the_desk_marks_tables_online_and_gets_their_links(desk, club):
    series = factories.make_series(factories.make_tournament(club, 6), [3, 3], start=False)
    url = reverse("series-online", args=[series.pk])
    assert url in desk.get(series.tournament.get_absolute_url()).text

    page = desk.post(url, {"numbers": [2], **FORM}, follow=True)

    room = Room.objects.get()
    assert (room.score_list.table.number, room.pace, room.waits_for_absent) == (2, "fast", True)
    assert [seat.link_path in page.text for seat in seats_of(room)] == [True] * 3
    desk.post(url, FORM)
    assert not factories.list_at(series, 2).is_online


def test_the_desk_sees_what_it_saved_and_changes_it_for_all_online_tables(desk, club):
    series = factories.make_series(factories.make_tournament(club, 6), [3, 3], start=False)
    url, both = reverse("series-online", args=[series.pk]), {"numbers": [1, 2], **FORM}
    page = desk.post(url, both, follow=True).text
    assert re.search(r'value="fast"[^>]* checked', page)
    assert page.index("Seat links") < page.index('name="numbers"')

    Room.objects.filter(score_list__table__number=2).update(waits_for_absent=False)
    desk.post(url, both | {"pace": "relaxed"})
    rooms = Room.objects.order_by("score_list__table__number")
    assert [(room.pace, room.waits_for_absent) for room in rooms] == [
        ("relaxed", True),
        ("relaxed", False),
    ]


def test_an_early_player_is_not_told_to_enter_games(club):
    page = Client().get(seats_of(series_room(club, start=False))[0].link_path, follow=True).text
    assert "has not started yet" in page and "opens for entry" not in page


def test_a_seat_link_opens_the_table_beside_its_list_and_nothing_of_the_desk(club):
    room = series_room(club)
    own, other, _ = seats_of(room)

    page = Client().get(own.link_path, follow=True)

    assert shown_seat(page) == str(own.pk)
    assert 'id="sheet"' in page.text
    for secret in ('id="pad"', other.token, room.score_list.token):
        assert secret not in page.text
    assert seats_of(room)[0].is_open  # a messenger's preview takes no seat


def test_an_entrants_own_link_leads_to_their_seat_until_it_is_taken(club):
    room = series_room(club)
    _, own, other = seats_of(room)
    link = reverse("entrant-link", args=[room.score_list.occupants.get(seat=2).entrant.token])
    phone, later = Client(), Client()
    phone.get(link)
    later.get(link)

    page = phone.get(room.score_list.get_absolute_url()).text
    assert (own.link_path in page, other.token in page) == (True, False)
    assert phone.post(f"/api/v1/rooms/{room.code}/join/", {}, "application/json").status_code == 200
    assert shown_seat(phone.get(room.score_list.get_absolute_url())) == str(own.pk)

    arrive(own)
    assert own.token not in later.get(room.score_list.get_absolute_url()).text


def test_the_organizer_opens_only_a_seat_that_nobody_has_taken(desk, club):
    room = series_room(club)
    taken, free, _ = seats_of(room)
    arrive(taken)

    assert taken.token not in desk.get(room.score_list.get_absolute_url()).text
    assert desk.post(button("seat-open", room, 1)).status_code == 400
    assert shown_seat(desk.post(button("seat-open", room, 2), follow=True)) == str(free.pk)
    assert shown_seat(desk.get(f"{room.score_list.get_absolute_url()}?seat={taken.pk}")) == str(
        free.pk
    )


def test_a_replaced_link_opens_nothing(desk, club):
    room = series_room(club)
    old, phone = seats_of(room)[0], Client()
    phone.get(old.link_path)

    desk.post(button("seat-replace-link", room, 1))

    assert phone.get(old.link_path).status_code == 404
    assert shown_seat(phone.get(room.score_list.get_absolute_url())) == ""


def test_the_table_page_moves_to_hand_entry_and_back(desk, club):
    room = series_room(club)
    assert 'id="card-table"' not in desk.post(button("table-offline", room), follow=True).text
    assert 'id="card-table"' in desk.post(button("table-online", room), FORM, follow=True).text
    page = desk.post(button("seat-to-computer", room, 3), {"level": "easy"}, follow=True)
    assert "outside the ranking" in page.text


def test_only_an_organizer_has_these_buttons(client, club):
    room = series_room(club)
    member = factories.make_account(club, Role.MEMBER)
    client.force_login(member, "django.contrib.auth.backends.ModelBackend")
    of_a_seat = ("seat-open", "seat-replace-link", "seat-to-computer")
    urls = [button(name, room, 1) for name in of_a_seat]
    urls += [button(name, room) for name in ("table-online", "table-offline")]
    urls.append(reverse("series-online", args=[room.score_list.table.series_id]))

    assert {client.post(url, FORM).status_code for url in urls} == {403}
    assert Client().get(room.get_absolute_url()).status_code == 404
