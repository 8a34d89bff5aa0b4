"""What "paid" covered when it was ticked."""

from django.db.models import OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce

from tournaments.models import Division, Entrant
from tournaments.models.tournament import MOST_SERIES


def payments_note(*, entrants: QuerySet[Entrant]) -> None:
    """After `has_paid` was written. Whoever had paid before keeps what that covered."""
    own = Division.objects.filter(pk=OuterRef("division")).values("planned_series")
    last = Coalesce("cut_after", Subquery(own), MOST_SERIES)
    entrants.filter(has_paid=True, paid_through=None).update(paid_through=last)
    entrants.filter(has_paid=False).update(paid_through=None)
