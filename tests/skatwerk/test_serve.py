"""`skatwerk serve` as an organizer meets it."""

import re
import signal
import socket

import pytest

from tests.harness.machine import LOOPBACK, wait_for

LOSE_THE_STANDINGS = """
Standings.objects.update(version=0)
Ranking.objects.all().delete()
Tournament.objects.update(ranking_queued=True)
"""


def refusal(server, port=0):
    done = server.manage("serve", "--host", LOOPBACK, "--port", port, "--no-browser", check=False)
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    return line


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_cleanly_and_keeps_its_secret_key(new_server, how):
    server = new_server()
    key = (server.data / "secret-key").read_text()
    server.start()
    assert server.stop(how) == 0
    assert [line.split()[0] for line in server.log.splitlines()] == ["Skatwerk", "Data"]
    assert (server.data / "secret-key").read_text() == key


def test_the_first_start_prints_a_working_setup_link(new_server):
    server = new_server(empty=True).start("--demo")
    path = re.search(r"works once\):\nhttp://localhost:\d+(\S+)", server.log)[1]
    assert server.api.get(server.url + path).status_code == 200
    assert (server.data / "secret-key").stat().st_mode & 0o077 == 0


def test_work_that_died_with_the_process_is_done_after_the_next_start(new_server):
    server = new_server()
    server.python(f"from skatwerk.demo import demo_create\ndemo_create(){LOSE_THE_STANDINGS}")
    server.start()
    ranked = "print(sorted(len(each.places) for each in Ranking.objects.filter(scope='all')))"
    wait_for(lambda: server.python(ranked) == "[6, 9, 11, 15, 29]\n", "the standings", seconds=20)


def test_a_port_in_use_is_explained(new_server):
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        assert refusal(new_server(), port).startswith(f"Port {port} is in use")


def test_an_unwritable_data_folder_is_explained(new_server, tmp_path):
    # Below a file, which stops even root.
    (tmp_path / "file").touch()
    folder = tmp_path / "file" / "data"
    assert f"Cannot use the data folder {folder}" in refusal(new_server(SKATWERK_DATA=str(folder)))


def test_a_database_that_can_only_be_read_is_explained(new_server):
    server = new_server()
    # Root may write to any file, but SQLite only reads one whose header names a later format.
    with (server.data / "skatwerk.sqlite3").open("r+b") as database:
        database.seek(18)
        database.write(b"\3")
    assert refusal(server).endswith("attempt to write a readonly database")


@pytest.mark.parametrize(
    ("variable", "value"),
    [("SKATWERK_TIME_ZONE", "Berlin"), ("SKATWERK_PUBLIC_URL", "skat.example")],
)
def test_a_mistyped_setting_is_explained(new_server, variable, value):
    assert variable in refusal(new_server(empty=True, **{variable: value}))


def test_the_data_folder_is_made_even_if_it_need_not_keep_the_key(new_server):
    server = new_server(empty=True, SECRET_KEY="given")
    server.manage("migrate")
    assert [path.name for path in server.data.iterdir()] == ["skatwerk.sqlite3"]


def test_a_second_server_on_the_same_data_is_explained(server):
    assert refusal(server) == f"Skatwerk is already running on the data in {server.data}."


def test_a_worker_without_redis_is_explained(server):
    done = server.manage("worker", check=False)
    assert (done.returncode, "Set REDIS_URL" in done.stderr) == (1, True)
