from contextlib import closing

from tests.harness.machine import wait_for
from tests.harness.server import Server

# The workbook never ends, and so keeps the slow queue's one thread.
SETTINGS = """
import threading
from celery.signals import worker_init
from skatwerk.settings import *

@worker_init.connect
def hang(**_):
    from tournaments.lists import file_kinds
    file_kinds.tournament_workbook = lambda *_: threading.Event().wait()
"""


def test_lists_print_while_the_slow_queue_is_taken(installed, tmp_path):
    (tmp_path / "hanging.py").write_text(SETTINGS)
    hanging = {"DJANGO_SETTINGS_MODULE": "hanging", "PYTHONPATH": str(tmp_path)}
    with closing(Server(tmp_path, copy_of=installed, **hanging)) as server:
        api = server.start().api

        def post(path, **body):
            return api.post(path, json=body).raise_for_status().json()["id"]

        def state(file):
            return api.get(f"files/{file}/").json()["state"]

        tournament = post("tournaments/", club=post("clubs/", name="Hall"), name="Cup")
        api.post(f"tournaments/{tournament}/entrants/", json=[{"name": name} for name in "ABCD"])
        series = post(f"tournaments/{tournament}/series/", games=12)
        workbook = post("files/", kind="tournament-workbook", subject=tournament)
        wait_for(lambda: state(workbook) == "making", "the workbook to begin")

        lists = post("files/", kind="series-lists", subject=series)

        wait_for(lambda: state(lists) == "ready", "the lists")
        assert state(workbook) == "making"
