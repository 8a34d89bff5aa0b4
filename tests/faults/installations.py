"""Both shapes as processes of our own, with the means to break them."""

import sqlite3
import subprocess
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from tests.harness.machine import program
from tests.harness.postgres import throwaway_postgres
from tests.harness.redis import Redis
from tests.harness.server import Server


class ServerShape:
    """PostgreSQL, Redis and two web processes. The worker is the caller's to start."""

    def __init__(self, folder, stack):
        self.database_url = stack.enter_context(throwaway_postgres())
        self.redis = Redis().start()
        stack.callback(self.redis.kill)
        shape = {"DATABASE_URL": self.database_url, "REDIS_URL": self.redis.url}
        self.servers = []
        for name in ("first", "second"):
            (folder / name).mkdir()
            server = Server(folder / name, SECRET_KEY="test-" * 10, **shape)
            self.servers.append(stack.enter_context(closing(server)))
        self.server = self.servers[0].install()
        for server in self.servers:
            server.start()
        self.worker = None

    def start_worker(self):
        self.worker = self.server.start_worker()

    def kill_worker(self):
        self.worker.kill()
        self.worker.wait()

    def database(self):
        import psycopg  # only the server shape has it

        return psycopg.connect(self.database_url, autocommit=True)

    @contextmanager
    def redis_down(self):
        self.redis.kill()
        try:
            yield
        finally:
            self.redis.start()

    @contextmanager
    def postgres_down(self):
        """Without a checkpoint, so that it starts as after a crash."""
        with self.database() as database:
            data = Path(database.execute("SHOW data_directory").fetchone()[0])
        initdb = program("initdb", *Path("/usr/lib/postgresql").glob("*/bin"))

        def control(*arguments):
            command = [Path(initdb).with_name("pg_ctl"), "--pgdata", data, "--wait", *arguments]
            options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            subprocess.run(command, user=data.stat().st_uid, cwd=data, check=True, **options)

        control("stop", "--mode=immediate")
        try:
            yield
        finally:
            control("restart", "--log", data.with_name("log"))  # with its former options


@contextmanager
def server_shape(folder):
    with ExitStack() as stack:
        yield ServerShape(folder, stack)


@contextmanager
def disk_full(server):
    """The kernel refuses every write of this one process to any file. Linux only."""
    import resource  # Windows has none

    pid = server.process.pid
    before = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, before)


@contextmanager
def stick_out(stick):
    away = stick.rename(stick.with_name("in-a-pocket"))
    try:
        yield
    finally:
        away.rename(stick)


def holds_everything(stick, server):
    """Whether the spare copy has the same hands and cards as the server."""

    def results(file):
        with closing(sqlite3.connect(file)) as database:
            tables = ("tournaments_entry", "tournaments_occupant", "play_move")
            return [database.execute(f"SELECT * FROM {each}").fetchall() for each in tables]

    spare = stick / "skatwerk-spare.sqlite3"
    return spare.exists() and results(spare) == results(server.data / "skatwerk.sqlite3")


def health(server):
    """The status of the full report, and the parts that it calls down."""
    answer = server.api.get(f"{server.url}/healthz?full")
    return answer.status_code, [part for part, state in answer.json().items() if state != "ok"]
