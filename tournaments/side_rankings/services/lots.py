"""The lot that parts equal results."""

from secrets import SystemRandom

from django.db import transaction

from skatcore.errors import IllegalError
from tournaments.events.services.locking import lock_tournament
from tournaments.models import Entrant, Tournament
from tournaments.side_rankings.selectors.lots import ties_in
from tournaments.standings.selectors.ranking import OVERALL
from tournaments.standings.selectors.standings import fresh_standings
from tournaments.standings.services.standings import tournament_changed

LOTS = range(1, 100_000)


@transaction.atomic
def lots_draw(*, tournament: Tournament, scope: str = OVERALL) -> list[Entrant]:
    """Everyone on a shared rank draws a number, once for the whole tournament.

    All numbers come from one range, so when a correction makes a new tie, a number drawn later
    is as likely to go before an earlier one as behind it, and nobody has to draw again.
    """
    table = fresh_standings(lock_tournament(tournament.pk), scope)
    drawing = [row.entrant for tie in ties_in(table) for row in tie.rows if row.entrant.lot is None]
    if not drawing:
        raise IllegalError("A lot is drawn only for shared ranks, once all lists are complete.")
    taken = set(tournament.entrants.values_list("lot", flat=True))
    numbers = SystemRandom().sample([lot for lot in LOTS if lot not in taken], len(drawing))
    for entrant, number in zip(drawing, numbers, strict=True):
        entrant.lot = number
    Entrant.objects.bulk_update(drawing, ["lot"], batch_size=500)
    tournament_changed(tournament_id=tournament.pk)
    return drawing
