"""Those who knock, and the groups that the table names."""

from django.test import Client

from clubs.models import Role, User
from tests import factories
from tournaments.events.services.assistants import assistant_revoke

ORGANIZERS = {"organizer", "admin"}
CLUB = ORGANIZERS | {"member"}
DESK = ORGANIZERS | {"assistant"}
INSIDERS = CLUB | DESK
READERS = INSIDERS | {"table", "seat", "entrant"}
HALL = READERS | {"neighbour"}
ACCOUNTS = CLUB | {"outsider"}
EVERYONE = HALL | ACCOUNTS | {"stranger", "projector"}
GROUPS = {name: {name} for name in EVERYONE} | {
    "nobody": set(),
    "operator": {"outsider"},
    "hosts": ORGANIZERS | {"outsider"},  # the operator, or an organizer at this very computer
    "organizers": ORGANIZERS,
    "club": CLUB,
    "desk": DESK,
    "insiders": INSIDERS,
    "writers": DESK | {"table"},
    "oneself": DESK | {"entrant"},
    "shown": DESK | {"projector"},
    "readers": READERS,
    "hall": HALL,
    "accounts": ACCOUNTS,
    "anyone": EVERYONE,
}
ALWAYS_ASKED = {"stranger", "table", "seat", "member", "assistant", "organizer", "outsider"}


def worth_asking(may):
    """The others come in only at the edge of what they may do, which saves a third of the time."""
    if may == EVERYONE:
        return {"stranger"}
    asked = set(ALWAYS_ASKED)
    if "organizer" not in may:
        asked.add("admin")
    if may & {"table", "entrant", "projector"}:
        asked |= {"neighbour", "entrant", "projector"}
    return asked


def sessions(club, room):
    """Each visitor's session key, got by signing in or by opening links."""
    table = room.score_list.table
    tournament = table.series.tournament
    revoked = tournament.assistants.create(name="Revoked")
    elsewhere = factories.make_tournament(club).assistants.create(name="Elsewhere")
    next_list = factories.list_at(table.series, table=2)
    found = {
        "stranger": "",
        "table": _holding(f"/t/{room.score_list.token}/"),
        "seat": _holding(f"/s/{room.seats.earliest('pk').token}/"),
        "entrant": _holding(f"/e/{tournament.entrants.first().token}/"),
        "projector": _holding(f"/p/{tournament.projector_token}/"),
        "assistant": _holding(tournament.assistants.earliest("pk").link_path),
        # Holds all the links that come close.
        "neighbour": _holding(f"/t/{next_list.token}/", revoked.link_path, elsewhere.link_path),
        "member": _signed_in(factories.make_account(club, Role.MEMBER)),
        "organizer": _signed_in(factories.make_account(club, Role.ORGANIZER)),
        "admin": _signed_in(factories.admin_of(club)),
        "outsider": _signed_in(_another_clubs_admin(formerly_of=club)),
    }
    assistant_revoke(assistant=revoked)
    return found


def _another_clubs_admin(formerly_of):
    """The most that an outsider can be: once this club's admin, and the installation's operator."""
    user = factories.make_account(formerly_of, Role.ADMIN)
    user.memberships.update(is_active=False)
    User.objects.filter(pk=user.pk).update(is_staff=True, is_superuser=True)
    factories.club_create(name="Pik Ass", founder=user)
    return user


def _holding(*links):
    client = Client()
    assert {client.get(link).status_code for link in links} == {302}
    return client.cookies["sessionid"].value


def _signed_in(user):
    client = Client()
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return client.cookies["sessionid"].value
