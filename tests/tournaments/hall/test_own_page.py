import re

from django.test import Client
from django.urls import reverse

from clubs.models import Role
from tests.factories import (
    enter,
    game,
    list_at,
    make_account,
    make_series,
    make_tournament,
    pass_the_rest,
)
from tournaments.entrants.services.entrants import entrants_add
from tournaments.standings.services.standings import standings_refresh


def phone_of(entrant):
    phone = Client()
    answer = phone.get(reverse("entrant-link", args=[entrant.token]))
    assert answer.url == reverse("own-page", args=[entrant.pk])
    return phone


def page(phone, entrant):
    return phone.get(reverse("own-page", args=[entrant.pk]))


def table_and_seat(phone, entrant):
    return re.findall(r"<dd>(\d+)</dd>", page(phone, entrant).text)


def test_the_seat_in_play_comes_before_one_drawn_ahead(club):
    tournament = make_tournament(club, 7)
    first = make_series(tournament, [4, 3])
    make_series(tournament, [3, 4], start=False)
    fourth = tournament.entrants.get(start_number=4)
    phone = phone_of(fourth)

    assert table_and_seat(phone, fourth) == ["1", "4"]
    pass_the_rest(list_at(first))
    assert table_and_seat(phone, fourth) == ["2", "1"]


def test_the_rank_shows_unless_the_standings_are_hidden(club):
    tournament = make_tournament(club, 4)
    enter(list_at(make_series(tournament, [4])), game(2, won=False))
    standings_refresh(tournament_id=tournament.pk)
    loser = tournament.entrants.get(start_number=2)
    phone = phone_of(loser)

    assert 'id="own-rank">4<' in page(phone, loser).text
    tournament.hide_standings = True
    tournament.save(update_fields=["hide_standings"])
    hidden = page(phone, loser).text
    assert "own-rank" not in hidden
    assert "−122" in hidden  # their own list: −72 − 50


def test_it_says_who_is_registered_or_waiting(club):
    tournament = make_tournament(club, 1)
    entrant = tournament.entrants.get()
    phone = phone_of(entrant)
    for status, words in {"waiting": "on the waiting list", "registered": "are registered"}.items():
        tournament.entrants.update(status=status)
        assert words in page(phone, entrant).text


def test_a_link_opens_one_page_until_it_is_replaced(club, desk):
    own, other = make_tournament(club, 2).entrants.all()
    phone = phone_of(own)
    renew = reverse("entrant-link-renew", args=[own.pk])

    assert page(phone, other).status_code == 404
    assert phone.post(renew).status_code == 404
    assert page(phone, own).status_code == 200
    desk.post(renew)
    assert page(phone, own).status_code == 404
    assert phone.get(reverse("entrant-link", args=[own.token])).status_code == 404


def test_a_member_finds_their_page_and_lists_without_the_link(club, client):
    user = make_account(club, Role.MEMBER)
    tournament = make_tournament(club, 3)
    entrants_add(tournament=tournament, people=[{"member": user.memberships.get().pk}])
    other, *_, own = tournament.entrants.all()
    score_list = list_at(make_series(tournament, [4]))
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")

    standings = client.get(reverse("standings", args=[tournament.pk]))
    assert reverse("own-page", args=[own.pk]) in standings.text
    tournament.hide_standings = True
    tournament.save(update_fields=["hide_standings"])
    assert table_and_seat(client, own) == ["1", "4"]
    assert client.get(score_list.get_absolute_url()).status_code == 200
    assert page(client, other).status_code == 403


def test_a_member_who_is_named_second_in_a_pair_finds_its_page(club, client):
    user, tournament = make_account(club, Role.MEMBER), make_tournament(club, 0, game="watten")
    pairs = [{"name": "Anna", "partner": {"member": user.memberships.get().pk}}, {"name": "B / C"}]
    own, other = entrants_add(tournament=tournament, people=pairs)
    client.force_login(user)
    assert [page(client, pair).status_code for pair in (own, other)] == [200, 403]
