"""Who may see or change a tournament or a list. Whatever is not granted here is denied."""

from dataclasses import dataclass

from django.core.exceptions import PermissionDenied
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.http import Http404
from django.shortcuts import get_object_or_404

from clubs.access import Visitor, club_for
from clubs.models import Club, Person, Role, User
from support.bulk_rows import rows_text
from support.prepared import Prepared
from tournaments.models import Assistant, Entrant, Entry, ScoreList, Series, Table, Tournament


@dataclass(frozen=True)
class Author:
    """Who writes to a list, as its history will name them."""

    source: Entry.Source
    user: User | None = None
    assistant: Assistant | None = None

    @property
    def at_desk(self) -> bool:
        return self.source == Entry.Source.DESK

    @property
    def organizes(self) -> bool:
        """Only an organizer may change a list that is locked."""
        return self.at_desk and self.assistant is None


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


def runs_desk(visitor: Visitor, tournament: Tournament) -> bool:
    return desk_author(visitor, tournament) is not None


def desk_author(visitor: Visitor, tournament: Tournament) -> Author | None:
    """An organizer of the club, or an assistant of this tournament."""
    if visitor.has_role(tournament.club_id, Role.ORGANIZER):
        return Author(Entry.Source.DESK, visitor.user)
    assistants = _assistants(tournament.pk) if visitor.tokens else []
    assistant = next((each for each in assistants if each.token in visitor.tokens), None)
    return Author(Entry.Source.DESK, visitor.user, assistant) if assistant else None


def require_desk(visitor: Visitor, tournament: Tournament) -> None:
    if not runs_desk(visitor, tournament):
        visitor.require(tournament.club_id, Role.ORGANIZER)


def tournament_for(visitor: Visitor, tournament_id: int, role: Role) -> Tournament:
    tournament = _tournament(tournament_id)
    if role != Role.MEMBER or not runs_desk(visitor, tournament):
        visitor.require(tournament.club_id, role)
    return tournament


def desk_tournament(visitor: Visitor, tournament_id: int) -> Tournament:
    tournament = _tournament(tournament_id)
    require_desk(visitor, tournament)
    return tournament


def desk_series(visitor: Visitor, series_id: int) -> Series:
    series = get_object_or_404(Series.objects.select_related("tournament__club"), pk=series_id)
    require_desk(visitor, series.tournament)
    return series


def desk_entrant(visitor: Visitor, entrant_id: int) -> Entrant:
    entrants = Entrant.objects.select_related("tournament__club", "person", "partner")
    entrant = get_object_or_404(entrants, pk=entrant_id)
    require_desk(visitor, entrant.tournament)
    return entrant


def takes_part(visitor: Visitor, tournament: Tournament) -> bool:
    """Belongs to the club, or holds a link into this tournament."""
    if runs_desk(visitor, tournament) or visitor.has_role(tournament.club_id, Role.MEMBER):
        return True
    if tournament.entrants.filter(token__in=visitor.tokens).exists():
        return True
    lists = ScoreList.objects.filter(table__series__tournament=tournament)
    return lists.filter(Q(token__in=visitor.tokens) | Q(read_token__in=visitor.tokens)).exists()


def standings_tournament(visitor: Visitor, tournament_id: int) -> Tournament:
    tournament = _tournament(tournament_id)
    tournament.in_public = not takes_part(visitor, tournament)
    if tournament.in_public and not tournament.is_public:
        raise Http404
    if tournament.hide_standings and not runs_desk(visitor, tournament):
        raise PermissionDenied
    return tournament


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


@Prepared
def _assistants(tournament_id: int) -> QuerySet[Assistant]:
    return Assistant.objects.filter(tournament=tournament_id, revoked_at=None)


def _tournament(tournament_id: int) -> Tournament:
    return get_object_or_404(Tournament.objects.select_related("club"), pk=tournament_id)


def club_player(visitor: Visitor, club_id: int, person_id: int) -> tuple[Club, Person]:
    """A member of the club, or a guest who has played there."""
    club = club_for(visitor, club_id, Role.MEMBER)
    known = Q(memberships__club=club) | Q(entrants__tournament__club=club)
    return club, get_object_or_404(Person.objects.filter(known).distinct(), pk=person_id)


def public_club(visitor: Visitor, club_id: int) -> Club:
    """Members may look before it is public."""
    club = Club.objects.filter(pk=club_id, page__is_public=True).first()
    return club or club_for(visitor, club_id, Role.MEMBER)
