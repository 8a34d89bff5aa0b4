"""Each fault once, one after another on one installation."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.steps import expect_game, running_table, stored_values, tap_game
from tests.faults import faults
from tests.faults.installations import health, server_shape
from tests.faults.traffic import Traffic
from tests.harness.machine import wait_for
from tests.harness.pages import Pages
from tests.play.server_scenes import Viewer, three_at_a_table

pytestmark = pytest.mark.processes


@pytest.fixture(scope="module")
def shape(psycopg, tmp_path_factory):
    with server_shape(tmp_path_factory.mktemp("shape")) as running:
        assert health(running.server) == (503, ["worker", "slow_worker"])
        running.start_worker()
        yield running
        processes = [running.worker, *(server.process for server in running.servers)]
        for process in processes:
            process.terminate()
        assert [process.wait(30) for process in processes] == [0, 0, 0]
        assert not running.server.data.exists()


def test_one_move_sent_to_two_web_processes_counts_once(shape):
    with ExitStack() as stack:
        code, (_, here, _) = three_at_a_table(shape.server, stack)
        there = Viewer(shape.servers[1], code)
        there.headers = here.headers
        for viewer in (there.open(stack), here):
            viewer.deal_at(0)
        for viewer in (here, there):
            viewer.act("18", 0)
        # Each socket is served in order, so this refusal comes after the answer to the bid.
        refusals = []
        for viewer in (here, there):
            viewer.socket.send("{")
            while "understand" not in (refusal := viewer.refusal())[0]:
                refusals.append(refusal)
        assert refusals == [("The table has moved on in the meantime.", 1)]


def test_the_worker_redis_and_postgresql_fail_in_the_midst_of_an_evening(shape):
    with Traffic(*shape.servers) as traffic:
        faults.worker_killed(traffic, shape)
        faults.redis_stopped(traffic, shape)
        faults.postgres_restarted(traffic, shape)
        traffic.assert_stored_exactly_once()


def test_without_redis_a_phone_enters_hands_and_the_standings_page_catches_up(shape, browser):
    server, pages = shape.server, Pages(browser, shape.server)
    pages.expect_errors("WebSocket")
    table, link = running_table(server, names=("Anna", "Bert", "Cora"))
    with shape.database() as database:
        (tournament,) = database.execute("SELECT max(id) FROM tournaments_tournament").fetchone()
    phone, viewer = pages("phone"), pages(signed_in=True, server=shape.servers[1])
    phone.goto(link)
    viewer.goto(f"/tournaments/{tournament}/standings/")
    leader = viewer.locator("#standings tbody tr").first
    tap_game(phone, 2, "clubs", 2, "won")
    expect(leader).to_contain_text("Bert")

    with shape.redis_down():
        expect(viewer.locator("#offline")).to_be_visible()
        tap_game(phone, 3, "grand", 2, "won")
        expect_game(phone, 3)
        wait_for(lambda: stored_values(server, table) == [36, 72], "the second hand")
    expect(leader).to_contain_text("Cora", timeout=60_000)
    expect(viewer.locator("#offline")).to_be_hidden()
    assert not pages.close()
    server.manage("verify")
