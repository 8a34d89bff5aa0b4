import pytest

from tests.api_clients import API, ok
from tournaments.standings.services.standings import standings_refresh


class Event:
    """A tournament of Jass or Watten, run through the API."""

    def __init__(self, api, club, game, names, **settings):
        body = {"club": club.pk, "name": "Cup", "game": game, **settings}
        self.api, self.id = api, ok(api.post(f"{API}/tournaments/", body), 201)["id"]
        self.url = f"{API}/tournaments/{self.id}/"
        entered = ok(api.post(f"{self.url}entrants/", [{"name": name} for name in names]), 201)
        self.ids = [entrant["id"] for entrant in entered]

    def series(self, games, seating=None):
        """`seating` counts the entrants from 0."""
        tables = {"seating": [[self.ids[n] for n in table] for table in seating]} if seating else {}
        series = ok(self.api.post(f"{self.url}series/", {"games": games, **tables}), 201)
        ok(self.api.post(f"{API}/series/{series['id']}/start/"))
        series["urls"] = [f"{API}/tables/{table['id']}/" for table in series["tables"]]
        return series

    def standings(self, *fields):
        standings_refresh(tournament_id=self.id)
        rows = ok(self.api.get(f"{self.url}standings/"))["rows"]
        return [tuple(row[name] for name in fields) for row in rows]


@pytest.fixture
def event(api, club):
    return lambda *args, **settings: Event(api, club, *args, **settings)
