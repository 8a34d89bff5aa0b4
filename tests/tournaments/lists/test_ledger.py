from contextlib import suppress
from random import Random

import pytest

from skatcore.errors import RuleError
from tests.factories import DESK, PASSED, game, make_list
from tournaments.lists.services.hands import hand_enter, hand_insert, hand_remove
from tournaments.lists.services.rulings import ruling_add
from tournaments.lists.services.verification import list_differences


@pytest.mark.parametrize("seed", range(4))
def test_stored_totals_equal_those_summed_from_the_hands_after_any_write(club, seed):
    rng, score_list = Random(seed), make_list(club, 3, games=24)
    who = {"score_list": score_list, "author": DESK}
    for step in range(40):
        number = rng.randint(1, 24)
        hand = rng.choice([PASSED, game(rng.randint(1, 3), won=rng.random() < 0.6)])
        current = score_list.entries.filter(kind="hand", number=number, is_current=True).first()
        place = {"number": number, "replaces": current and current.revision, **who}
        with suppress(RuleError):
            match rng.randrange(6):
                case 0:
                    hand_remove(**place)
                case 1:
                    hand_insert(data=hand, **place)
                case _:
                    hand_enter(data=hand, **place)
        if step == 30:
            ruling_add(
                occupant=score_list.occupants.first().pk, ruling="zero", reason="Left", **who
            )
        assert list(list_differences()) == []
    assert score_list.entries.count() > 25
