"""A finished Skat deal with all its cards. Only for those whom `may_see_deal` lets in."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any, cast

from django.utils.translation import gettext as _

from play.games import GAMES
from play.models import Deal, Review, Room
from play.selectors.deals import names_in, state_of
from skatcore.skat.deal import Deal as SkatDeal
from skatcore.skat.records import read_record, write_record
from skatcore.skat.steps import steps_of
from support import network


def played_state(deal: Deal) -> SkatDeal:
    return cast(SkatDeal, state_of("skat", deal, deal.moves.all()))


def reviewed_state(review: Review) -> SkatDeal:
    return played_state(review.deal) if review.deal else read_record(review.record).deal


def review_summary(review: Review) -> dict[str, Any]:
    """Says nothing of the room: its code would open the other deals and the table too."""
    if deal := review.deal:
        score_list, state = deal.room.score_list, played_state(deal)
        names = names_in(deal, list(score_list.occupants.select_related("person")))
        record = write_record(state, str(deal.pk), names)
        marks, scoring = GAMES["skat"].marks(score_list, deal.number), score_list.scoring
    else:
        pasted, record, marks, scoring = read_record(review.record), review.record, {}, ""
        state, positions = pasted.deal, (_("Forehand"), _("Middlehand"), _("Rearhand"))
        names = [name or position for name, position in zip(pasted.names, positions, strict=True)]
    valuation = state.result.valuation if state.result else None
    return {
        "token": review.token,
        "link": network.best_link(review.get_absolute_url()),
        "expires_at": review.expires_at,
        "names": names,
        "record": record,
        "calls": [asdict(call) for call in state.auction.calls],
        "bid": state.auction.bid,
        "declarer": state.declarer,
        "contract": asdict(state.contract) if state.contract else None,
        "won": valuation.won if valuation else None,
        "skat": state.cards[30:],
        "discards": state.skat if state.pushing and state.pushing.exchanged else state.discards,
        "steps": [asdict(step) for step in steps_of(state)],
        "result_lines": GAMES["skat"].result_lines(state.view(None), names, marks, scoring),
        "state": review.state,
        "analysis": review.analysis,
    }


def deal_summaries(room: Room, deals: Iterable[Deal]) -> list[dict[str, Any]]:
    occupants = list(room.score_list.occupants.select_related("person"))
    return [
        {
            "number": deal.number,
            "result_lines": GAMES["skat"].result_lines(
                played_state(deal).view(None),
                names_in(deal, occupants),
                GAMES["skat"].marks(room.score_list, deal.number),
                room.score_list.scoring,
            ),
        }
        for deal in deals
    ]
