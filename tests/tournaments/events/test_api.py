from clubs.services.members import member_create
from tests.api_clients import API, everything_stored, ok
from tests.factories import (
    PASSED,
    enter,
    list_at,
    make_club,
    make_series,
    make_tournament,
    pass_the_rest,
)


def test_a_tournament_is_created_changed_and_deleted(api, club):
    made = ok(api.post(f"{API}/tournaments/", {"club": club.pk, "name": " Preis  skat "}), 201)
    url = f"{API}/tournaments/{made['id']}/"
    changes = {"date": "2027-01-08", "is_public": True}

    assert (made["name"], made["club"], made["is_public"]) == ("Preis skat", club.pk, False)
    assert ok(api.patch(url, changes)) == made | changes
    assert ok(api.get(f"{API}/clubs/{club.pk}/tournaments/"))["results"] == [made | changes]
    ok(api.post(f"{url}entrants/", [{"name": name} for name in "ABC"]), 201)
    ok(api.post(f"{url}series/", {"games": 12}), 201)
    ok(api.delete(url), 204)
    ok(api.get(url), 404)


def test_a_tournament_with_results_is_finished_and_reopened_but_never_deleted(api, club):
    series = make_series(make_tournament(club))
    url = f"{API}/tournaments/{series.tournament_id}/"
    enter(list_at(series), PASSED)

    assert "has results" in ok(api.delete(url), 400)["detail"]
    assert "missing" in ok(api.post(f"{url}finish/"), 400)["detail"]
    pass_the_rest(list_at(series))
    assert ok(api.post(f"{url}finish/"))["finished_at"]
    assert "is finished" in ok(api.post(f"{url}series/", {"games": 12}), 400)["detail"]
    assert ok(api.post(f"{url}reopen/"))["finished_at"] is None
    ok(api.post(f"{url}series/", {"games": 12}), 201)


def test_members_and_guests_enter_in_order_and_once(api, club):
    url = f"{API}/tournaments/{make_tournament(club, 0).pk}/entrants/"
    member = {"member": member_create(club=club, first_name="Eva", last_name="Roth").pk}
    entrants = ok(api.post(url, [{"name": "Gast", "club_name": "Pik Ass"}, member]), 201)

    assert [(e["name"], e["club_name"], e["start_number"], e["status"]) for e in entrants] == [
        ("Gast", "Pik Ass", 1, "present"),
        ("Eva Roth", "Kreuz Bube", 2, "present"),
    ]
    assert ok(api.post(url, [member]), 201) == entrants[1:]
    assert ok(api.get(url))["results"] == entrants


def test_one_bad_entrant_keeps_all_out(api, club):
    url = f"{API}/tournaments/{make_tournament(club, 0).pk}/entrants/"
    foreign = make_club("Pik Ass").members.get()
    before = everything_stored()

    assert "member" in ok(api.post(url, [{"name": "A"}, {"member": foreign.pk}]), 400)
    assert "name" in ok(api.post(url, [{"name": "A"}, {}]), 400)
    assert everything_stored() == before


def test_an_entrant_is_changed_and_removed_only_before_playing(api, club):
    tournament = make_tournament(club, 4)
    series = make_series(tournament, start=False)
    first, *_, last = (f"{API}/entrants/{each.pk}/" for each in tournament.entrants.all())

    changed = ok(api.patch(first, {"name": "Ole Berg", "start_number": 9}))
    assert (changed["name"], changed["start_number"]) == ("Ole Berg", 9)
    assert "Ole Berg" in ok(api.patch(last, {"start_number": 9}), 400)["start_number"][0]
    ok(api.delete(last), 204)
    assert len(ok(api.post(f"{API}/series/{series.pk}/start/"))["tables"][0]["seats"]) == 3
    assert "has played" in ok(api.delete(first), 400)["detail"]
    assert ok(api.patch(first, {"status": "left"}))["status"] == "left"


def test_an_evening_takes_over_last_weeks_settings(api, club):
    url = f"{API}/clubs/{club.pk}/evenings/"
    came = [{"name": name} for name in "ABCD"]
    settings = {"games": 24, "house_rules": ["ramsch"]}
    ok(api.post(url, {"entrants": came, "series": settings, "is_public": True}), 201)

    evening = ok(api.post(url, {"entrants": came[:3]}), 201)
    assert evening["is_evening"] and evening["is_public"]
    assert settings.items() <= evening["series"].items()
    before = everything_stored()
    assert "at least three" in ok(api.post(url, {"entrants": came[:2]}), 400)["detail"]
    assert everything_stored() == before
