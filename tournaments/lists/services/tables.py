"""What passes between a table and the desk, other than results."""

from django.db import transaction
from django.utils import timezone

from support.live import publish
from support.refusals import ConflictError
from support.tokens import new_code, new_token
from tournaments.lists.services.author import Author
from tournaments.lists.services.ledger import open_ledger
from tournaments.models import ListEvent, ScoreList, Table
from tournaments.series import states
from tournaments.topics import desk_topic, list_topic


def referee_call(*, table: Table, author: Author, called: bool = True) -> None:
    with open_ledger(table.score_list, author) as ledger:
        if called:
            states.require(table.series, states.Action.ENTER)
        waiting = Table.objects.filter(pk=table.pk, referee_called_at__isnull=called)
        if waiting.update(referee_called_at=timezone.now() if called else None):
            ledger.changed = True
            publish(desk_topic(table.series.tournament_id))


@transaction.atomic
def link_revoke(*, score_list: ScoreList, author: Author) -> None:
    """Every phone loses access. The list gets a new link and a new code."""
    with open_ledger(score_list, author) as ledger:
        ledger.update_list(token=new_token())
        Table.objects.filter(score_list=score_list).update(code=new_code())
        ledger.log(ListEvent.What.REVOKED)
        publish(list_topic(score_list.pk), "access")


def conflict_settle(*, score_list: ScoreList, author: Author, version: int | None = None) -> None:
    with open_ledger(score_list, author) as ledger:
        if ledger.score_list.in_conflict:
            require_seen(ledger.score_list, version)
            ledger.update_list(in_conflict=False)
            ledger.log(ListEvent.What.SETTLED)


def require_seen(score_list: ScoreList, version: int | None) -> None:
    """Nobody decides on a game that has arrived after their page was shown."""
    if version not in (None, score_list.version):
        raise ConflictError("The list has just changed. Look at the waiting games again.")
