import pytest

from support.code_attempts import Guesser, Misses
from support.refusals import TooManyError


def test_a_guesser_locks_out_only_themselves_until_ten_cookies_are_used_up(db):
    once, neighbour = Misses("code", a_minute=1), Guesser("hall", "neighbour")
    for cookie in range(10):
        once.check(neighbour)
        once.count(guesser := Guesser("hall", str(cookie)))
        with pytest.raises(TooManyError):
            once.check(guesser)
    with pytest.raises(TooManyError):
        once.check(neighbour)
    once.check(Guesser("elsewhere", "0"))
