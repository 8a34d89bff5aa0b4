"""The rows that a scene is made of. Every move reads them, so their queries are prepared."""

from django.db.models import Max, QuerySet

from play.models import Deal, Move, Room, Seat
from support.prepared import Prepared
from tournaments.models import Entry, Occupant, ScoreList


@Prepared
def locked_list(room_id: int) -> QuerySet[ScoreList]:
    return ScoreList.objects.select_for_update(of=["self"]).filter(room=room_id).only("pk")


@Prepared
def room(room_id: int) -> QuerySet[Room]:
    return Room.objects.select_related("score_list__table__series").filter(pk=room_id)


@Prepared
def latest_deal(room_id: int) -> QuerySet[Deal]:
    return Deal.objects.filter(room=room_id).order_by("-number")[:1]


@Prepared
def moves(deal_id: int) -> QuerySet[Move]:
    return Move.objects.filter(deal=deal_id)


@Prepared
def seats_with_lease(room_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(room=room_id).annotate(lease=Max("presences__until"))


@Prepared
def occupants(list_id: int) -> QuerySet[Occupant]:
    return Occupant.objects.filter(score_list=list_id).select_related("person")


@Prepared
def last_hand(list_id: int) -> QuerySet[Entry]:
    hands = Entry.objects.filter(score_list=list_id, kind=Entry.Kind.HAND, is_current=True)
    return hands.filter(data__isnull=False).order_by("-number").only("number")[:1]
