"""Kills the laptop's server at random moments, in the midst of hand entry and online play.

Run `python -m benchmarks.kills`. It starts processes of its own on loopback, needs Linux, and ends
with an error if a hand or card is lost or doubled. Importing is most of a start, so each server is
forked from a process that has imported Skatwerk and has never opened the database.
"""

import gc
import os
import signal
import subprocess
import sys
from argparse import SUPPRESS, ArgumentParser
from contextlib import closing
from importlib import import_module
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic, sleep

import django
from django.core.management import execute_from_command_line
from django.db import connections

from tests.faults.traffic import Traffic
from tests.harness.machine import LOOPBACK, wait_for
from tests.harness.server import ROOT, Server

# So many kills fit into one series at these tables, and into one online match.
KILLS_AN_EVENING, TABLES = 40, 60
LONGEST_LIFE_SECONDS = 0.5


def fork_servers(port: str) -> None:
    """One for each line that comes in. Prints its process id, and then how it ended."""
    django.setup()
    for module in ("skatwerk.asgi", "skatwerk.management.commands.serve"):
        import_module(module)
    assert all(each.connection is None for each in connections.all())
    gc.freeze()
    for _ in sys.stdin:
        if not (pid := os.fork()):
            os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
            serve = ["serve", "--host", LOOPBACK, "--port", port, "--no-browser"]
            execute_from_command_line(["skatwerk", *serve])
            return
        print(pid, flush=True)
        print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), flush=True)


class Forks:
    def __init__(self, server: Server) -> None:
        command = [sys.executable, "-m", "benchmarks.kills", "--fork-on", str(server.port)]
        environment = server.environment | {"DJANGO_SETTINGS_MODULE": "skatwerk.settings"}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
        with server._log_file.open("ab") as log:
            self._parent = subprocess.Popen(command, cwd=ROOT, env=environment, stderr=log, **pipes)
        self._server, self._pid = server, 0

    def start(self) -> None:
        self._parent.stdin.write("\n")
        self._pid = int(self._parent.stdout.readline())

    def kill(self) -> None:
        pid, self._pid = self._pid, 0
        os.kill(pid, signal.SIGKILL)
        ending = int(self._parent.stdout.readline())
        assert ending == -signal.SIGKILL, f"It had ended by itself:\n{self._server.log}"

    def close(self) -> None:
        if self._pid:
            self.kill()
        self._parent.communicate()


def evening(server: Server, forks: Forks, kills: int, rng: Random) -> tuple[int, int, int]:
    """Returns the hands and moves that were acknowledged, and the kills of a starting server."""
    while_starting = 0
    with Traffic(server, tables=TABLES) as traffic:
        for kill in range(kills):
            if kill % 10 == 5:  # every tenth finds the server still starting
                while_starting += 1
            else:
                traffic.goes_on(hands=1, moves=1)
            sleep(rng.uniform(0, LONGEST_LIFE_SECONDS))
            forks.kill()
            forks.start()
        traffic.goes_on()
        traffic.has_caught_up()
        traffic.assert_stored_exactly_once()
    server.check_log()
    return len(traffic.hands), len(traffic.moves), while_starting


def run(folder: Path, kills: int, rng: Random) -> None:
    with closing(Server(folder).install()) as server, closing(Forks(server)) as forks:
        forks.start()
        wait_for(server._is_ready, "Skatwerk to start")
        began, totals = monotonic(), (0, 0, 0)
        for before in range(0, kills, KILLS_AN_EVENING):
            done = min(before + KILLS_AN_EVENING, kills)
            counts = evening(server, forks, done - before, rng)
            totals = tuple(map(sum, zip(totals, counts, strict=True)))
            hands, moves, while_starting = totals
            print(
                f"{done:>4} kills, {while_starting} of them during a start, "
                f"{(monotonic() - began) / done:.1f} s each; "
                f"{hands} hands and {moves} moves, each stored once",
                flush=True,
            )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=264, help="for the waits before the kills")
    parser.add_argument("--fork-on", help=SUPPRESS)
    options = parser.parse_args()
    if options.fork_on:
        fork_servers(options.fork_on)
        return
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()  # the harness looks up the address of the sign-in page
    with TemporaryDirectory(prefix="skatwerk-kills-") as folder:
        run(Path(folder), options.kills, Random(options.seed))


if __name__ == "__main__":
    main()
