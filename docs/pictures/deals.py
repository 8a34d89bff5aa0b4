"""One deal of Skat, which forehand wins with care and loses without."""

from random import Random

from skatcore.skat.bots import normal
from skatcore.skat.deal import Deal, new_deal
from skatcore.skat.game import SKAT

CARDS = SKAT.shuffle(Random(149))


def played(contract: str, *, with_care: bool = True) -> Deal:
    deal, rng = new_deal(CARDS), Random(1)
    for seat, action in (1, "pass"), (2, "pass"), (0, "18"), (0, contract):
        deal = deal.apply(seat, action)
    while deal.play and (seat := deal.to_act) is not None:
        is_careless = seat == 0 and not with_care
        card = rng.choice(deal.play.legal) if is_careless else normal.choose(deal.view(seat), rng)
        deal = deal.apply(seat, card)
    return deal
