"""A laptop notices damage, and its pages lead back to a good copy."""

import re
import sqlite3
from contextlib import closing
from html import unescape

import httpx

from tests.faults.installations import health
from tests.harness.machine import wait_for
from tests.skatwerk.test_backups import play_a_series, results, snapshots


def zero_a_page(file):
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'tournaments_entry'"
        (page,) = database.execute(query).fetchone()
    with file.open("r+b") as raw:
        raw.seek(4096 * (page - 1))
        raw.write(bytes(4096))


def send(link, **form):
    """Returns the page that the wait ends on."""
    with httpx.Client(trust_env=False, timeout=60) as browser:
        form["csrfmiddlewaretoken"] = browser.get(link).cookies["csrftoken"]
        waiting = browser.post(link, data=form).next_request.url

    def outcome():
        try:
            page = httpx.get(waiting, trust_env=False, timeout=60, follow_redirects=True).text
        except httpx.TransportError:
            return None
        return "Please wait" not in page and page

    return wait_for(outcome, "the restore")


def restore_the_best(link):
    page = httpx.get(link, trust_env=False, timeout=60).text
    path = unescape(re.search(r'id="best".*?name="path" value="(.*?)"', page, re.DOTALL)[1])
    assert "is back" in send(link, path=path)


def test_a_zeroed_page_and_an_emptied_file_lead_to_the_newest_good_copy(new_server):
    laptop = new_server().start()
    paths = play_a_series(laptop)
    before = results(laptop, *paths)
    (good,) = wait_for(lambda: snapshots(laptop, "after-series.skatwerk"), "the snapshot")
    good.with_name("2999-01-01-000000Z-after-series.skatwerk").write_bytes(good.read_bytes()[:-99])
    database = laptop.data / "skatwerk.sqlite3"

    zero_a_page(database)
    wait_for(lambda: "database" in health(laptop)[1], "the check in the background")
    cookie = {"Cookie": laptop.session_cookie()}
    page = httpx.get(f"{laptop.url}/backups/", headers=cookie, trust_env=False)
    assert "Restore the newest good copy" in page.text
    laptop.stop()
    link = laptop.start_for_link()
    assert laptop.api.get(paths[1]).status_code == 503
    restore_the_best(link)
    assert results(laptop, *paths) == before
    assert snapshots(laptop, "before-restore.sqlite3")
    assert httpx.get(link, trust_env=False).status_code == 404

    laptop.stop()
    database.write_bytes(b"")
    link = laptop.start_for_link()
    assert laptop.api.get(paths[0]).status_code == 503
    assert httpx.get(f"{laptop.url}/setup/guess/restore/", trust_env=False).status_code == 404
    restore_the_best(link)
    assert results(laptop, *paths) == before


def test_a_file_that_is_no_database_is_left_alone_until_the_operator_starts_empty(new_server):
    laptop, minutes = new_server(), "minutes of the annual meeting\n" * 50
    (laptop.data / "skatwerk.sqlite3").write_text(minutes)
    refusal = laptop.manage("migrate", check=False).stderr
    assert refusal.startswith(f"Cannot use the database in {laptop.data}")
    link = laptop.start_for_link()
    assert "file is not a database" in httpx.get(link, trust_env=False, timeout=60).text
    assert health(laptop)[1][0] == "database"
    assert (laptop.data / "skatwerk.sqlite3").read_text() == minutes

    send(link, empty="")

    assert "Create the first administrator" in laptop.log
    assert snapshots(laptop, "before-restore.sqlite3")[0].read_text() == minutes


def test_a_spare_copy_moves_to_postgres(new_server, postgres_url, tmp_path):
    laptop = new_server().start("--copy-to", tmp_path / "stick")
    wait_for((tmp_path / "stick/skatwerk-spare.sqlite3").exists, "the first copy")
    paths = play_a_series(laptop)
    before = results(laptop, *paths)
    laptop.stop()  # which copies the rest
    server = new_server(empty=True, DATABASE_URL=postgres_url)
    server.manage("restore", tmp_path / "stick")
    assert results(server.start(), *paths) == before
