"""Replacing a link, which shuts out every browser that holds the old one."""

from django.db import transaction

from support.live import publish
from support.tokens import new_token
from tournaments.models import Entrant, Tournament
from tournaments.topics import standings_topic


@transaction.atomic
def entrant_link_renew(*, entrant: Entrant) -> None:
    entrant.token = new_token()
    entrant.save(update_fields=["token"])
    publish(standings_topic(entrant.tournament_id), "access")


@transaction.atomic
def projector_link_renew(*, tournament: Tournament) -> None:
    tournament.projector_token = new_token()
    tournament.save(update_fields=["projector_token"])
    publish(standings_topic(tournament.pk), "access")
