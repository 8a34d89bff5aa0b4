"""A release's data folder and its backup open as they did in that release."""

import json
import sqlite3
import tarfile
from contextlib import closing
from zipfile import ZipFile

import httpx
import pytest

from tests.released.answers import answer_to, differences
from tests.released.pins import FOLDER, OPENED_AT, VERSIONS, environment_at, pinned

pytestmark = pytest.mark.parametrize("version", VERSIONS)

# The settings switch these logs of django-axes off.
NEVER_WRITTEN = {"axes.accessattemptexpiration", "axes.accessfailurelog", "axes.accesslog"}
MADE_ANEW = {"support.madefile"}  # so a backup leaves them out
# A release's wrong results that have since been mended: the difference as reported, and why.
CORRECTED = {
    "clubs/1/statistics/ attendance: had 4 items, has 3": "A league match is no club evening.",
    "clubs/1/statistics/ regulars: had 36 items, has 18": "16 came for a match; 2 counted twice.",
}


def unpack(version, folder):
    with tarfile.open(FOLDER / version / "data.tar.xz") as archive:
        for file in filter(tarfile.TarInfo.isfile, archive):
            (folder / file.name).parent.mkdir(parents=True, exist_ok=True)
            (folder / file.name).write_bytes(archive.extractfile(file).read())


def browser_at(server, **options):
    return httpx.Client(
        base_url=server.url, follow_redirects=True, timeout=30, trust_env=False, **options
    )


def test_the_data_folder_holds_every_kind_of_record(version, tmp_path):
    unpack(version, tmp_path)
    with closing(sqlite3.connect(tmp_path / "skatwerk.sqlite3")) as database:
        empty = {
            model
            for model, table in pinned(version, "surface.json")["tables"].items()
            if not database.execute(f'SELECT 1 FROM "{table}"').fetchone()
        }
    assert empty == NEVER_WRITTEN


def test_the_backup_holds_every_kind_of_record(version):
    with ZipFile(FOLDER / version / "backup.skatwerk") as backup:
        tables = json.loads(backup.read("manifest.json"))["tables"]
    filled = {model for model, table in tables.items() if table["rows"]}
    assert set(pinned(version, "surface.json")["tables"]) - filled == NEVER_WRITTEN | MADE_ANEW


@pytest.mark.processes
@pytest.mark.parametrize("source", ["data folder", "backup"])
def test_it_opens_as_it_did(version, source, new_server):
    """One test for all that a running server can tell, since starting it takes longest."""
    server, handed_out = (
        new_server(True, **environment_at(OPENED_AT)),
        pinned(version, "handed-out.json"),
    )
    if source == "backup":
        server.manage("restore", FOLDER / version / "backup.skatwerk")
    else:
        unpack(version, server.data)
    server.start()
    server.api.headers["Authorization"] = f"Token {handed_out['account']['token']}"

    lost = [
        *changed_answers(server, version, handed_out["lists"]),
        *broken_links(server, handed_out["links"]),
        *revived_links(server, handed_out["revoked"]),
        *broken_codes(server, handed_out["codes"]),
        *refused_password(server, handed_out["account"]),
        # A backup leaves out the key that signs sessions.
        *(lost_seat(server, **handed_out["session"]) if source == "data folder" else ()),
    ]
    assert [each for each in lost if each not in CORRECTED] == []
    server.manage("verify")  # recomputes every total and ranking, and fails on a difference


def changed_answers(server, version, private_lists):
    for private in private_lists:
        server.api.post("lists/open/", json={"token": private["token"]})
    for path, then in pinned(version, "answers.json.gz").items():
        yield from differences(then, answer_to(server.api, path), path)


def broken_links(server, links):
    for link in links:
        with browser_at(server) as browser:
            page = browser.get(link["address"])
            if page.status_code != 200 or link["shows"] not in page.text:
                yield f"The {link['kind']} link does not show {link['shows']}"
            if link["opens"] and not browser.get(f"/api/v1/{link['opens']}").is_success:
                yield f"The {link['kind']} link does not open {link['opens']}"


def revived_links(server, addresses):
    with browser_at(server) as browser:
        yield from (f"{each} works again" for each in addresses if browser.get(each).is_success)


def post_form(browser, address, **form):
    csrf = browser.get(address).cookies["csrftoken"]
    browser.post(address, data={"csrfmiddlewaretoken": csrf, **form})


def broken_codes(server, codes):
    for printed in codes:
        with browser_at(server) as browser:
            post_form(browser, "/", code=printed["code"])
            if not browser.get(f"/api/v1/{printed['opens']}").is_success:
                yield f"The code {printed['code']} does not open {printed['opens']}"


def refused_password(server, account):
    with browser_at(server) as browser:
        post_form(browser, "/sign-in/", username=account["username"], password=account["password"])
        if not browser.get("/api/v1/account/").is_success:
            yield "The password no longer signs in"


def lost_seat(server, cookie, room):
    with browser_at(server, cookies={"sessionid": cookie}) as browser:
        if not browser.get(f"/api/v1/rooms/{room}/table/").json().get("you"):
            yield "A guest's browser has lost its seat"
