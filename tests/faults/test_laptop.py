"""Each fault once, in the laptop shape. `python -m benchmarks.faults` repeats them."""

import sys
from contextlib import ExitStack, closing

import pytest

from skatcore.skat.records import read_record
from tests.faults import faults
from tests.faults.installations import disk_full
from tests.faults.traffic import OPENING, Traffic
from tests.harness.machine import wait_for
from tests.harness.server import Server
from tests.play.server_scenes import new_room, three_at_a_table

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's process limits")


@pytest.fixture(scope="module")
def laptop(installed, tmp_path_factory):
    with closing(Server(tmp_path_factory.mktemp("laptop"), copy_of=installed)) as server:
        yield server.start()


def test_the_last_card_meets_a_full_disk_and_a_kill_and_books_its_deal_once(laptop):
    with ExitStack() as stack:
        code, players = three_at_a_table(laptop, stack, games=3)
        last, played = len(OPENING) + 29, []
        for moves in range(last + 1):
            deals = [player.deal_at(moves) for player in players]
            to_act = deals[0]["view"]["to_act"]
            legal = deals[to_act]["view"]["legal"]
            played.append(OPENING[moves] if moves < len(OPENING) else legal[0])
            if moves < last:
                players[to_act].act(played[-1], moves)
        player = players[to_act]

        with disk_full(laptop):
            player.act(played[-1], last)
            reason = player.until(lambda it: it["event"] == "refused")["reason"]
            assert reason == "The server cannot store anything just now. Please try again."
            assert player.close_code() == 1013
        assert player.open(stack).deal_at(0)["moves"] == last

        computers = f"rooms/{new_room(laptop, ['easy'] * 3, games=6)}/"
        wait_for(lambda: laptop.api.get(f"{computers}table/").json()["deal"], "the computers")
        # Its sender never hears what became of this card, and sends it again.
        player.act(played[-1], last)
        laptop.restart()
        player.open(stack).deal_at(0)
        player.act(played[-1], last)
        player.act(played[-1], last)
        player.refusal()

    (record,) = laptop.api.get(f"rooms/{code}/records.txt").text.splitlines()
    cards = [action for _, action in read_record(record).deal.actions[len(OPENING) :]]
    assert cards == played[len(OPENING) :]
    assert laptop.api.get(f"rooms/{code}/").json()["played"] == 1
    # The computers' tasks died with the process, and their match goes on all the same.
    wait_for(lambda: laptop.api.get(computers).json()["finished"], "the computers to finish")
    assert laptop.api.get(computers).json()["played"] == 6
    laptop.manage("verify")


def test_a_kill_and_a_full_disk_in_the_midst_of_an_evening(laptop):
    with Traffic(laptop) as traffic:
        laptop.forget_log()
        faults.server_killed(traffic)
        laptop.check_log()
        faults.disk_refuses(traffic)
        traffic.assert_stored_exactly_once()


def test_a_pulled_stick_and_a_dead_disk_in_the_midst_of_an_evening(new_server, tmp_path):
    stick = tmp_path / "stick"
    with Traffic(new_server().start("--copy-to", stick)) as traffic:
        faults.stick_pulled(traffic, stick)
        faults.disk_dies(traffic, stick)
        traffic.assert_stored_exactly_once()
