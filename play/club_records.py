"""This app's part of merging, anonymising and downloading a person's data."""

from django.contrib.sessions.models import Session
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from clubs import registry
from clubs.models import Person
from clubs.registry import Holding, Writing
from play.chat.club_records import forget_chat
from play.chat.models import ChatMessage
from play.models import Level, Outcome, Seat, Ticket
from tournaments.events.club_records import list_writings


def _forget_account(person: Person) -> None:
    Ticket.objects.filter(seat__person=person).delete()
    _forget_offered_name(set(person.online_seats.values_list("token", flat=True)))
    person.online_seats.update(user=None, profile=None)
    forget_chat(person)


def _forget_offered_name(seat_tokens: set[str]) -> None:
    """A browser that has taken a seat is offered the same name for the next."""
    for session in Session.objects.iterator() if seat_tokens else ():
        held = session.get_decoded()
        if seat_tokens.intersection(held.get("tokens", ())) and held.pop("player_name", None):
            Session.objects.save(session.session_key, held, session.expire_date)


def _forget_outcomes(person: Person) -> None:
    person.online_outcomes.all().delete()


registry.HOLDINGS.append(
    Holding("online_seats", Seat, ["claimed_at", "left_at"], forget=_forget_account)
)
_OF_A_MATCH = ["game", "finished_at", "games", "won_as_declarer", "won", "total", "feats"]
registry.HOLDINGS.append(Holding("online_matches", Outcome, _OF_A_MATCH, forget=_forget_outcomes))
registry.NOT_GUESTS.append(Q(online_seats__level__in=Level.values))

_EVENT = "room__score_list__table__series__tournament"
registry.WRITINGS += [
    *list_writings("room__club"),
    Writing(_("Chat"), ChatMessage, "text", "room__club"),
    Writing(_("Chat"), ChatMessage, "text", f"{_EVENT}__club", _EVENT),
]
