"""What a player does on the entry page, and scenes to do it in."""

import re

from playwright.sync_api import expect


def tap_game(page, declarer, game, matadors, outcome, levels=()):
    """An ordinary game is these four taps."""
    page.click(f"[data-declarer='{declarer}']")
    page.click(f"[data-game={game}]")
    page.click(f"[data-matadors='{matadors}']")
    for level in levels:
        page.click(f"[data-level={level}]")
    page.click(f"#{outcome}")


def expect_game(page, number):
    expect(page.locator("#turn-title")).to_have_text(re.compile(rf"\b{number}( \w+ \d+)?$"))


def expect_totals(page, totals):
    """The server's totals. A sheet that is ahead also counts games that have not arrived."""
    shown = [str(total).replace("-", "−") for total in totals]
    expect(page.locator("#sheet:not(.ahead) #seeger-fabian td")).to_have_text(shown)


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def post(server, path, body=None):
    answer = server.api.post(path, json=body)
    assert answer.is_success, answer.text
    return answer.json() if answer.content else None


def running_table(server, names=("Anna", "Bert", "Cora", "Dirk"), **settings):
    """The only table of a running series: its id, and the path of its link."""
    club = post(server, "clubs/", {"name": "Kreuz Bube"})
    tournament = post(server, "tournaments/", {"club": club["id"], "name": "Preisskat"})["id"]
    entrants = post(server, f"tournaments/{tournament}/entrants/", [{"name": n} for n in names])
    seating = [[entrant["id"] for entrant in entrants]]
    body = {"games": 12, "seating": seating, **settings}
    series = post(server, f"tournaments/{tournament}/series/", body)
    post(server, f"series/{series['id']}/start/")
    return series["tables"][0]["id"], link_paths(server, series["id"])[0]


def link_paths(server, series_id):
    links = server.api.get(f"series/{series_id}/links/").json()["results"]
    return [f"/t/{link['token']}/" for link in links]


def stored_values(server, table_id):
    return [hand["value"] for hand in server.api.get(f"tables/{table_id}/").json()["hands"]]
