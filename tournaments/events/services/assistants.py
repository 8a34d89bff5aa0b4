from django.db import transaction
from django.utils import timezone

from skatcore.errors import IllegalError
from support.bounds import require_bounds
from support.live import publish
from support.text import tidy
from tournaments.models import Assistant, ScoreList, Tournament
from tournaments.topics import list_topic, standings_topic

MOST_ASSISTANTS = 100


def assistant_add(*, tournament: Tournament, name: str) -> Assistant:
    if tournament.assistants.count() >= MOST_ASSISTANTS:
        raise IllegalError("A tournament takes %(most)s assistants at most.", most=MOST_ASSISTANTS)
    require_bounds(Assistant, name=tidy(name))
    return tournament.assistants.create(name=tidy(name))


@transaction.atomic
def assistant_revoke(*, assistant: Assistant) -> None:
    Assistant.objects.filter(pk=assistant.pk, revoked_at=None).update(revoked_at=timezone.now())
    publish(standings_topic(assistant.tournament_id), "access")
    lists = ScoreList.objects.filter(table__series__tournament=assistant.tournament_id)
    for list_id in lists.values_list("pk", flat=True):
        publish(list_topic(list_id), "access")
