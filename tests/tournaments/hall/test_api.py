from django.urls import reverse
from rest_framework.test import APIClient

from tests.api_clients import API, ok
from tests.factories import enter, game, list_at, make_series, make_tournament, pass_the_rest
from tournaments.entrants.services.entrants import entrants_add
from tournaments.series.services.seating import refit
from tournaments.standings.services.standings import standings_refresh


def holder_of(link):
    device = APIClient()
    assert device.get(link["path"]).status_code == 302
    return device


def projector_url(tournament):
    return f"{API}/tournaments/{tournament.pk}/projector/"


def test_a_series_drawn_ahead_goes_on_the_wall_when_the_lists_are_complete(club, api):
    tournament = make_tournament(club, 4)

    def posted():
        return {seat["series"] for seat in ok(api.get(projector_url(tournament)))["seats"]}

    assert ok(api.get(projector_url(tournament)))["arrivals"] == [
        f"Player {n}" for n in (1, 2, 3, 4)
    ]
    first, second = make_series(tournament, start=False), make_series(tournament, start=False)
    assert posted() == {1}
    ok(api.post(f"{API}/series/{first.pk}/start/"))
    entrants_add(tournament=tournament, people=[{"name": "Late"}, {"name": "Later"}])
    refit(second)
    assert second.tables.count() == 2
    assert posted() == {1}
    pass_the_rest(list_at(first))
    assert posted() == {2}


def test_a_series_drawn_despite_a_missing_list_goes_on_the_wall_at_once(club, api):
    tournament = make_tournament(club, 7)
    pass_the_rest(list_at(make_series(tournament, [4, 3], minutes=120)))
    make_series(tournament, [3, 4], start=False)

    projector = ok(api.get(projector_url(tournament)))
    assert projector["seats"][3] == {"name": "Player 4", "series": 2, "table": 2, "seat": 1}
    assert projector["open_tables"] == [2]
    assert (projector["clock"]["series"], projector["clock"]["minutes"]) == (1, 120)


def test_hidden_standings_stay_off_the_wall_even_for_the_desk(club, desk):
    tournament = make_tournament(club, 4)
    enter(list_at(make_series(tournament, [4])), game(2))
    standings_refresh(tournament_id=tournament.pk)
    page = reverse("projector", args=[tournament.pk])

    assert "<b>86</b>" in desk.get(page).text
    tournament.hide_standings = True
    tournament.save(update_fields=["hide_standings"])
    assert "<b>86</b>" not in desk.get(page).text
    assert ok(desk.get(projector_url(tournament)))["standings"] == []


def test_the_projectors_link_opens_nothing_else_and_can_be_replaced(club, api, desk):
    tournament, other = make_tournament(club, 4), make_tournament(club, 4)
    score_list = list_at(make_series(tournament))
    link, page = f"{projector_url(tournament)}link/", reverse("projector", args=[tournament.pk])
    projector = holder_of(ok(api.get(link)))

    assert projector.get(page).status_code == 200
    for closed in (projector_url(other), score_list.get_absolute_url(), link):
        assert projector.get(closed).status_code in (401, 403, 404)
    successor = holder_of(ok(api.post(link)))
    assert (projector.get(page).status_code, successor.get(page).status_code) == (404, 200)
    desk.post(reverse("projector-link-renew", args=[tournament.pk]))
    assert successor.get(page).status_code == 404


def test_an_entrants_link_tells_their_seat_lists_and_rank(club, api):
    tournament = make_tournament(club, 4)
    own, other = (f"{API}/entrants/{each.pk}/own/" for each in tournament.entrants.all()[1:3])
    phone = holder_of(ok(api.get(f"{own}link/")))
    nothing = {"status": "present", "seat": None, "lists": [], "rank": None, "total": None}
    assert ok(phone.get(own)) == nothing

    score_list = list_at(make_series(tournament, [4]))
    enter(score_list, game(2))
    standings_refresh(tournament_id=tournament.pk)
    seat = {"name": "Player 2", "series": 1, "table": 1, "seat": 2}
    lists = [{**seat, "list": score_list.pk, "total": 86, "won": 1, "lost": 0}]
    assert ok(phone.get(own)) == nothing | {"seat": seat, "lists": lists, "rank": 1, "total": 86}
    ok(phone.get(other), 404)
    ok(api.post(f"{own}link/"))
    ok(phone.get(own), 404)


def test_namesakes_are_told_apart_on_the_wall(club, desk):
    tournament = make_tournament(club, ["Uwe Bach", "Ute Bach", "Uwe Bach"])
    make_series(tournament, [3])
    page = desk.get(reverse("projector", args=[tournament.pk])).text
    assert "Bach, Ute</span>" in page
    assert all(f"Bach, Uwe (No. {number})" in page for number in (1, 3))
