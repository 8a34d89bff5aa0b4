"""The end of a list: signed off, closed early, or opened again."""

from django.utils import timezone

from skatcore.competition.tally import Tally
from skatcore.errors import IllegalError
from support.refusals import ConflictError
from tournaments.lists.services.author import Author
from tournaments.lists.services.ledger import TOTALS, Ledger, open_ledger
from tournaments.models import ListEvent, ScoreList

What = ListEvent.What


def list_sign(*, score_list: ScoreList, author: Author, version: int | None = None) -> None:
    """`version` is that of the list which the players have read: they sign no other."""
    with open_ledger(score_list, author) as ledger:
        if ledger.score_list.signed_at:
            return
        ledger.require_writable()
        if version not in (None, ledger.score_list.version):
            raise ConflictError("The list has just changed. Check it again before signing it off.")
        if not ledger.score_list.is_complete:
            raise IllegalError("Games are still missing from this list.")
        ledger.update_list(signed_at=timezone.now())
        ledger.log(What.SIGNED)


def list_close(
    *, score_list: ScoreList, author: Author, after: int | None = None, reason: str = ""
) -> None:
    """End the list `after` that game: by default its last hand, but paper has none."""
    with open_ledger(score_list, author, reason) as ledger:
        ledger.require_writable(TOTALS)
        last = max(ledger.hands, default=0)
        after = last if after is None else after
        if not last <= after <= len(ledger.turns):
            raise IllegalError(
                "This list can end after any game from %(first)s to %(last)s.",
                field="after",
                first=last,
                last=len(ledger.turns),
            )
        if after < len(ledger.turns):
            _move_the_end(ledger, after)
            ledger.log(What.CLOSED, number=after)


def list_reopen(*, score_list: ScoreList, author: Author, reason: str) -> None:
    """Take back the sign-off and an early end, so that the table can write again."""
    with open_ledger(score_list, author, reason) as ledger:
        if ledger.score_list.signed_at or ledger.score_list.closed_after is not None:
            ledger.require_reason()
            ledger.require_writable(TOTALS)
            ledger.update_list(signed_at=None)
            _move_the_end(ledger, None)
            ledger.log(What.REOPENED)


def _move_the_end(ledger: Ledger, after: int | None) -> None:
    before = _paper_tallies(ledger)
    ledger.update_list(closed_after=after)
    if _paper_tallies(ledger) != before:
        raise IllegalError(
            "The players changed, so the totals from paper hold only for this number of games. "
            "Remove them first."
        )


def _paper_tallies(ledger: Ledger) -> list[Tally] | None:
    """Only where players changed: then the bonus depends on who sat at which games."""
    totals, score_list = ledger.current.get((TOTALS, 1)), ledger.score_list
    spans = [occupant.span for occupant in ledger.occupants]
    is_unchanged = all((span.first, span.last) == (1, None) for span in spans)
    if is_unchanged or not (totals and totals.data) or ledger.game.has_partners:
        return []
    try:
        return list(score_list.tallies_from_paper(totals.said["seats"], spans, ledger.turns))
    except IllegalError:  # its figures are too few for these games
        return None
