"""Who may read or write a list."""

from dataclasses import dataclass

from django.core.exceptions import PermissionDenied
from django.db.models import OuterRef, QuerySet, Subquery
from django.http import Http404

from clubs.access import Visitor
from clubs.models import Role
from support.bulk_rows import rows_text
from support.prepared import Prepared
from tournaments.events.access.tournaments import desk_author
from tournaments.lists.services.author import Author
from tournaments.models import Assistant, Entry, ScoreList, Table


@dataclass(frozen=True)
class ListAccess:
    score_list: ScoreList
    author: Author | None  # None: may only read

    @property
    def at_desk(self) -> bool:
        return self.author is not None and self.author.at_desk

    def writer(self) -> Author:
        if self.author is None:
            raise PermissionDenied
        return self.author

    def desk(self) -> Author:
        if not self.at_desk:
            raise PermissionDenied
        return self.writer()


def list_access(
    visitor: Visitor, *, list_id: int | None = None, table_id: int | None = None
) -> ListAccess:
    if not (found := _list(list_id or 0) if table_id is None else _list_at(table_id)):
        raise Http404
    (score_list,) = found
    tournament = table.series.tournament if (table := score_list.series_table) else None
    # Spares a table's phone the look at the assistants.
    assists = not visitor.tokens.isdisjoint((vars(score_list)["assistants"] or "").split(","))
    if tournament and (visitor.user or assists) and (author := desk_author(visitor, tournament)):
        return ListAccess(score_list, author)
    if score_list.token in visitor.tokens:
        return ListAccess(score_list, Author(Entry.Source.TABLE, visitor.user))
    own = score_list.occupants.filter(entrant__token__in=visitor.tokens)
    if score_list.read_token in visitor.tokens or own.exists():
        return ListAccess(score_list, None)
    if tournament and visitor.has_role(tournament.club_id, Role.MEMBER):
        if tournament.hide_standings:  # the lists would give them away
            raise PermissionDenied
        return ListAccess(score_list, None)
    raise Http404


def desk_list(visitor: Visitor, list_id: int) -> tuple[Table, Author]:
    access = list_access(visitor, list_id=list_id)
    author = access.desk()
    return access.score_list.table, author


def _lists() -> QuerySet[ScoreList]:
    assistants = Assistant.objects.filter(tournament=OuterRef("table__series__tournament"))
    tokens = assistants.order_by().values("tournament").annotate(text=rows_text("token"))
    lists = ScoreList.objects.select_related("table__series__tournament")
    return lists.annotate(assistants=Subquery(tokens.values("text")))


@Prepared
def _list(list_id: int) -> QuerySet[ScoreList]:
    return _lists().filter(pk=list_id)


@Prepared
def _list_at(table_id: int) -> QuerySet[ScoreList]:
    return _lists().filter(table=table_id)
