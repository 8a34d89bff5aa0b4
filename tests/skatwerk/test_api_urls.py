"""What holds for every route. The routes come from the schema, so a new one is covered too."""

import re

from django.contrib.staticfiles import finders
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from benchmarks.fuzzing.junk import routes, status_of
from clubs.models import Role
from clubs.services.members import member_create
from tests import factories
from tests.access.scene import make_scene
from tests.api_clients import API, client_of, everything_stored, ok
from tournaments.standings.services.standings import standings_refresh


def routes_into_a_club():
    return [
        (method, path)
        for method, path in routes()
        if "_id}" in path and "/duplicate/" not in path  # see tests/play/duplicate
    ]


def test_another_clubs_admin_finds_no_member_by_way_of_their_own_club(club):
    member = member_create(club=club, last_name="Dvořák")
    client = client_of(factories.admin_of(factories.make_club("Pik Ass")))

    own = ok(client.get(f"{API}/clubs/"))["results"]
    assert [each["name"] for each in own] == ["Pik Ass"]
    ok(client.get(f"{API}/clubs/{own[0]['id']}/members/{member.pk}/"), 404)


def test_an_id_past_the_largest_is_not_found(api, club):
    _, ids = make_scene(club)
    for method, path in routes_into_a_club():
        for name in re.findall(r"\{(\w+_id)\}", path):
            assert status_of(api, method, path, ids | {name: 2**63}) == 404, (method, path)


def test_numbers_too_long_to_add_up_and_print_are_refused(api, club):
    score_list = factories.make_list(club, 3, house_rules=["ramsch"])
    before = everything_stored()
    ramsch = {"game": "ramsch", "points": [10**4300 - 1] * 3}
    ok(api.put(f"{API}/lists/{score_list.pk}/hands/1/", ramsch), 400)
    assert everything_stored() == before


def test_reading_takes_as_many_queries_for_much_as_for_little(api, club):
    def counts(ids):
        found = {}
        for method, path in routes_into_a_club():
            # The scene's photo is accepted, and so has no reading any more.
            if method == "get" and path.endswith("/") and not path.endswith("/reading/"):
                with CaptureQueriesContext(connection) as queries:
                    ok(api.get(path.format(**ids)))
                found[path] = len(queries)
        return found

    small = counts(make_scene(club, entrants=4)[1])
    for _ in range(5):
        factories.make_account(club, Role.MEMBER)
    score_list, ids = make_scene(club, entrants=40)
    factories.make_series(score_list.table.series.tournament)
    standings_refresh(tournament_id=ids["tournament_id"])
    assert counts(ids) == small


def test_the_schema_is_valid_and_has_no_warnings(db, client, tmp_path):
    call_command("spectacular", validate=True, fail_on_warn=True, file=tmp_path / "schema.yml")
    served = ok(client.get(f"{API}/schema/?format=json"))
    assert set(served["paths"][f"{API}/tables/{{table_id}}/hands/{{number}}/"]) == {"put", "delete"}


def test_the_reference_needs_no_other_host_and_nothing_inline(db, client):
    page = client.get(f"{API}/docs/").text
    *assets, script = re.findall(r'(?:src|href)="([^"]+)"', page)

    assert len(assets) == 4
    assert all(finders.find(asset.removeprefix("/static/")) for asset in assets)
    assert "SwaggerUIBundle" in client.get(script).text
    assert not re.search("<script>|<style", page)
