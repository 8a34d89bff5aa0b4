"""Backups by releases, of 1.0.0 from before and after its last migration. Never make them anew.

Each holds the invented demo of its release, and the worked example of the tournament rules.
"""

import pytest

from tests.released.pins import FOLDER


@pytest.mark.parametrize(
    "backup", ["1.0.0/worked-example", "1.0.0/worked-example-ranking-rows", "1.1.0/worked-example"]
)
def test_it_opens_with_the_same_standings(new_server, backup):
    server = new_server(empty=True)
    server.manage("restore", FOLDER / f"{backup}.skatwerk")
    server.manage("verify")  # recomputes every total and ranking, and fails on a difference
    server.start()

    def get(path):
        return server.api.get(path).raise_for_status().json()

    demo, *_district, example = sorted(get("clubs/")["results"], key=lambda club: club["id"])
    games = [each["game"] for each in get(f"clubs/{demo['id']}/tournaments/")["results"]]
    assert set(games) == {"skat", "jass", "watten"}
    (tournament,) = get(f"clubs/{example['id']}/tournaments/")["results"]
    rows = get(f"tournaments/{tournament['id']}/standings/")["rows"]
    assert [(row["name"], row["total"]) for row in rows] == [
        ("D", 1458),
        ("A", 1022),
        ("C", 730),
        ("B", 134),
    ]
