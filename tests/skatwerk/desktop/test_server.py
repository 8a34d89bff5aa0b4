"""The process behind the small window, as the window drives it."""

import socket

import httpx
import pytest
from filelock import FileLock

from skatwerk.desktop.messages import Anew, Ask, Failure, Ready
from skatwerk.desktop.ports import first_free
from skatwerk.desktop.server import Server
from tests.harness.machine import LOOPBACK, wait_for

pytestmark = pytest.mark.processes


@pytest.fixture
def installation(new_server):
    return new_server()


@pytest.fixture
def start(installation, monkeypatch, tmp_path):
    monkeypatch.setenv("SKATWERK_DATA", str(installation.data))
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "skatwerk.settings")
    monkeypatch.delenv("DATABASE_URL", raising=False)
    started = []

    def start(backup=None):
        server = Server(tmp_path / "log.txt", ports=range(0))  # any free one
        started.append(server)
        server.start(backup)
        return server, wait_for(server.news, "the start", seconds=120)

    yield start
    for server in started:
        server.stop()


def test_an_admin_at_the_laptop_chooses_a_new_password(start, installation):
    installation.python("User.objects.create_user('player')")
    server, ready = start()
    assert server.ask(Ask.START_PAGE) == "/"
    links = server.ask(Ask.PASSWORD_LINKS)
    assert list(links) == ["admin"]

    url = f"http://{LOOPBACK}:{ready.port}"
    with httpx.Client(base_url=url, follow_redirects=True, timeout=30, trust_env=False) as browser:
        page = browser.get(links["admin"])
        form = dict.fromkeys(("new_password1", "new_password2"), "null-ouvert-46")
        browser.post(page.url, data=form | {"csrfmiddlewaretoken": browser.cookies["csrftoken"]})
        assert browser.get(links["admin"]).status_code == 404
    server.stop()
    assert (
        installation.python("print(User.objects.first().check_password('null-ouvert-46'))")
        == "True\n"
    )
    assert "Traceback" not in server.log.read_text("utf-8")


@pytest.fixture
def backup(installation, tmp_path):
    """Of a database that is ruined afterwards."""
    installation.manage("backup", tmp_path / "club.skatwerk")
    (installation.data / "skatwerk.sqlite3").write_bytes(b"no database" * 1000)
    return tmp_path / "club.skatwerk"


def test_the_window_restores_a_backup_and_names_a_bad_one(start, installation, backup):
    assert start(backup=installation.data / "skatwerk.sqlite3")[1] == Failure.BACKUP
    server, news = start(backup)
    assert isinstance(news, Ready)
    assert list(server.ask(Ask.PASSWORD_LINKS)) == ["admin"]


@pytest.mark.parametrize("restores", [True, False])
def test_the_window_keeps_hold_of_the_server_after_the_restore_page(
    start, installation, backup, restores
):
    server, ready = start()
    assert (server.ask(Ask.SERIES_RUNS), server.ask(Ask.PASSWORD_LINKS)) == (False, {})
    rescue = f"http://{LOOPBACK}:{ready.port}{server.ask(Ask.START_PAGE)}"
    with httpx.Client(timeout=30, trust_env=False) as browser:
        browser.get(rescue).raise_for_status()
        form = {"path": str(backup)} if restores else {"empty": "yes"}
        form["csrfmiddlewaretoken"] = browser.cookies["csrftoken"]
        assert browser.post(rescue, data=form).status_code == 302

    assert isinstance(wait_for(server.news, "the end", seconds=120), Anew)
    again = wait_for(server.news, "the successor", seconds=120)
    assert again == Ready(ready.port, is_in_the_browser=restores)
    assert list(server.ask(Ask.PASSWORD_LINKS)) == (["admin"] if restores else [])
    assert server.ask(Ask.START_PAGE).startswith("/setup/") != restores
    server.stop()
    FileLock(installation.data / "server.lock").acquire(blocking=False).lock.release()
    assert "Traceback" not in server.log.read_text("utf-8")


def test_a_server_started_by_command_is_named(start, installation):
    installation.start()
    assert start()[1] == Failure.ALREADY_RUNNING


@pytest.mark.parametrize("host", ["", LOOPBACK])
def test_a_busy_port_is_passed_over(host):
    with socket.create_server((host, 0)) as other_program:
        busy = other_program.getsockname()[1]
        assert first_free(range(busy, busy + 1)) != busy
    assert first_free(range(busy, busy + 1)) == busy
