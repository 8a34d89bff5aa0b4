"""Each fault strikes in the midst of traffic, and returns when all has caught up by itself."""

import shutil

import httpx

from tests.faults.installations import disk_full, health, holds_everything, stick_out


def server_killed(traffic):
    traffic.goes_on()
    unanswered = traffic.refusals["no answer"]
    traffic.server.kill()
    traffic.until(lambda: traffic.refusals["no answer"] > unanswered, "a hand to get no answer")
    traffic.rests()
    traffic.server.start()
    _recovers(traffic)


def disk_refuses(traffic):
    traffic.goes_on()
    with disk_full(traffic.server):
        _hands_are_refused(traffic)
        stored = len(traffic.hands)
        _hands_are_refused(traffic)
        assert len(traffic.hands) == stored
    _recovers(traffic)


def stick_pulled(traffic, stick):
    """Entry takes no notice, and the copy catches up when the stick is back."""
    traffic.goes_on()
    refused = traffic.refusals.total()
    with stick_out(stick):
        traffic.goes_on()
        traffic.until(lambda: _warns_of_the_stick(traffic.server), "the warning")
        assert not stick.exists()
    assert traffic.refusals.total() == refused
    traffic.has_caught_up()
    traffic.until(lambda: holds_everything(stick, traffic.server), "the copy to catch up")


def disk_dies(traffic, stick):
    """Nothing is left but the stick, and a new installation at the same address."""
    server = traffic.server
    traffic.goes_on()
    traffic.has_caught_up()
    traffic.until(lambda: holds_everything(stick, server), "the copy to catch up")
    server.kill()
    key = (server.data / "secret-key").read_text()
    shutil.rmtree(server.data)
    server.manage("restore", stick)
    # These clients cannot sign in again, as people would.
    (server.data / "secret-key").write_text(key)
    server.start("--copy-to", stick)
    _recovers(traffic)
    traffic.until(lambda: holds_everything(stick, server), "the copy to go on")


def _warns_of_the_stick(server):
    cookie = {"Cookie": server.session_cookie()}
    line = httpx.get(f"{server.url}/backups/spare/line/", headers=cookie, trust_env=False)
    return "Plug the stick in again" in line.text


def worker_killed(traffic, shape):
    """A lock holds the task just before it stores the standings."""
    traffic.goes_on()
    waiting = "FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query LIKE %s"
    storing = ['UPDATE "tournaments_standings"%']
    with shape.database() as holder, holder.transaction(), shape.database() as observer:
        holder.execute("SELECT FROM tournaments_standings FOR UPDATE")
        traffic.until(lambda: observer.execute(f"SELECT {waiting}", storing).rowcount, "the task")
        shape.kill_worker()
        # Or PostgreSQL would finish the dead worker's statement.
        observer.execute(f"SELECT pg_terminate_backend(pid, 5000) {waiting}", storing)
    traffic.goes_on(moves=0)
    traffic.rests()
    standings = traffic.server.api.get(f"tournaments/{traffic.tournament}/standings/")
    assert not standings.json()["current"]
    shape.start_worker()
    _recovers(traffic)


def redis_stopped(traffic, shape):
    traffic.goes_on()
    refused = traffic.refusals["hand not stored"], traffic.refusals["no answer"]
    with shape.redis_down():
        traffic.goes_on(moves=0)
        traffic.rests()
        status, down = health(traffic.server)
        assert (status, down[0]) == (503, "broker")
        assert _is_ready(traffic.server)
    assert (traffic.refusals["hand not stored"], traffic.refusals["no answer"]) == refused
    _recovers(traffic)


def postgres_restarted(traffic, shape):
    traffic.goes_on()
    with shape.postgres_down():
        _hands_are_refused(traffic)
        traffic.rests()
        status, down = health(traffic.server)
        assert (status, down[0]) == (503, "database")
        assert not _is_ready(traffic.server)
    _recovers(traffic)


def _hands_are_refused(traffic):
    enough = traffic.refusals["hand not stored"] + 4
    traffic.until(lambda: traffic.refusals["hand not stored"] >= enough, "hands to be refused")


def _is_ready(server):
    return server.api.get(f"{server.url}/healthz").status_code == 200


def _recovers(traffic):
    traffic.has_caught_up()
    traffic.goes_on()
    traffic.has_caught_up()
    for server in traffic.servers:
        traffic.until(lambda server=server: health(server) == (200, []), "a clean health report")
