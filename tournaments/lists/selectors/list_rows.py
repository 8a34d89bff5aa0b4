"""The rows that a ledger is made of. Every hand reads them, so their queries are prepared."""

from django.db.models import QuerySet

from support.prepared import Prepared
from tournaments.models import Entry, Occupant, ScoreList


@Prepared
def locked(list_id: int) -> QuerySet[ScoreList]:
    lists = ScoreList.objects.select_for_update(of=["self"])
    return lists.select_related("table__series").filter(pk=list_id)


@Prepared
def occupants(list_id: int) -> QuerySet[Occupant]:
    return Occupant.objects.filter(score_list=list_id)


@Prepared
def current_entries(list_id: int) -> QuerySet[Entry]:
    return Entry.objects.filter(score_list=list_id, is_current=True).defer("created_at")


@Prepared
def sent_entry(list_id: int, entry_id: str) -> QuerySet[Entry]:
    return Entry.objects.filter(score_list=list_id, entry_id=entry_id).order_by("pk")[:1]
