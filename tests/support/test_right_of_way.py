from concurrent.futures import ThreadPoolExecutor, wait

from support import right_of_way as module
from support.right_of_way import give_way, right_of_way


def test_other_threads_pause_until_the_print_is_done(monkeypatch):
    monkeypatch.setattr(module, "LONGEST_SECONDS", 60)
    with ThreadPoolExecutor(1) as other:
        with right_of_way():
            give_way()  # not to itself
            pausing = other.submit(give_way)
            assert not wait([pausing], timeout=0.1).done
        pausing.result(timeout=10)


def test_a_print_that_hangs_does_not_stop_the_others(monkeypatch):
    monkeypatch.setattr(module, "LONGEST_SECONDS", 0.05)
    with ThreadPoolExecutor(1) as other, right_of_way():
        assert wait([other.submit(give_way)], timeout=10).done
