"""Every release leaves a backup here, which all later ones must open. Never make one anew.

Each holds the invented demo club, an online match, and the worked example of the tournament rules.
"""

from pathlib import Path

import pytest

RELEASES = Path(__file__).with_name("released_backups")


@pytest.mark.parametrize("release", ["1.0.0", "1.0.0-ranking-rows"])
def test_it_opens_with_the_same_standings(new_server, release):
    server = new_server(empty=True)
    server.manage("restore", RELEASES / f"{release}.skatwerk")
    server.manage("verify")  # recomputes every total and ranking, and fails on a difference
    server.start()

    def get(path):
        return server.api.get(path).raise_for_status().json()

    demo, example = sorted(get("clubs/")["results"], key=lambda club: club["id"])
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
